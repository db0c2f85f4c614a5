// Starts the lab or the marking page, or says why it cannot run here. It is no module, because a page opened from a
// file may not load one.
(() => {
  const { src, dataset } = document.currentScript;

  function giveUp(words) {
    const notice = document.querySelector(".kb-obstacle");
    notice.textContent = `${words} ${notice.dataset.instead ?? ""}`.trim();
  }

  if (!dataset.wheels) {
    giveUp("This copy of the book was built without in-page Python, so this page cannot take a file. Build it again.");
  } else if (location.protocol === "file:") {
    giveUp(
      "A page opened from a file cannot run Python. Run `python -m http.server --bind 127.0.0.1` " +
        "in the book's folder, and open the address that it prints.",
    );
  } else {
    import(new URL(dataset.module, src)).then(
      ({ openPage }) => openPage(dataset.wheels.split(" ")),
      () => giveUp("Part of this page could not be downloaded. Look at your connection, then reload it."),
    );
  }
})();
