// Drag one point of cluster 0 about, and watch its a, its b and its silhouette.
import { fixed, live } from "../drawing/live.js";
import { FAINT, hue } from "../drawing/plot.js";

live((figure, { points, labels, start, bounds }) => {
  const state = figure.state({ place: start });
  const names = ["blue", "orange", "green"];
  const clusters = names.map((_, cluster) => points.filter((_, row) => labels[row] === cluster));
  const meanDistance = (some) =>
    some.reduce((sum, [x, y]) => sum + Math.hypot(x - state.place[0], y - state.place[1]), 0) / some.length;
  const longest = Math.hypot(bounds[1] - bounds[0], bounds[3] - bounds[2]);

  const cloud = figure.plot({ bounds, axes: ["x", "y"], shape: 1.15, phone: 1.3 });
  const bars = figure.plot({
    bounds: [0, longest, -2.5, 0.7],
    axes: ["mean distance from the ringed point", ""],
    alt: "Three bars: the point's mean distance to each cluster.",
    equal: false,
    shape: 1.15,
    phone: 2.1,
  });

  return () => {
    const distances = clusters.map(meanDistance);
    const nearest = distances[1] <= distances[2] ? 1 : 2;
    const [a, b] = [distances[0], distances[nearest]];
    const s = (b - a) / Math.max(a, b);

    const spokes = (cluster) => clusters[cluster].map((point) => [state.place, point]);
    cloud.lines(spokes(0), { stroke: hue(0) });
    cloud.lines(spokes(nearest), { stroke: hue(nearest), dash: "5 4" });
    cloud.dots(points, labels, { size: 5.5 });
    cloud.centroid(state.place, 0);
    cloud.handle("the ringed point", state.place, {
      move: (to) => {
        state.place = to.map((at) => Math.round(10 * at) / 10);
      },
      step: 0.2,
    });

    distances.forEach((distance, cluster) => {
      const used = cluster === 0 || cluster === nearest;
      const [low, high] = [-cluster - 0.25, -cluster + 0.1];
      const name = cluster ? (used ? "b, to" : "not used: to") : "a, to";
      const corners = [[0, low], [distance, low], [distance, high], [0, high]];
      bars.line(corners, { fill: used ? hue(cluster) : FAINT, stroke: "none", opacity: used ? 1 : 0.4 });
      bars.text([0, high], `${name} the ${names[cluster]} points: ${fixed(distance)}`, {
        shift: [6, -11],
        anchor: "start",
        bold: used,
      });
    });

    const other = `the ${names[nearest]} cluster`;
    const nearer = s > 0 ? `its own cluster than to ${other}` : `${other} than to its own`;
    figure.say(
      `a = ${fixed(a)} and b = ${fixed(b)}, so its silhouette is **${fixed(s)}**.\n` +
        (Math.abs(s) < 0.05 ? `It is on the border with ${other}.` : `On average it is nearer to ${nearer}.`),
    );
  };
});
