// Pull two groups apart. For each stop, Python has asked count_clusters for its verdict and its evidence.
import { amongStops, fixed, live } from "../drawing/live.js";
import { FAINT, PEN, hue } from "../drawing/plot.js";

live((figure, { points, groups, stops, window: reach }) => {
  const state = figure.state({ stop: Math.floor(stops.length / 3) }, { stop: Math.floor((5 * stops.length) / 6) });
  const windows = [0, 0.5, 1];
  const shades = [0, 1, 0]; // the middle window stands out from the two ends
  const windowOf = (position) => windows.findIndex((at) => Math.abs(position - at) < reach);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const track = Math.min(...ys) - 1; // the handle's height
  const farthest = stops.at(-1).distance;
  const sliding = amongStops(state, stops.map(({ distance }) => distance));

  const histogram = ({ positions }) => {
    const heights = new Map();
    for (const bin of positions.map((at) => Math.floor(10 * at))) heights.set(bin, (heights.get(bin) ?? 0) + 1);
    return heights;
  };
  const tallest = Math.max(...stops.flatMap((stop) => [...histogram(stop).values()]));
  const all = stops.flatMap((stop) => stop.positions);

  const cloud = figure.plot({
    bounds: [Math.min(...xs) - 0.3, Math.max(...xs) + farthest + 0.3, track - 1.2, Math.max(...ys) + 0.3],
    axes: ["x", ""],
    shape: 1.2,
    phone: 1.4,
  });
  const chart = figure.plot({
    bounds: [Math.min(...all) - 0.1, Math.max(...all) + 0.1, 0, 1.2 * tallest],
    axes: ["position between the two centroids", "points"],
    alt: "A histogram of the points' positions, with the count in each of the three windows.",
    equal: false,
    shape: 1.2,
    phone: 2.1,
  });

  return () => {
    const stop = stops[state.stop];
    const { distance, k, rows, positions, counts, chance } = stop;
    const labels = points.map(() => -1);
    rows.forEach((row, i) => {
      labels[row] = shades[windowOf(positions[i])] ?? -1;
    });
    cloud.dots(points.map(([x, y], row) => [x + groups[row] * distance, y]), labels, { size: 3.2 });
    cloud.line([[0, track], [farthest, track]], { stroke: FAINT, dash: "2 4" });
    cloud.line([[0, track], [distance, track]], { width: 2.5 });
    cloud.dots([[0, track]], null, { fill: PEN });
    cloud.centroid([distance, track], 2);
    cloud.handle("the right-hand group", [distance, track], sliding);

    const box = (left, right, high) => [[left, 0], [right, 0], [right, high], [left, high]];
    const top = chart.view[3];
    windows.forEach((at, number) => {
      chart.line(box(at - reach, at + reach, top), { fill: hue(shades[number]), stroke: "none", opacity: 0.16 });
      chart.text([at, top], String(counts[number]), { shift: [0, 12], bold: true });
    });
    for (const [bin, height] of histogram(stop)) {
      const fill = hue(shades[windowOf((bin + 0.5) / 10)] ?? -1);
      chart.line(box((bin + 0.08) / 10, (bin + 0.92) / 10, height), { fill, stroke: "none" });
    }

    const odds = chance < 1e-6 ? "under 1 in a million" : fixed(chance, 1 - Math.floor(Math.log10(chance)));
    figure.say(
      `${fixed(distance)} apart: **K = ${k}**, ${k === 1 ? "no separate groups" : "separate groups"}.\n` +
        `The windows hold ${counts[0]}, ${counts[1]} and ${counts[2]}. The chance of so few in the middle is ${odds}.`,
      k === 1 ? "" : "right",
    );
  };
});
