// Drag a message about a plane of two word counts, and compare its Euclidean and cosine distances to two others.
import { fixed, live, pair } from "../drawing/live.js";
import { FAINT, PEN, hue } from "../drawing/plot.js";
import { circleRound } from "../drawing/stage.js";

live((figure, { others, message }) => {
  const state = figure.state({ message }, { message: [6, 3] });
  const plot = figure.plot({ bounds: [-0.5, 8.5, -0.5, 5.7], shape: 1.35, height: 500, axes: ["times it says “card”", "times it says “cash”"], grid: true });
  const unit = (arrow) => arrow.map((part) => part / Math.hypot(...arrow));
  const measures = {
    Euclidean: (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]),
    Cosine: (a, b) => 1 - unit(a)[0] * unit(b)[0] - unit(a)[1] * unit(b)[1],
  };

  function moveTo(place) {
    const counts = place.map((at, axis) => Math.min(Math.max(Math.round(at), 0), [8, 5][axis]));
    if (counts.some(Boolean)) state.message = counts; // a message with no words has no direction
  }

  return () => {
    plot.line(circleRound([0, 0], 1, 1 / 4), { stroke: FAINT, width: 2 });
    plot.text([0.5, 0], "length 1", { shift: [0, 13] });
    Object.entries(others).forEach(([name, place], number) => {
      plot.line([[0, 0], place], { stroke: hue(number), width: 4 });
      plot.dots([place, unit(place)], number, { size: 7 });
      plot.text(place, name, { shift: [-8, -16], bold: true });
    });
    plot.line([[0, 0], state.message], { stroke: PEN, dash: "5 5" });
    plot.dots([unit(state.message)], null, { size: 3.5, fill: PEN });
    plot.centroid(state.message, 2);
    plot.handle("the message", state.message, {
      move: moveTo,
      nudge: (way) => moveTo(state.message.map((at, axis) => at + way[axis])),
    });

    const lines = Object.entries(measures).map(([name, measure]) => {
      const [a, b] = Object.values(others).map((place) => measure(state.message, place));
      return `${name} distance: ${fixed(a)} to A, and ${fixed(b)} to B. **${a < b ? "A" : "B"}** is nearer.`;
    });
    figure.say([`The message is at ${pair(state.message, 0)}.`, ...lines].join("\n"));
  };
});
