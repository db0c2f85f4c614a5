// Click out a k-means++ start. The area of each point's disc is its chance of being picked next.
import { fixed, live } from "../drawing/live.js";
import { PAPER, PEN, hue } from "../drawing/plot.js";
import { halfSteps, squared, total } from "../playground/loop.js";

live((figure, { points, groups, middles, best, first }) => {
  const k = middles.length;
  const state = figure.state({ picks: [first], pointer: [0, 0] });
  const percent = (chance) => (chance > 0 && chance < 0.00005 ? "under 0.01%" : `${fixed(100 * chance)}%`);
  const full = () => state.picks.length === k;

  function chancesAfter(picks) {
    const weights = points.map((at) => (picks.length ? Math.min(...picks.map((row) => squared(at, points[row]))) : 1));
    const sum = total(weights);
    return weights.map((weight) => weight / sum);
  }
  function pointedAt() {
    const gaps = points.map((point) => squared(point, state.pointer));
    return gaps.indexOf(Math.min(...gaps));
  }
  function pick(row) {
    if (!full() && chancesAfter(state.picks)[row] > 0) state.picks.push(row);
  }
  function drawLots() {
    let left = Math.random();
    const row = chancesAfter(state.picks).findIndex((chance) => {
      left -= chance;
      return left < 0;
    });
    pick(row);
  }

  const reach = Math.max(...points.flat().map(Math.abs)) + 1.2;
  const plot = figure.plot({ bounds: [-reach, reach, -reach, reach], axes: ["x", "y"], height: 480, shape: 1 });
  plot.frame.style.cssText = "width: 100%; max-width: 560px; margin: auto";
  const pointTo = (place) => {
    state.pointer = place.map((at) => Math.min(Math.max(at, -reach), reach));
  };
  for (const kind of ["pointermove", "pointerdown"]) {
    plot.frame.addEventListener(kind, (event) => {
      pointTo(plot.toData(plot.handles.pixel(event)));
      figure.redraw();
    });
  }
  figure.button("Let chance pick", drawLots, () => !full());
  figure.button("Undo", () => state.picks.pop(), () => state.picks.length > 0);

  function drawChances() {
    const [chances, row] = [chancesAfter(state.picks), pointedAt()];
    const radius = (chance) => 2.2 * plot.scale[0] * Math.sqrt(chance);
    points.forEach((point, each) => {
      const [cx, cy] = plot.toScreen(point);
      const r = radius(chances[each]);
      plot.mark("circle", { cx, cy, r, fill: hue(4), "fill-opacity": 0.3, stroke: hue(4), "stroke-width": 0.8 });
    });
    plot.dots(points, null, { size: 1.6, fill: PEN });
    for (const [cluster, picked] of state.picks.entries()) plot.centroid(points[picked], cluster);
    if (plot.frame.querySelector(":focus-visible")) { // the arrow keys need a pointer of their own
      plot.line([state.pointer, points[row]], { dash: "2 4" });
      plot.dots([state.pointer], 5, { size: 4, fill: PEN });
    }
    plot.dots([points[row]], null, { size: radius(chances[row]) + 3, fill: "none", stroke: PEN, "stroke-width": 2 });
    const shares = middles.map(([x, y], group) => {
      const share = `${fixed(100 * total(chances.filter((_, each) => groups[each] === group)), 1)}%`;
      plot.text([(Math.sign(x) * reach) / 2, Math.sign(y) * (reach - 0.55)], `group: ${share}`, { bold: true });
      return `${y > 0 ? "top" : "bottom"} ${x > 0 ? "right" : "left"} ${share}`;
    });
    const ringed = state.picks.includes(row) ? "is a centroid already, so its chance is" : "has a chance of";
    return [
      `**Pick ${state.picks.length + 1} of ${k}.** The ringed point ${ringed} **${percent(chances[row])}**.\n` +
        `The groups' chances: ${shares.join(", ")}.`,
    ];
  }

  function drawRun() {
    const run = [...halfSteps(points, state.picks.map((row) => points[row]))];
    const { labels, centroids, sse } = run.at(-1);
    plot.dots(points, labels, { size: 4, opacity: 0.75 });
    plot.lines(centroids.map((_, cluster) => run.map((step) => step.centroids[cluster])));
    for (const [cluster, centroid] of centroids.entries()) plot.centroid(centroid, cluster);
    plot.dots(run[0].centroids, null, { size: 4.5, fill: PAPER, stroke: PEN, "stroke-width": 2 });
    const covered = new Set(state.picks.map((row) => groups[row])).size;
    const found = sse < best + 1e-6;
    return [
      `Your start (the small rings) has a centroid in **${covered} of the ${k}** groups. From there the loop ends at ` +
        `SSE **${fixed(sse)}**. ${found ? "That is the best known." : `It is stuck: the best known is ${fixed(best)}.`}`,
      found ? "right" : "wrong",
    ];
  }

  return () => {
    figure.say(...(full() ? drawRun() : drawChances()));
    plot.handle("the points", null, {
      label: "the points: the arrow keys move the ring, and Enter picks the ringed point",
      press: () => pick(pointedAt()),
      nudge: (way) => pointTo(state.pointer.map((at, axis) => at + way[axis] / 5)),
    });
  };
});
