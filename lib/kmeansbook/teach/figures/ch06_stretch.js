// Stretch the east axis under three villages. For each stop, Python has run k-means.
// The last stop is the stretch that standardising gives.
import { amongStops, fixed, live } from "../drawing/live.js";
import { FAINT, PEN } from "../drawing/plot.js";

live((figure, { points, truth, stops }) => {
  const state = figure.state({ stop: stops.length - 1 });
  const BAR = 2; // km
  const most = stops.at(-1).stretch;
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const wide = most * Math.max(BAR, ...xs.map(Math.abs)) + 1;
  const track = Math.min(...ys) - 2.5; // the handle's height
  const sliding = amongStops(state, stops.map(({ stretch }) => BAR * stretch));

  const plot = figure.plot({
    bounds: [-wide, wide, track - 3.5, Math.max(...ys) + 1],
    axes: ["east (km × the stretch)", "north (km)"],
    shape: 1.25,
    phone: 1.1,
  });

  return () => {
    const { stretch, labels } = stops[state.stop];
    const places = points.map(([x, y]) => [x * stretch, y]);
    const misplaced = places.filter((_, row) => labels[row] !== truth[row]);
    const size = Math.min(4.5, plot.scale[0] / 3);
    plot.dots(places, labels, { size });
    plot.dots(misplaced, 0, { size: size + 3, fill: "none", stroke: PEN, "stroke-width": 0.8 });

    const end = [BAR * stretch, track];
    plot.line([[0, track], [BAR * most, track]], { stroke: FAINT, dash: "2 4" });
    plot.line([[BAR * most, track + 0.4], [BAR * most, track - 0.4]]);
    plot.text([BAR * most, track], "standardised", { shift: [-14, 27] });
    plot.line([[0, track + 0.4], [0, track - 0.4], [0, track], end], { width: 2.5 });
    plot.text([0, track], `${BAR} km`, { shift: [-8, 0], anchor: "end" });
    plot.centroid(end, 3);
    plot.handle("the end of the scale bar", end, sliding);

    const count = misplaced.length;
    figure.say(
      `At a stretch of **${fixed(stretch)}**, k-means misplaces **${count}** of the ${points.length} houses` +
        (count ? " (ringed)." : ". Each cluster is a village."),
      count ? "" : "right",
    );
  };
});
