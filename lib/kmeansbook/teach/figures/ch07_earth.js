// The Earth as a disc of radius 1, seen from far above one place.
import { DEGREE, arrowOf, dotOf, placeOf } from "./ch07_centres.js";

export class Earth {
  constructor([lat, lon]) {
    this.axes = [[0, lon + 90], [lat + 90, lon], [lat, lon]].map(arrowOf); // right, up, and towards the reader
  }

  /** [x, y, depth] of an arrow's tip. On the far side the depth is negative, and x and y are on the rim. */
  see(arrow) {
    const [x, y, depth] = [dotOf(this.axes[0], arrow), dotOf(this.axes[1], arrow), dotOf(this.axes[2], arrow)];
    if (depth >= 0) return [x, y, depth];
    const bearing = Math.atan2(y, x);
    return [Math.cos(bearing), Math.sin(bearing), depth];
  }

  /** The place at a spot on the disc. A spot beyond the disc gives a place just inside its rim. */
  placeAt(spot) {
    const [x, y] = spot.map((at) => at / Math.max(Math.hypot(...spot) / 0.995, 1));
    const parts = [x, y, Math.sqrt(1 - x * x - y * y)];
    return placeOf([0, 1, 2].map((axis) => dotOf(parts, this.axes.map((arrow) => arrow[axis]))));
  }

  /** The pieces of a line of arrows that are on the near side. */
  pieces(arrows) {
    const pieces = [[]];
    for (const arrow of arrows) {
      const spot = this.see(arrow);
      if (spot[2] >= 0) pieces.at(-1).push(spot);
      else if (pieces.at(-1).length) pieces.push([]);
    }
    return pieces;
  }

  /** Outlines that fill the near part of an anticlockwise ring of arrows. Its far part runs along the rim. */
  outlines(arrows) {
    const spots = arrows.map((arrow) => this.see(arrow));
    if (spots.every((spot) => spot[2] < 0)) return [];
    const outline = spots.flatMap((spot, row) =>
      spot[2] < 0 && spots[row + 1]?.[2] < 0 ? rim(spot, spots[row + 1]) : [spot],
    );
    const wedge = ([x0, y0], [x1, y1]) => (x0 * y1 - y0 * x1) / 2;
    const area = outline.reduce((sum, spot, row) => sum + wedge(outline.at(row - 1), spot), 0);
    // A ring round the farthest place on Earth comes out inside out. The whole disc turns it back.
    return area < -0.5 ? [outline, rim([1, 0], null, 2 * Math.PI)] : [outline];
  }
}

/** Spots along the rim, the short way from one towards another. */
function rim([x, y], to, turn = Math.atan2(x * to[1] - y * to[0], x * to[0] + y * to[1])) {
  const count = Math.ceil(Math.abs(turn) / (6 * DEGREE));
  if (count < 2) return [[x, y]];
  return Array.from({ length: count }, (_, step) => {
    const bearing = Math.atan2(y, x) + (turn * step) / count;
    return [Math.cos(bearing), Math.sin(bearing)];
  });
}
