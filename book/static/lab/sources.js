// The four ways to bring a table: choose a file, drop one, paste cells, or take a sample.
import { offerFiles } from "../bringing.js";

/** The clipboard's text if it has several lines, as a table does; otherwise "". */
function cellsIn(clipboard) {
  const text = clipboard.getData("text/plain");
  return text.trim().includes("\n") ? text : "";
}

/** Calls `take` with each File or sample's name that the reader brings, and whether they may still be typing it. */
export function offerSources(take) {
  const panel = document.querySelector(".kb-sources");
  const [chooser, box] = [panel.querySelector("input"), panel.querySelector("textarea")];
  const note = panel.querySelector(".kb-source-note");

  function bring(source, words, typed = false) {
    note.textContent = words;
    take(source, typed);
  }

  function bringFiles([file, ...others]) {
    if (file) bring(file, `In use: ${file.name}${others.length ? ". The lab takes one file at a time, and this is the first." : ""}`);
  }

  const bringCells = (cells, typed) => bring(new File([cells], "pasted cells.txt"), "In use: the pasted cells", typed);

  offerFiles(chooser, bringFiles);
  box.onpaste = ({ clipboardData }) => cellsIn(clipboardData) && box.select(); // a new table replaces the old one
  box.oninput = ({ inputType }) => box.value.trim() && bringCells(box.value, inputType !== "insertFromPaste");
  for (const sample of panel.querySelectorAll("[data-sample]")) {
    sample.onclick = () => bring(sample.dataset.sample, `In use: the sample ${sample.dataset.sample}`);
  }

  // A spreadsheet copies a picture of its cells as well, so lines of text come first.
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target.closest?.("textarea, input:is([type=text], [type=number], [type=search])")) return;
    if (cellsIn(clipboardData)) bringCells(cellsIn(clipboardData), false);
    else bringFiles(clipboardData.files);
  });
  panel.disabled = false;
}
