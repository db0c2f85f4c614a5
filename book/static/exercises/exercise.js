// Turns each coding exercise's starter into an editor, with its buttons and its verdict.
(() => {
  const { Answer, storage, runner, make, button, setText } = globalThis.kbExercises;
  const { makeEditor, addEarlier, keepSteady, addDownload } = globalThis.kbExercises;
  const OLD = "This result is old: the code has changed since. Press Check again.";
  const UNSAVED = "This browser will not keep your answer: its storage is full or blocked. " +
    "Press Download my answers before you leave the page.";

  function standing(answer) {
    const solved = storage.solved(answer);
    if (!solved) return "";
    return solved.code === answer.text ? "✓ Solved" : "✓ Solved by an earlier version";
  }

  /** An exercise stays solved whatever is typed later, unless the very code that passed is now refused. */
  function record(answer, code, outcome) {
    const passed = storage.solved(answer)?.code;
    if (outcome === "correct") {
      if (typeof passed === "string" && passed !== code) answer.keep(passed);
      storage.setSolved(answer, { code });
    } else if (outcome === "wrong" && passed === code) storage.setSolved(answer, null);
  }

  function build(cell) {
    const starter = cell.querySelector(".cell_input pre").textContent.trimEnd();
    const name = starter.match(/^check\((\w+)\)/m)?.[1];
    if (!name) return;
    const answer = new Answer(name, starter);

    cell.replaceChildren();
    const box = make("div", cell, { className: "kb-exercise tex2jax_ignore mathjax_ignore" });
    box.dataset.exercise = name;
    const frame = make("div", box, { className: "kb-editor" });
    const head = make("div", frame, { className: "kb-head" });
    make("span", head, { textContent: "Your code" });
    const badge = make("span", head, { className: "kb-standing" });
    const paper = make("div", frame, { className: "kb-code" });
    const keys = make("div", frame, { className: "kb-shortcuts", id: `kb-shortcuts-${name}` });
    const onPaper = make("pre", box, { className: "kb-on-paper" }); // the editor draws only the lines in view

    const editor = makeEditor(paper, {
      text: answer.text,
      attributes: { "aria-label": `Your code for ${name}`, "aria-describedby": keys.id },
      onEdit: (text) => answer.edit(text),
      onCheck: check,
    });
    for (const [key, action] of editor.keys) {
      const hint = make("span", keys);
      make("kbd", hint, { textContent: key });
      hint.append(` ${action} `);
    }

    // Every button is always there and keeps its words, so that none takes another's place.
    const bar = make("div", box, { className: "kb-bar" });
    button(bar, "Check", check).className = "kb-check";
    const stop = button(bar, "Stop", () => busy && runner.stop());
    button(bar, "Reset", reset);
    addEarlier(bar, box, answer, (code) => replace(code, "That version is back in the editor."));
    addDownload(bar);
    bar.onkeydown = (event) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.target.matches("input")) return;
      event.preventDefault();
      editor.undo();
    };

    const warning = make("div", box, { className: "kb-warning" });
    warning.setAttribute("role", "alert");
    const status = make("div", box, { className: "kb-verdict" });
    status.setAttribute("role", "status");
    const age = make("strong", status);
    const words = make("span", status);
    const printed = make("pre", box, { className: "kb-printed", hidden: true });

    let busy = false;
    let about; // the code that the message speaks of, if it speaks of any

    function refresh() {
      if (answer.follow()) editor.load(answer.text);
      const changed = about !== undefined && about !== answer.text;
      if (changed && status.dataset.outcome === "note") return say(runner.obstacle);
      status.classList.toggle("kb-silent", !words.textContent);
      box.classList.toggle("kb-old", changed);
      stop.setAttribute("aria-disabled", !busy);
      setText(age, changed ? `${OLD} ` : "");
      setText(badge, standing(answer));
      setText(warning, storage.isWaiting("answer", name) ? UNSAVED : "");
      setText(onPaper, answer.text);
    }

    function say(message, outcome = "", code = undefined) {
      about = code;
      status.dataset.outcome = outcome;
      setText(words, message);
      refresh();
    }

    function clearPrinted() {
      Object.assign(printed, { textContent: "", hidden: true });
    }

    function replace(code, message) {
      if (code === answer.text) return;
      answer.replace(code);
      editor.replace(code);
      if (busy) return;
      clearPrinted();
      say(message, "note", code);
    }

    function reset() {
      replace(starter, "This is the starter again. What you wrote is under Earlier versions.");
    }

    function check() {
      if (runner.obstacle) return say(`Not checked. ${runner.obstacle}`, "failed");
      const source = answer.text;
      let slow;
      runner.run({
        source,
        name,
        onBegin() {
          busy = true;
          clearPrinted();
          say("Running…");
        },
        onWait: () => say("Starting Python. This takes a few seconds…"),
        onRun() {
          say("Running…");
          slow = setTimeout(() => say("Still running. If your code has an endless loop, press Stop."), 3000);
        },
        onPrint(text) {
          printed.append(text);
          printed.hidden = false;
        },
        onEnd({ outcome, message }) {
          clearTimeout(slow);
          busy = false;
          say(message, outcome, outcome === "failed" ? undefined : source);
          record(answer, source, outcome);
        },
      });
    }

    storage.watch(refresh);
    keepSteady(box);
    say(runner.obstacle);
  }

  for (const cell of document.querySelectorAll(".cell.tag_exercise")) build(cell);
})();
