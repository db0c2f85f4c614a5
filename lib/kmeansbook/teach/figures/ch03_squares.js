// Slide one centre along a line of numbers, and see each squared error as a square.
import { fixed, live } from "../drawing/live.js";
import { FAINT, PEN, hue } from "../drawing/plot.js";

live((figure, { values, centres }) => {
  const state = figure.state({ centre: 8 });
  const [first, last] = [centres[0], centres.at(-1)];
  const far = Math.max(...values);
  const slideTo = ([x]) => {
    state.centre = Math.round(10 * Math.min(Math.max(x, first), last)) / 10;
  };
  const slide = { move: slideTo, nudge: ([x, y]) => slideTo([state.centre + (x + y) / 10]) };

  const line = figure.plot({ bounds: [first - 1, far + 1, -4.6, far + 0.3], axes: ["x", ""], shape: 0.9, phone: 1.05 });
  const beside = figure.panel();
  const sums = [
    { name: "sum of squares", power: 2, cluster: 0 },
    { name: "sum of distances", power: 1, cluster: 2 },
  ].map(({ name, power, cluster }) => {
    const at = (centre) => values.reduce((sum, value) => sum + Math.abs(value - centre) ** power, 0);
    const curve = centres.map((centre) => [centre, at(centre)]);
    const [least, most] = [Math.min(...centres.map(at)), Math.max(...centres.map(at))];
    const chart = figure.plot({
      bounds: [first - 0.6, last + 0.6, least - (most - least) / 4, most + (most - least) / 4],
      axes: ["place of the centre", power === 2 ? "squares" : "distances"],
      alt: `The ${name} against the place of the centre.`,
      equal: false,
      height: 195,
      shape: 1.8,
      phone: 2.7,
    }, beside);
    return { name, cluster, at, curve, least, chart };
  });

  return () => {
    const { centre } = state;
    const squares = values.map((x) => [[x, 0], [x, Math.abs(x - centre)], [centre, Math.abs(x - centre)], [centre, 0]]);
    for (const square of squares) line.line(square, { fill: hue(0), stroke: "none", opacity: 0.2 });
    line.lines(squares, { stroke: hue(0) });
    for (const x of values) {
      // Each area is written in the corner that no smaller square covers.
      const side = Math.abs(x - centre);
      const look = { anchor: x < centre ? "start" : "end", shift: [x < centre ? 3 : -3, 8] };
      if (side * line.scale[0] > 30) line.text([x, side], fixed(side ** 2, 1), look);
    }
    const bars = values.map((x, row) => [x, centre].map((end) => [end, -1.7 - 0.58 * row]));
    line.lines(bars, { stroke: hue(2), width: 3.5 });
    line.line([[line.view[0], 0], [line.view[1], 0]], { stroke: FAINT });
    line.line([[first, 0], [last, 0]], { width: 2.5 });
    line.line([[centre, 0], [centre, -4.3]], { dash: "2 4" });
    line.centroid([centre, 0], 1);
    line.dots(values.map((x) => [x, 0]), null, { fill: PEN });
    line.handle("the centre", [centre, 0], slide);

    const sentences = sums.map(({ name, cluster, at, curve, least, chart }) => {
      chart.line(curve, { stroke: hue(cluster), width: 2.5 });
      chart.centroid([centre, at(centre)], 1);
      chart.handle(`the ${name}`, [centre, at(centre)], { ...slide, quiet: true });
      const remark = at(centre) < least + 1e-9 ? " No place gives less." : "";
      return `The ${name} is **${fixed(at(centre), cluster ? 1 : 2)}**.${remark}`;
    });
    const words = `The centre is at **${fixed(centre, 1)}**. ${sentences.join(" ")}`;
    figure.say(words, words.includes("No place") ? "right" : "");
  };
});
