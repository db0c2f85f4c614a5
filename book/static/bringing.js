// Files that a reader chooses, or drops anywhere on the page.

export const UNREADABLE = "The browser could not read this. It may be a folder, or a file that has changed.";

/** Calls `take` with each list of Files. */
export function offerFiles(chooser, take) {
  chooser.onchange = () => {
    take([...chooser.files]);
    chooser.value = ""; // so that the same file can be chosen again, after it has been mended
  };
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("kb-dragging", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
}
