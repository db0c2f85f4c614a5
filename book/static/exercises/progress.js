// Shows which exercises are solved: under a chapter's Exercises heading, in the sidebar, and on the front page.
(() => {
  const { chapters, storage, make, setText, addDownload } = globalThis.kbExercises;
  const { src, dataset: { page } } = document.currentScript;
  const addressOf = (chapter) => new URL(`../../${chapter.page}.html`, src).href;
  const count = (exercises) => exercises.filter(storage.solved).length;

  function keepTrue(show) {
    show();
    storage.watch(show);
  }

  /** A link to each exercise, ticked once it is solved. */
  function chips(parent, chapter) {
    const list = make("span", parent, { className: "kb-chips" });
    for (const exercise of chapter.exercises) {
      const { number, title, anchor } = exercise;
      const href = `${chapter.page === page ? "" : addressOf(chapter)}#${anchor}`;
      const link = make("a", list, { href, title, textContent: number });
      keepTrue(() => {
        const solved = link.classList.toggle("kb-solved", Boolean(storage.solved(exercise)));
        link.setAttribute("aria-label", `Exercise ${number}, ${solved ? "solved" : "not solved yet"}`);
      });
    }
  }

  function total(parent, exercises) {
    const words = make("strong", parent, { className: "kb-count" });
    keepTrue(() => setText(words, `${count(exercises)} of ${exercises.length} solved`));
  }

  function inSidebar(chapter) {
    const links = [...document.querySelectorAll(".bd-docs-nav a")];
    const link = links.find((a) => (a.getAttribute("href") === "#" ? chapter.page === page : a.href === addressOf(chapter)));
    if (!link) return;
    const mark = make("span", link, { className: "kb-tally" });
    mark.setAttribute("role", "img");
    keepTrue(() => {
      const [done, all] = [count(chapter.exercises), chapter.exercises.length];
      mark.hidden = done === 0;
      mark.classList.toggle("kb-solved", done === all);
      mark.setAttribute("aria-label", `${done} of ${all} exercises solved`);
      setText(mark, done ? `${done}/${all}` : "");
    });
  }

  /** No check can mark work on paper or an open-ended exercise, so the reader does. */
  function tickBox(exercise) {
    const section = document.getElementById(exercise.anchor);
    const label = make("label", section, { className: "kb-tick" });
    const box = make("input", label, { type: "checkbox", autocomplete: "off" });
    label.append(`I have solved exercise ${exercise.number}`);
    const warning = make("div", section, { className: "kb-warning" });
    warning.setAttribute("role", "alert");
    box.onchange = () => storage.setSolved(exercise, box.checked ? {} : null);
    keepTrue(() => {
      box.checked = Boolean(storage.solved(exercise));
      const refused = box.checked && storage.isWaiting("solved", storage.idOf(exercise));
      setText(warning, refused ? "This browser will not keep your tick: its storage is full or blocked." : "");
    });
  }

  function inChapter(chapter) {
    for (const exercise of chapter.exercises) if (!exercise.name) tickBox(exercise);
    const heading = document.querySelector("#exercises > h2");
    if (!heading) return;
    const summary = Object.assign(document.createElement("div"), { className: "kb-progress" });
    heading.after(summary);
    total(summary, chapter.exercises);
    chips(summary, chapter);
  }

  function overview(section) {
    const summary = make("div", section, { className: "kb-progress kb-bar" });
    total(summary, chapters.flatMap((chapter) => chapter.exercises));
    addDownload(summary);
    const list = make("ul", section, { className: "kb-overview" });
    for (const chapter of chapters) {
      const row = make("li", list);
      make("span", row, { textContent: chapter.title });
      chips(row, chapter);
    }
  }

  for (const chapter of chapters) {
    inSidebar(chapter);
    if (chapter.page === page) inChapter(chapter);
  }
  const front = document.querySelector("section#your-progress");
  if (front) overview(front);
})();
