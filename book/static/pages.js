// Small mends to the theme, on every page.
(() => {
  // The theme's own script comes too late to keep a dark phone from flashing white.
  const { dataset } = document.documentElement;
  if (dataset.mode === "auto") dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

  // A choice in a drawer closes it. Closing gives the focus back to the drawer's button, so it comes before the jump.
  document.addEventListener("click", ({ target }) => target.closest("a[href]")?.closest("dialog[open]")?.close());

  document.addEventListener("DOMContentLoaded", () => {
    // Printed sentences may wrap on a phone. Long lines that spaces have set in columns may not.
    for (const printed of document.querySelectorAll(".cell_output .stream pre")) {
      const inColumns = printed.textContent.split("\n").filter((line) => /^ | {2}/.test(line));
      if (inColumns.every((line) => line.length <= 44)) printed.classList.add("kb-wraps");
    }
    // Sentences in three columns or more are too cramped for a phone. There book.css stacks each row's cells, by name.
    for (const table of document.querySelectorAll("table.table")) {
      const names = [...table.querySelectorAll("thead th")].map((cell) => cell.textContent.trim());
      const cells = [...table.querySelectorAll("td")];
      if (names.length < 3 || cells.every((cell) => cell.textContent.length < 45)) continue;
      table.classList.add("kb-stacks");
      for (const cell of cells) cell.dataset.column = names[cell.cellIndex];
    }
  });
})();
