// Turn a ruler through a centred cloud, and watch the variance of the projections.
import { fixed, live } from "../drawing/live.js";
import { FAINT, PEN, hue } from "../drawing/plot.js";

live((figure, { centred, axes }) => {
  const direction = (angle) => [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const projections = (angle) => centred.map(([x, y]) => x * direction(angle)[0] + y * direction(angle)[1]);
  const variance = (angle) => projections(angle).reduce((sum, at) => sum + at * at, 0) / (centred.length - 1);
  const wave = Array.from({ length: 181 }, (_, angle) => variance(angle));
  const [least, most] = [Math.min(...wave), Math.max(...wave)];
  // The angle is the handle's: 0 to 359. A ruler turned by 180° is the same ruler.
  const state = figure.state({ angle: 100 }, { angle: wave.indexOf(most) });
  const reach = Math.max(...centred.map((point) => Math.hypot(...point)));
  const turnTo = (angle) => {
    state.angle = (Math.round(angle) + 360) % 360;
  };

  const cloud = figure.plot({ bounds: [-1.1, 1.1, -1.1, 1.1].map((side) => side * reach), axes, shape: 1 });
  const chart = figure.plot({
    bounds: [-8, 188, 0, 1.15 * most],
    axes: ["angle of the ruler (degrees)", "variance (mm²)"],
    alt: "The variance against the ruler's angle: one wave, with its top and its bottom 90 degrees apart.",
    equal: false,
    shape: 1,
    phone: 2,
  });

  return () => {
    const angle = state.angle % 180;
    const along = (distance) => direction(state.angle).map((part) => part * distance);
    const feet = projections(state.angle).map(along);
    const nudge = ([x, y]) => turnTo(state.angle + x + y);
    cloud.lines(centred.map((point, row) => [point, feet[row]]), { stroke: FAINT, width: 0.8 });
    cloud.line([along(-2 * reach), along(2 * reach)], { stroke: PEN, width: 2 });
    cloud.dots(centred, null, { size: 4 });
    cloud.dots(feet, 0, { size: 4, opacity: 0.85 });
    cloud.centroid(along(0.9 * reach), 1);
    cloud.handle("the end of the ruler", along(0.9 * reach), {
      move: ([x, y]) => turnTo((Math.atan2(y, x) * 180) / Math.PI),
      nudge,
    });

    chart.line(wave.map((value, at) => [at, value]), { stroke: hue(0), width: 2.5 });
    chart.line([[angle, 0], [angle, wave[angle]]], { dash: "2 4" });
    chart.centroid([angle, wave[angle]], 1);
    chart.handle("the angle on the chart", [angle, wave[angle]], {
      move: ([x]) => turnTo(Math.min(Math.max(x, 0), 179)),
      nudge,
    });

    const share = wave[angle] / (wave[0] + wave[90]);
    const remark = wave[angle] === most ? " No angle is wider." : wave[angle] === least ? " No angle is narrower." : "";
    figure.say(
      `At **${angle}°** the projections (blue) have variance **${fixed(wave[angle])}**. ` +
        `That is ${fixed(100 * share, 0)}% of the variance of both columns together.${remark}`,
      remark && "right",
    );
  };
});
