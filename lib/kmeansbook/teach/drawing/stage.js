// Drawing on a canvas in the data's own coordinates: axes, points, centroids and Voronoi cells.

export const INK = "#22262b";
export const GREY = "#8b929a";

const regular = (sides, turn, radius) =>
  Array.from({ length: sides }, (_, i) => {
    const angle = 2 * Math.PI * (turn + i / sides);
    const r = Array.isArray(radius) ? radius[i % 2] : radius;
    return [r * Math.sin(angle), -r * Math.cos(angle)];
  });
const PLUS = [[-1, -3], [1, -3], [1, -1], [3, -1], [3, 1], [1, 1], [1, 3], [-1, 3], [-1, 1], [-3, 1], [-3, -1], [-1, -1]]
  .map(([x, y]) => [x * 0.4, y * 0.4]);
// In the order of MARKERS in palette.py; null is a circle.
export const SHAPES = [
  null, regular(4, 1 / 8, 1.25), regular(3, 0, 1.35), regular(4, 0, 1.3), regular(3, 1 / 2, 1.35), PLUS,
  PLUS.map(([x, y]) => [(x - y) * Math.SQRT1_2, (x + y) * Math.SQRT1_2]), regular(3, 3 / 4, 1.35), regular(3, 1 / 4, 1.35),
  regular(10, 0, [1.5, 0.65]), regular(6, 0, 1.1),
];

export function element(tag, className, parent, text) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text !== undefined) made.textContent = text;
  parent?.append(made);
  return made;
}

export function svgElement(tag, attributes, parent, text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  if (text !== undefined) made.textContent = text;
  parent?.append(made);
  return made;
}

/** A cluster's marker as a small inline picture. */
export function markerIcon(cluster, colours) {
  const icon = svgElement("svg", { viewBox: "-1.5 -1.5 3 3", width: "1em", height: "1em", "aria-hidden": true });
  const shape = SHAPES[cluster % SHAPES.length];
  const fill = colours[cluster % colours.length];
  svgElement(shape ? "polygon" : "circle", shape ? { points: shape.join(" "), fill } : { r: 1.1, fill }, icon);
  return icon;
}

export function formatNumber(value) {
  const size = Math.abs(value);
  if (size !== 0 && (size < 0.001 || size >= 1e12)) return value.toExponential(3);
  const digits = size >= 10000 ? 0 : size >= 1 || size === 0 ? 2 : 4;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }).replace("-", "−");
}

/** About `count` round values from low to high, each with its label. */
export function ticks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * [1, 2, 5, 10].find((m) => m * power >= rough * 0.999);
  const found = [];
  for (let i = Math.ceil(low / gap); i * gap <= high && found.length < 20; i++) {
    const value = Number((i * gap).toPrecision(14));
    const label = gap >= 1e4 && gap < 1e15
      ? value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 12 }).replace("K", "k").replace("B", "bn")
      : String(value);
    found.push([value, label.replace(/^-/, "−")]);
  }
  return found;
}

/** [left, right, low, high] round some lists of points, with a margin that is no less than `least`. */
export function boundsOf(lists, least = 0) {
  let [left, right, low, high] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const list of lists) {
    for (const [x, y] of list) {
      left = Math.min(left, x); right = Math.max(right, x);
      low = Math.min(low, y); high = Math.max(high, y);
    }
  }
  const margin = Math.max(least, 0.06 * (right - left), 0.06 * (high - low)) || 1;
  return [left - margin, right + margin, low - margin, high + margin];
}

