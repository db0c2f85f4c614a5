// The place to type: CodeMirror, or a plain box if that did not load.
// Each has `keys` to show, `replace` (which can be undone), `load` (which cannot) and `undo`.
(() => {
  const { make } = globalThis.kbExercises;
  const cm = globalThis.kbCodeMirror;
  const MOD = /Mac|iPhone|iPad/.test(navigator.platform) ? "⌘" : "Ctrl";
  const CHECKS = [`${MOD}+Enter`, "checks"];
  const PASSING = ["Tab", "Escape", "Shift", "Control", "Alt", "Meta"];

  function indent(view) {
    const { from, empty } = view.state.selection.main;
    if (!empty) return cm.indentMore(view);
    const column = from - view.state.doc.lineAt(from).from;
    view.dispatch(view.state.replaceSelection(" ".repeat(4 - (column % 4))), { userEvent: "input" });
    return true;
  }

  function codeMirror(parent, { text, attributes, onEdit }) {
    let replacing = false;
    const extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.pythonLanguage,
      cm.syntaxHighlighting(cm.classHighlighter),
      cm.indentUnit.of("    "),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of(attributes),
      cm.keymap.of([{ key: "Tab", run: indent, shift: cm.indentLess }, ...cm.defaultKeymap, ...cm.historyKeymap]),
      cm.EditorView.updateListener.of(({ docChanged, state }) => docChanged && !replacing && onEdit(state.doc.toString())),
    ];
    const stateOf = (doc) => cm.EditorState.create({ doc, extensions });
    const view = new cm.EditorView({ parent, state: stateOf(text) });

    // Tab passes through, until the reader clicks or types here. Escape, or leaving, makes it pass again.
    const letTabPass = (pass) => view.setTabFocusMode(pass);
    letTabPass(true);
    view.dom.addEventListener("pointerdown", () => letTabPass(false));
    view.dom.addEventListener("input", () => letTabPass(false));
    view.dom.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") letTabPass(true);
      else if (!PASSING.includes(key)) letTabPass(false);
    });
    // A window that goes to the back keeps its active element, and the reader's place.
    view.dom.addEventListener("focusout", () => document.activeElement === view.contentDOM || letTabPass(true));

    return {
      keys: [CHECKS, ["Tab", "indents"], ["Shift+Tab", "unindents"], [`${MOD}+Z`, "undoes"], ["Esc", "then Tab leaves"]],
      replace(insert) {
        replacing = true;
        const changes = { from: 0, to: view.state.doc.length, insert };
        view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
        replacing = false;
      },
      load: (code) => view.setState(stateOf(code)),
      undo: () => cm.undo(view),
    };
  }

  function plainBox(parent, { text, attributes, onEdit }) {
    const area = make("textarea", parent, { spellcheck: false });
    const typing = { autocapitalize: "off", autocorrect: "off", autocomplete: "off" };
    for (const [name, value] of Object.entries({ ...attributes, ...typing })) area.setAttribute(name, value);
    const fit = () => area.setAttribute("rows", area.value.split("\n").length + 1);
    const load = (code) => {
      area.value = code;
      fit();
    };
    area.oninput = () => {
      fit();
      onEdit(area.value);
    };
    load(text);
    return { keys: [CHECKS], replace: load, load, undo() {} };
  }

  globalThis.kbExercises.makeEditor = (parent, options) => {
    parent.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
      event.preventDefault();
      event.stopPropagation();
      options.onCheck();
    }, { capture: true });
    // The page has keys of its own, such as / for search, and does not know that this is a place to type.
    parent.addEventListener("keydown", (event) => event.stopPropagation());
    return (cm ? codeMirror : plainBox)(parent, options);
  };
})();
