// Draws the controls that Python describes. One that is there already is updated in place, so it keeps the focus.
const { make, button, setText } = globalThis.kbExercises;
const PRIVATE = { autocomplete: "off", spellcheck: false };

function field(parent, label, tag, properties) {
  const id = `kb-control-${++field.count}`;
  const box = make("div", parent, { className: "kb-field" });
  make("label", box, { textContent: label, htmlFor: id });
  return make(tag, box, { id, ...PRIVATE, ...properties });
}
field.count = 0;

/** A tick or a radio button, named by its label and described by a note. */
function option(parent, label, properties) {
  const input = field(parent, label, "input", properties);
  const note = make("small", input.parentElement, { id: `${input.id}-note` });
  input.setAttribute("aria-describedby", note.id);
  input.parentElement.className = "kb-choice";
  input.parentElement.prepend(input);
  return { input, note };
}

function options(parent, { name, label, options }, type, changed) {
  const fieldset = make("fieldset", parent);
  make("legend", fieldset, { textContent: label });
  const list = make("div", fieldset, { className: "kb-options" });
  const made = options.map(([value, words]) => ({ value, ...option(list, words, { type, name }) }));
  list.onchange = () => changed(made.filter(({ input }) => input.checked).map(({ value }) => value));
  return (now, inUse) => {
    made.forEach(({ value, input, note }, i) => {
      input.checked = inUse.includes(value);
      setText(note, now.options[i][2]);
    });
  };
}

// Each kind draws itself in `parent`, calls `changed` with the reader's value, and returns its way to show a new account.
const KINDS = {
  menu(parent, { label }, changed) {
    const select = field(parent, label, "select");
    return ({ options, value }) => {
      select.replaceChildren(...options.map(([, words]) => new Option(words)));
      select.selectedIndex = options.findIndex(([each]) => each === value);
      select.onchange = () => changed(options[select.selectedIndex][0]);
    };
  },

  number(parent, { label, least }, changed) {
    const input = field(parent, label, "input", { type: "number", min: least, inputMode: "numeric" });
    input.oninput = () => changed(input.value, true);
    return ({ value }) => {
      if (input.value !== String(value ?? "")) input.value = value ?? "";
    };
  },

  tick(parent, { label }, changed) {
    const { input } = option(parent, label, { type: "checkbox" });
    input.onchange = () => changed(input.checked);
    return ({ value }) => {
      input.checked = value;
    };
  },

  ticks(parent, control, changed) {
    const show = options(parent, control, "checkbox", changed);
    return (now) => show(now, now.value);
  },

  radios(parent, control, changed) {
    const show = options(parent, control, "radio", ([value]) => changed(value));
    return (now) => show(now, [now.value]);
  },

  /** A box for each cluster. The names are filed under `clusters`, which differs as soon as the clusters do. */
  names(parent, { options }, changed) {
    const list = make("div", parent, { className: "kb-options" });
    const inputs = options.map(([, words]) => field(list, words, "input", { type: "text", maxLength: 60 }));
    return ({ clusters, value }) => {
      inputs.forEach((input, i) => {
        if (input.value !== value[i]) input.value = value[i];
      });
      list.oninput = () => changed({ [clusters]: inputs.map((input) => input.value) }, true);
    };
  },

  /** Its value is whether it would change anything. If not, it only looks disabled, or it would lose the focus. */
  button(parent, { label, sets }, changed) {
    const made = button(parent, label, () => changed(sets));
    return ({ value }) => {
      made.ariaDisabled = String(!value);
    };
  },

  note(parent) {
    const note = make("p", parent, { className: "kb-note" });
    return ({ value }) => setText(note, value);
  },
};

/** What a control must keep to be updated in place. A menu can change its options. */
const shapeOf = ({ kind, name, label, options = [] }) =>
  JSON.stringify([kind, name, label, kind === "menu" || options.map(([value]) => value)]);

export class Controls {
  #drawn = new Map();

  constructor(panel, choose) {
    Object.assign(this, { panel, choose });
  }

  show(controls) {
    const wanted = new Map(controls.map((control) => [shapeOf(control), control]));
    for (const [shape, { box }] of this.#drawn) {
      if (wanted.has(shape)) continue;
      box.remove();
      this.#drawn.delete(shape);
    }
    [...wanted].forEach(([shape, control], place) => {
      if (!this.#drawn.has(shape)) this.#drawn.set(shape, this.#draw(control, place));
      this.#drawn.get(shape).update(control);
    });
  }

  #draw(control, place) {
    const { kind, name, resets, reruns, since } = control;
    const box = Object.assign(document.createElement("div"), { className: `kb-control-${kind}` });
    this.panel.insertBefore(box, this.panel.children[place] ?? null);
    const changed = (value, typed) => this.choose({ [name]: value }, { resets, reruns, since, typed });
    return { box, update: KINDS[kind](box, control, changed) };
  }
}
