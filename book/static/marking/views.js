// Shows a Markbook: the table, the commonest mistakes, and one answer. Students' words only ever go in as text.
import { OUTCOMES, countCorrect, titleOf } from "./markbook.js";

const { make, button, setText } = globalThis.kbExercises;
const MISTAKES_SHOWN = 10;
const dialog = document.querySelector(".kb-one-answer");

function openAnswer(exercise, { code, verdict }, whose) {
  const parts = { exercise: titleOf(exercise), whose, code: code ?? "", ...verdict };
  for (const part of dialog.querySelectorAll("[data-is]")) {
    part.textContent = parts[part.dataset.is];
    part.hidden = !part.textContent;
  }
  dialog.querySelector(".kb-verdict").dataset.outcome = verdict.outcome;
  dialog.showModal();
}
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // on the backdrop

/** The table is one stop for the Tab key, and the arrow keys move within it. */
function steerByArrows(table) {
  table.addEventListener("focusin", ({ target }) => {
    table.querySelector('button[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
  });
  table.onkeydown = (event) => {
    const way = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation(); // or the theme would turn the page
    let cell = event.target.closest("td");
    do cell = table.rows[cell.parentElement.rowIndex + way[0]]?.cells[cell.cellIndex + way[1]];
    while (cell && !cell.querySelector("button"));
    cell?.querySelector("button").focus();
  };
}

/** Lays out the table. Returns a function that brings it up to date with the verdicts, and moves no cell. */
export function showTable(place, { rows, exercises }) {
  place.replaceChildren();
  const table = make("table", place);
  const updates = [];
  const total = (line, answers, className) => {
    const cell = make("td", line, { className });
    updates.push(() => setText(cell, String(countCorrect(answers))));
  };

  const top = make("tr", table.createTHead());
  for (const textContent of ["Student", "Correct"]) make("th", top, { scope: "col", textContent });
  for (const exercise of exercises) make("th", top, { scope: "col", textContent: exercise.number, title: titleOf(exercise) });

  const body = table.createTBody();
  for (const { student, file, notes, answers } of rows) {
    const line = make("tr", body);
    const heading = make("th", line, { scope: "row" });
    make("bdi", heading, { textContent: student || file });
    if (student) make("small", heading, { textContent: file });
    for (const textContent of notes) make("small", heading, { textContent, className: "kb-remark" });
    total(line, [...answers.values()], "kb-sum");
    for (const exercise of exercises) {
      const [cell, answer] = [make("td", line), answers.get(exercise.name)];
      if (!answer) continue;
      cell.textContent = "…";
      updates.push(() => {
        if (!answer.verdict || cell.firstElementChild) return;
        const { sign, words } = OUTCOMES[answer.verdict.outcome];
        const tabIndex = table.querySelector("button") ? -1 : 0;
        cell.replaceChildren();
        const opener = button(cell, sign, () => openAnswer(exercise, answer, student ? `${student} · ${file}` : file));
        Object.assign(opener, { tabIndex, ariaLabel: `${student || file}, exercise ${exercise.number}: ${words}` });
        opener.dataset.outcome = answer.verdict.outcome;
      });
    }
  }

  const foot = make("tr", table.createTFoot());
  make("th", foot, { scope: "row", textContent: "Correct" });
  make("td", foot);
  for (const { name } of exercises) total(foot, rows.map((row) => row.answers.get(name)), "kb-sum");
  steerByArrows(table);
  return () => {
    for (const update of updates) update();
  };
}

export function showKey(place) {
  for (const [outcome, { sign, words }] of Object.entries(OUTCOMES)) {
    const entry = make("span", place);
    make("b", entry, { textContent: sign }).dataset.outcome = outcome;
    entry.append(` ${words}`);
  }
  make("span", place, { textContent: "An empty cell was not answered." });
}

/** No names are shown, so that this part can go on the projector. */
export function showMistakes(place, { rows, mistakes }) {
  place.replaceChildren();
  if (!mistakes.length) return make("p", place, { textContent: "No answer has a mistake." });
  const list = make("ol", place);
  for (const { exercise, kind, rows: makers } of mistakes.slice(0, MISTAKES_SHOWN)) {
    const item = make("li", list);
    const answered = rows.filter((row) => row.answers.has(exercise.name)).length;
    make("b", item, { textContent: `${titleOf(exercise)}.` });
    item.append(` ${makers.length} of ${answered} ${answered === 1 ? "answer" : "answers"}`);
    make("p", item, { textContent: kind });
    button(make("div", item, { className: "kb-buttons" }), "Show an example", () => openAnswer(exercise, makers[0].answers.get(exercise.name), ""));
  }
  const more = mistakes.length - MISTAKES_SHOWN;
  if (more > 0) make("p", place, { textContent: `The workbook lists ${more} more.` });
}
