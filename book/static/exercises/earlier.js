// The panel in which a reader looks through an answer's earlier versions, and brings one back.
(() => {
  const { storage, make, button, setText } = globalThis.kbExercises;
  const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

  function describe({ code, time, passed }) {
    const lines = code.trimEnd().split("\n").length;
    const when = Number.isFinite(time) && WHEN.format(time);
    return [passed && "✓ Passed", when, `${lines} ${lines === 1 ? "line" : "lines"}`].filter(Boolean).join(" · ");
  }

  /** Newest first, with the one that passed the check among them. */
  function versionsOf(answer) {
    const solved = storage.solved(answer);
    if (typeof solved?.code !== "string") return answer.earlier;
    const versions = answer.earlier.map((version) => ({ ...version, passed: version.code === solved.code }));
    if (!versions.some(({ passed }) => passed)) versions.push({ ...solved, passed: true });
    return versions.sort((a, b) => b.time - a.time);
  }

  /** Adds a button to the bar, and the panel that it opens to the box. */
  globalThis.kbExercises.addEarlier = (bar, box, answer, bringBack) => {
    const panel = make("div", box, { className: "kb-earlier", id: `kb-earlier-${answer.name}`, hidden: true });
    const none = make("p", panel, { textContent: "None yet. When you reset or delete your code, a copy is kept here." });
    const row = make("div", panel, { className: "kb-bar" });
    const choice = make("select", row, { ariaLabel: "Earlier version", onchange: showChosen });
    button(row, "Bring it back", () => bringBack(versions[choice.selectedIndex].code));
    const preview = make("pre", panel);
    let versions = [];

    function showChosen() {
      setText(preview, versions[choice.selectedIndex]?.code ?? "");
    }

    function refresh() {
      if (panel.hidden) return;
      const chosen = versions[choice.selectedIndex]?.code;
      versions = versionsOf(answer);
      const options = versions.map((version) => new Option(describe(version), "", false, version.code === chosen));
      choice.replaceChildren(...options);
      none.hidden = versions.length > 0;
      row.hidden = preview.hidden = !none.hidden;
      showChosen();
    }

    const opener = button(bar, "Earlier versions", () => {
      panel.hidden = !panel.hidden;
      opener.setAttribute("aria-expanded", !panel.hidden);
      versions = [];
      refresh();
    });
    opener.setAttribute("aria-expanded", false);
    opener.setAttribute("aria-controls", panel.id);
    storage.watch(refresh);
  };
})();
