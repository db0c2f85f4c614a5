// Drag the last point about, with the mean in one picture and the median in the other.
import { live, pair } from "../drawing/live.js";
import { FAINT, hue } from "../drawing/plot.js";

live((figure, { points, bounds }) => {
  const state = figure.state({ place: points.at(-1) });
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const median = (values) => {
    const [sorted, middle] = [values.toSorted((a, b) => a - b), (values.length - 1) / 2];
    return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  };
  const [left, right] = ["mean", "median"].map((name) =>
    figure.plot({
      title: `The ${name}`,
      alt: `Some points and an outlier, with their ${name}.`,
      bounds,
      axes: ["x", "y"],
      shape: 1.3,
      phone: 1.75,
    }),
  );

  return () => {
    const all = points.with(-1, state.place);
    const centres = [mean, median].map((centre) => [0, 1].map((axis) => centre(all.map((point) => point[axis]))));
    const [[x, y], [from, to, low, high]] = [centres[1], right.view];
    left.lines(all.map((point) => [centres[0], point]), { stroke: FAINT, width: 1 });
    right.lines([[[x, low], [x, high]], [[from, y], [to, y]]], { stroke: hue(2), dash: "4 4" });
    [left, right].forEach((plot, side) => {
      plot.centroid(centres[side], side + 1);
      plot.dots(all.slice(0, -1), 0, { size: 5 });
      plot.dots([state.place], 0, { size: 7 });
      plot.handle(`the outlier, beside the ${side ? "median" : "mean"}`, state.place, {
        move: (place) => {
          state.place = place.map((at) => Math.round(10 * at) / 10);
        },
        step: 0.5,
      });
    });
    figure.say(
      `The ringed point is at ${pair(state.place, 1)}.\n` +
        `The mean is **${pair(centres[0], 2)}**, and the median is **${pair(centres[1], 2)}**.`,
    );
  };
});
