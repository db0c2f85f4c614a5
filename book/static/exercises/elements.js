// Making elements. The scripts in this folder share `kbExercises`, which begins as the build's list of exercises.
// They are not modules, because a page opened from a file may not load those.
(() => {
  const make = (tag, parent, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const button = (parent, textContent, onclick) => make("button", parent, { type: "button", textContent, onclick });

  /** Writes only a change, so that a screen reader does not say the same words again. */
  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  Object.assign(globalThis.kbExercises, { make, button, setText });
})();
