// Tells a reader which row a point stands for: by mouse, by touch or by the arrow keys. chart.py makes the HTML.
const HINT = "Point at a dot, or tap it, to see its row. By keyboard: Tab to the picture, then use the arrow keys.";
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1, PageUp: -25, PageDown: 25 };
const REACH = 30; // pixels

class Pointing extends HTMLElement {
  connectedCallback() {
    if (this.told) return;
    this.svg = this.querySelector(".kb-frame > svg");
    const share = (dot, axis) => Number.parseFloat(dot.getAttribute(axis)) / 100;
    /** From left to right, so that the keys reach every one. */
    this.dots = [...this.querySelectorAll("[data-row]")]
      .map((dot) => ({ x: share(dot, "x"), y: share(dot, "y"), row: dot.dataset.row }))
      .sort((a, b) => a.x - b.x || a.y - b.y);
    this.at = 0;
    this.ring = document.createElementNS(this.svg.namespaceURI, "circle");
    this.ring.classList.add("kb-ring");
    this.svg.append(this.ring);
    this.told = Object.assign(document.createElement("p"), { className: "kb-told", role: "status", textContent: HINT });
    this.append(this.told);
    Object.assign(this, { tabIndex: 0, role: "group", ariaLabel: "Rows in the picture. The arrow keys go from one to the next." });
    this.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the keys

    this.svg.onpointermove = this.svg.onpointerdown = (event) => this.point(event);
    this.onfocus = () => this.matches(":focus-visible") && this.show(this.at);
    this.onkeydown = (event) => {
      const step = { ...STEPS, Home: -Infinity, End: Infinity }[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.show(Math.min(Math.max(this.at + step, 0), this.dots.length - 1));
    };
  }

  point({ clientX, clientY }) {
    const { left, top, width, height } = this.svg.getBoundingClientRect();
    const gaps = this.dots.map(({ x, y }) => Math.hypot(left + x * width - clientX, top + y * height - clientY));
    const least = Math.min(...gaps);
    if (least < REACH) this.show(gaps.indexOf(least));
  }

  show(at) {
    const { x, y, row } = this.dots[at];
    this.at = at;
    for (const [name, value] of Object.entries({ cx: `${100 * x}%`, cy: `${100 * y}%`, r: 8 })) {
      this.ring.setAttribute(name, value);
    }
    // The words never give room back, or the page below would jump as they change.
    this.told.style.minHeight = `${this.told.offsetHeight}px`;
    this.told.textContent = row;
  }
}

if (!customElements.get("kb-pointing")) customElements.define("kb-pointing", Pointing);
