// Keeps the control under the pointer where it is when an exercise above it grows or shrinks, by scrolling the page.
(() => {
  let pinned; // { control, top, scrolled }

  function pin({ target }) {
    const control = target.closest?.("article :is(button, select, summary, label, a)");
    pinned = control && { control, top: control.getBoundingClientRect().top, scrolled: scrollY };
  }

  function hold() {
    if (!pinned?.control.offsetParent) return;
    const moved = pinned.control.getBoundingClientRect().top - pinned.top;
    if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
    pinned.scrolled = scrollY;
  }

  function release() {
    pinned = undefined;
  }

  for (const type of ["pointermove", "pointerdown"]) addEventListener(type, pin, { capture: true });
  for (const type of ["keydown", "wheel", "pointercancel", "resize"]) {
    addEventListener(type, release, { capture: true, passive: true });
  }
  addEventListener("scroll", () => pinned?.scrolled === scrollY || release());

  const observer = new ResizeObserver(hold);
  globalThis.kbExercises.keepSteady = (box) => {
    observer.observe(box);
    box.addEventListener("click", hold); // at once: the second half of a double click may not wait for a frame
  };
})();