/** Places along a circle, or along so many turns of it, anticlockwise from its right. */
export function circleRound([x, y], radius, turns = 1) {
  const angles = Array.from({ length: 61 }, (_, i) => (turns * i * Math.PI) / 30);
  return angles.map((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
}

/** The part of a polygon that is at least as near to `own` as to `other`. */
function nearerPart(polygon, own, other) {
  const past = ([x, y]) =>
    (x - (own[0] + other[0]) / 2) * (other[0] - own[0]) + (y - (own[1] + other[1]) / 2) * (other[1] - own[1]);
  return polygon.flatMap((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    const [p, q] = [past(a), past(b)];
    const crossing = p * q < 0 ? [a.map((v, axis) => v + ((b[axis] - v) * p) / (p - q))] : [];
    return p <= 0 ? [a, ...crossing] : crossing;
  });
}

function outline(pen, [x, y], cluster, radius) {
  const shape = cluster < 0 ? null : SHAPES[cluster % SHAPES.length];
  pen.beginPath();
  if (shape) for (const [dx, dy] of shape) pen.lineTo(x + dx * radius, y + dy * radius);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.closePath();
}

export class Stage {
  stamps = new Map();

  constructor(canvas, colours, fontSize = 13) {
    Object.assign(this, { canvas, colours, fontSize, pen: canvas.getContext("2d", { alpha: false }) });
  }

  colour(cluster) {
    return cluster < 0 ? GREY : this.colours[cluster % this.colours.length];
  }

  /** Size the canvas to its box and wipe it. */
  clear() {
    const { canvas, pen } = this;
    const density = Math.min(window.devicePixelRatio || 1, 2);
    this.density = density;
    this.width = canvas.clientWidth || 480;
    this.height = canvas.clientHeight || 360;
    const [wide, high] = [Math.round(this.width * density), Math.round(this.height * density)];
    if (canvas.width !== wide || canvas.height !== high) Object.assign(canvas, { width: wide, height: high });
    pen.restore();
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, this.width, this.height);
    pen.save();
  }

  /** Start a picture: axes with one scale in both directions, showing at least `bounds`. */
  begin([left, right, low, high], [xName, yName]) {
    this.clear();
    const { pen, fontSize: em } = this;
    const [x, y, w, h] = [4 * em, em / 2, this.width - 4.6 * em, this.height - 3.6 * em].map(Math.round);
    const box = { x, y, w, h }; // on whole pixels, where clipping is cheap
    const scale = Math.min(box.w / (right - left), box.h / (high - low));
    const [midX, midY] = [(left + right) / 2, (low + high) / 2];
    this.toScreen = ([x, y]) => [box.x + box.w / 2 + (x - midX) * scale, box.y + box.h / 2 - (y - midY) * scale];
    this.toData = ([x, y]) => [midX + (x - box.x - box.w / 2) / scale, midY - (y - box.y - box.h / 2) / scale];
    const [[x0, y1], [x1, y0]] = [this.toData([box.x, box.y]), this.toData([box.x + box.w, box.y + box.h])];
    this.corners = [[x0, y0], [x1, y0], [x1, y1], [x0, y1]];

    Object.assign(pen, { font: `${em}px system-ui, sans-serif`, fillStyle: INK, textAlign: "center", textBaseline: "top" });
    for (const [x, label] of ticks(x0, x1, box.w / (4 * em + 0.3 * em * String(Math.round(x1)).length))) {
      const half = pen.measureText(label).width / 2 + 1; // a label near a side moves in, or the canvas would cut it
      pen.fillText(label, Math.max(half, Math.min(this.toScreen([x, 0])[0], this.width - half)), box.y + box.h + em / 3);
    }
    pen.fillText(xName, box.x + box.w / 2, box.y + box.h + 1.7 * em, box.w);
    pen.rotate(-Math.PI / 2);
    pen.fillText(yName, -box.y - box.h / 2, 2, box.h);
    pen.rotate(Math.PI / 2);
    Object.assign(pen, { textAlign: "right", textBaseline: "middle" });
    for (const [y, label] of yName ? ticks(y0, y1, box.h / (3.5 * em)) : []) {
      pen.fillText(label, box.x - em / 3, Math.max(0.6 * em, this.toScreen([0, y])[1]), 2.5 * em);
    }
    Object.assign(pen, { strokeStyle: GREY, lineWidth: 1, lineJoin: "round" });
    pen.beginPath();
    pen.rect(box.x, box.y, box.w, box.h);
    pen.stroke();
    pen.clip();
  }

  /** Lines through lists of points, filled, stroked or both. */
  paths(lists, { fill, stroke, width = 1 }) {
    const { pen } = this;
    pen.beginPath();
    for (const list of lists) {
      for (const [i, point] of list.entries()) pen[i ? "lineTo" : "moveTo"](...this.toScreen(point));
    }
    if (fill) Object.assign(pen, { fillStyle: fill }).fill();
    if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth: width }).stroke();
  }

  cells(centroids) {
    centroids.forEach((own, cluster) => {
      const cell = centroids.reduce((polygon, other) => nearerPart(polygon, own, other), this.corners);
      this.paths([[...cell, ...cell.slice(0, 1)]], { fill: `${this.colour(cluster)}20`, stroke: "#b4bac1" });
    });
  }

  pointRadius(count) {
    return (this.fontSize / 13) * Math.max(2.3, Math.min(5, 46 / Math.sqrt(count)));
  }

  /** A marker drawn once on a tiny canvas. Copying it is far quicker than filling a shape. */
  stamp(cluster, radius) {
    const key = `${cluster} ${radius.toFixed(1)}`;
    if (!this.stamps.has(key)) {
      const half = Math.ceil(1.5 * radius);
      const pen = new OffscreenCanvas(2 * half, 2 * half).getContext("2d");
      outline(pen, [half, half], cluster, radius);
      Object.assign(pen, { fillStyle: this.colour(cluster) }).fill();
      this.stamps.set(key, pen.canvas.transferToImageBitmap());
    }
    return this.stamps.get(key);
  }

  /**
   * Points in their clusters' colours and markers; grey where `labels` is null.
   * They are kept on a sheet of their own, which is redrawn only where a label has changed.
   */
  points(points, labels) {
    const { canvas, pen, density } = this;
    const radius = density * this.pointRadius(points.length);
    const side = this.stamp(-1, radius).width;
    const view = String([canvas.width, canvas.height, this.corners]);
    if (this.sheet?.view !== view || this.sheet.points !== points) {
      const spots = points.map((point) => this.toScreen(point).map((at) => Math.round(density * at - side / 2)));
      const ink = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      this.sheet = { view, points, spots, ink, clusters: [] };
    }
    const { spots, ink, clusters: old } = this.sheet;
    const clusters = points.map((_, row) => labels?.[row] ?? -1);
    this.sheet.clusters = clusters;
    const changed = spots.filter((_, row) => clusters[row] !== old[row]);
    const few = changed.length < 200;
    const touched = (spot) => changed.some((at) => Math.abs(at[0] - spot[0]) < side && Math.abs(at[1] - spot[1]) < side);
    ink.save();
    if (few) {
      ink.beginPath();
      for (const [x, y] of changed) ink.rect(x, y, side, side);
      ink.clip();
    }
    ink.clearRect(0, 0, canvas.width, canvas.height);
    const stamps = [];
    spots.forEach((spot, row) => {
      if (few && !touched(spot)) return;
      stamps[clusters[row] + 1] ??= this.stamp(clusters[row], radius);
      ink.drawImage(stamps[clusters[row] + 1], spot[0], spot[1]);
    });
    ink.restore();
    pen.drawImage(ink.canvas, 0, 0, canvas.width / density, canvas.height / density);
  }

  rings(points, radius) {
    Object.assign(this.pen, { strokeStyle: INK, lineWidth: 1.2 });
    for (const point of points) {
      outline(this.pen, this.toScreen(point), -1, radius);
      this.pen.stroke();
    }
  }

  centroids(centroids, scale = 1) {
    const { pen } = this;
    centroids.forEach((centroid, cluster) => {
      outline(pen, this.toScreen(centroid), cluster, scale * this.fontSize * 0.68);
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: scale * 6 }).stroke();
      Object.assign(pen, { fillStyle: this.colour(cluster) }).fill();
      Object.assign(pen, { strokeStyle: INK, lineWidth: scale * 2.2 }).stroke();
    });
  }
}
