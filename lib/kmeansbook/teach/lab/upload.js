const PART = 2_000_000; // bytes in one message

function render({ model, el }) {
  el.classList.add("kb-transfer", "tex2jax_ignore", "mathjax_ignore");
  el.innerHTML = `<label>Your file <input type="file"></label>
    <button type="button">Forget it</button><p role="status"></p>`;
  const [input, forget, status] = el.querySelectorAll("input, button, p");

  function show() {
    forget.hidden = !model.get("held");
    status.textContent = model.get("status");
  }

  async function send(file) {
    const limit = model.get("limit");
    if (file.size > limit) {
      status.textContent = `${file.name} was not uploaded: it is over the limit of ${limit / 1e6} MB.
        Save a copy with fewer rows or columns, and use that.`;
      return;
    }
    status.textContent = `Sending ${file.name}…`;
    const bytes = await file.arrayBuffer();
    model.send({ kind: "begin", name: file.name });
    for (let at = 0; at < bytes.byteLength; at += PART) {
      model.send({ kind: "part" }, undefined, [bytes.slice(at, at + PART)]);
    }
    model.send({ kind: "end", name: file.name, size: bytes.byteLength });
  }

  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    await send(file).catch(() => {
      status.textContent = `${file.name} could not be read. Close it in other programs, and try again.`;
    });
    input.value = ""; // so that a mended file of the same name can be chosen again
  });
  forget.addEventListener("click", () => model.send({ kind: "forget" }));
  model.on("change:status", show);
  show();
}

export default { render };
