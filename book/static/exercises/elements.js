// Making elements. The scripts in this folder share `kbExercises`, which begins as the build's list of exercises.
// They are not modules, because a page opened from a file may not load those. The lab's page uses these helpers too.
(() => {
  const make = (tag, parent, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const button = (parent, textContent, onclick) => make("button", parent, { type: "button", textContent, onclick });

  /** Writes only a change, so that a screen reader does not say the same words again. */
  function setText(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  /** Hands a File to the reader, as a download. */
  function save(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  Object.assign(globalThis.kbExercises, { make, button, setText, save });
})();
