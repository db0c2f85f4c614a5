// Drop a run anywhere on the map of the SSE, for points on a line and two centroids.
import { fixed, live, pair } from "../drawing/live.js";
import { FAINT, PAPER, PEN, hue } from "../drawing/plot.js";
import { halfSteps, total } from "../playground/loop.js";

live((figure, { values, edges, levels, start, valleys }) => {
  const state = figure.state({ start, tried: [] });
  const points = values.map((x) => [x, 0]);
  const height = ([c0, c1]) => total(values.map((x) => Math.min((x - c0) ** 2, (x - c1) ** 2)));
  const runFrom = (place) => [...halfSteps(points, place.map((x) => [x, 0]))].filter((step) => step.sizes);
  const placeOf = (step) => step.centroids.map(([x]) => x);
  const lowest = Math.min(...valleys.map(height));
  const isDeep = (place) => height(place) < lowest + 1e-6;

  // Each way to cut the line in two gives a bowl with elliptical contours. The ground is the lowest of the bowls,
  // so the places below a level are a union of ellipses.
  const sorted = values.toSorted((a, b) => a - b);
  const bowls = [...sorted.keys()].flatMap((cut) => {
    const sides = [sorted.slice(0, cut), sorted.slice(cut)].map((some) => {
      const mean = total(some) / (some.length || 1);
      return { mean, count: some.length || 0.001, sse: total(some.map((x) => (x - mean) ** 2)) };
    });
    return [sides, sides.toReversed()];
  });
  const contours = levels.toReversed().map((level) =>
    bowls.map(([a, b]) => {
      const [across, up] = [a, b].map(({ count }) => Math.sqrt((level - a.sse - b.sse) / count));
      const half = (way) => `a${across} ${up} 0 0 0 ${2 * way * across} 0`;
      return across > 0 ? `M${a.mean - across} ${b.mean}${half(1)}${half(-1)}` : "";
    }).join(""),
  );

  const moveTo = (place) => {
    state.start = place.map((at) => Math.round(10 * Math.min(Math.max(at, edges[0]), edges[1])) / 10);
  };
  const note = () => state.tried.push([state.start, isDeep(placeOf(runFrom(state.start).at(-1)))]);
  const dropAt = (place) => {
    moveTo(place);
    note();
  };
  const map = figure.plot({
    title: "The map: stronger blue is lower",
    bounds: [...edges, ...edges],
    axes: ["place of centroid 0", "place of centroid 1"],
    shape: 1.02,
    press: dropAt,
  });
  const rounds = figure.plot({
    title: "The same run, on the line",
    bounds: [edges[0] - 1, edges[1] + 1, -2.1, 2.3],
    axes: ["x", ""],
    alt: "The points and the two centroids on a number line, at the start and after each round.",
    equal: false,
    shape: 1.02,
    phone: 1.6,
  });

  function drawGround() {
    const [[x, y], [scale]] = [map.toScreen([0, 0]), map.scale];
    const transform = `matrix(${scale} 0 0 ${-scale} ${x} ${y})`;
    contours.forEach((d, depth) => {
      const fill = `color-mix(in oklab, ${hue(0)} ${Math.round((85 * (depth + 1)) / contours.length)}%, ${PAPER})`;
      map.mark("path", { d, transform, fill });
    });
    // All that follows this mark gets a layer of its own, so a drag does not paint the ground again.
    const diagonal = `M${edges.map((at) => map.toScreen([at, at])).join("L")}`;
    const style = `will-change: transform; stroke: ${PEN}; stroke-width: 1.5px; stroke-dasharray: 1 5`;
    map.mark("path", { d: diagonal, style });
  }

  return () => {
    const run = runFrom(state.start);
    const stops = run.filter((step) => step.kind !== "update");
    const path = stops.map(placeOf);
    const edged = { stroke: PAPER, "stroke-width": 1.2 };
    drawGround();
    for (const deep of [true, false]) {
      const starts = state.tried.filter((each) => each[1] === deep).map(([place]) => place);
      map.dots(starts, deep ? 2 : 4, { size: 5, ...edged });
    }
    map.line(path, { stroke: PAPER, width: 5 });
    map.line(path, { width: 2.2 });
    map.dots(path.slice(1), null, { size: 3.5, fill: PEN });
    for (const valley of valleys.flatMap((place) => [place, place.toReversed()])) {
      map.dots([valley], isDeep(valley) ? 2 : 4, { size: 8, ...edged, "stroke-width": 2 });
      map.text(valley, fixed(height(valley), 0), { shift: [0, valley[1] > valley[0] ? -19 : 20], bold: true });
    }
    map.dots([state.start], null, { size: 8, fill: PAPER, stroke: PEN, "stroke-width": 3 });
    map.handle("the ball", state.start, {
      move: moveTo,
      drop: note,
      press: (place) => dropAt(place ?? state.start), // a click just beside the ball lands on its handle
      nudge: (way) => moveTo(state.start.map((at, axis) => at + way[axis] / 2)),
    });

    stops.forEach((step, round) => {
      const y = ((stops.length - 1) / 2 - round) * Math.min(1.5, 3 / (stops.length - 1));
      rounds.line(edges.map((x) => [x, y]), { stroke: FAINT, width: 1 });
      for (const [cluster, x] of placeOf(step).entries()) rounds.centroid([x, y], cluster);
      rounds.dots(values.map((x) => [x, y - 15 / rounds.scale[1]]), step.labels, { size: 3.5 });
      const words = `${round ? `after round ${round}` : "start"}: SSE ${fixed(step.sse, 0)}`;
      rounds.text([edges[0] - 0.5, y], words, { anchor: "start", shift: [0, -20] });
    });

    const [end, count] = [path.at(-1), path.length - 1];
    const jump = run.some((step) => step.sizes.includes(0)) ? " An empty cluster's centroid jumps on the way." : "";
    figure.say(
      `From **${pair(state.start, 1)}**, the run takes ${count} round${count === 1 ? "" : "s"} to reach ${pair(end, 1)}. ` +
        `That is the **${isDeep(end) ? "deeper" : "shallower"} valley**, with SSE **${fixed(height(end), 1)}**.${jump}`,
      isDeep(end) ? "right" : "",
    );
  };
});
