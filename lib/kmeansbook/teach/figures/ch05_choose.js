// Choose which cluster to split next, against the lowest-total rule. Python has made every split beforehand.
import { fixed, letter, live } from "../drawing/live.js";
import { PAPER, PEN, hue } from "../drawing/plot.js";

live((figure, { points, clusters: first, turns }) => {
  const state = figure.state({ chosen: [] });
  const facts = ({ rows, sse }) => `${rows.length} points and SSE ${fixed(sse, 1)}`;
  const total = (clusters) => clusters.reduce((sum, { sse }) => sum + sse, 0);
  const gain = (cluster) => (cluster.halves ? cluster.sse - total(cluster.halves) : -Infinity);
  const best = (clusters) => clusters.map(gain).indexOf(Math.max(...clusters.map(gain)));
  // The first half keeps the cluster's number, and so its letter and its colour.
  const split = (clusters, j) => [...clusters.with(j, clusters[j].halves[0]), clusters[j].halves[1]];
  const play = (count, choose) => {
    const stages = [first];
    for (let turn = 0; turn < count; turn++) stages.push(split(stages[turn], choose(stages[turn], turn)));
    return stages;
  };
  const yours = () => play(state.chosen.length, (_, turn) => state.chosen[turn]);
  const rules = play(turns, best);
  const canSplit = (cluster) => state.chosen.length < turns && Boolean(cluster.halves);
  const choose = (j) => canSplit(yours().at(-1)[j]) && state.chosen.push(j);
  const span = (axis) => [Math.min, Math.max].map((end, i) => end(...points.map((at) => at[axis])) + (i ? 2 : -1.5));

  const cloud = figure.plot({
    bounds: [...span(0), ...span(1)],
    phone: 1.3,
    press: ([x, y]) => {
      const gaps = points.map((point) => Math.hypot(point[0] - x, point[1] - y));
      const row = gaps.indexOf(Math.min(...gaps));
      if (gaps[row] * cloud.scale[0] < 22) choose(yours().at(-1).findIndex(({ rows }) => rows.includes(row)));
    },
  });
  const chart = figure.plot({
    bounds: [-0.3, turns + 0.3, -0.08 * total(first), 1.3 * total(first)],
    axes: ["", "total SSE"],
    alt: "The total SSE after each split: yours, and the rule's.",
    equal: false,
    phone: 1.9,
  });
  figure.button("Undo", () => state.chosen.pop(), () => state.chosen.length > 0);

  function report(stages) {
    const done = state.chosen.length;
    if (!done) return first.map((cluster, j) => `**${letter(j)}** has ${facts(cluster)}.`).join("\n");
    const [before, j] = [stages[done - 1], state.chosen.at(-1)];
    const top = best(before);
    const better = `${letter(top)} would have gained ${fixed(gain(before[top]), 1)}.`;
    return (
      `Split ${done} of ${turns}: ${letter(j)} had SSE ${fixed(before[j].sse, 1)}, ` +
      `and splitting it gained **${fixed(gain(before[j]), 1)}**. ${j === top ? "No other gains more." : better}\n` +
      `Your total is **${fixed(total(stages[done]), 1)}**, and the rule's is **${fixed(total(rules[done]), 1)}**.`
    );
  }

  return () => {
    const stages = yours();
    stages.at(-1).forEach((cluster, j) => {
      const { rows, centroid } = cluster;
      cloud.dots(rows.map((row) => points[row]), j, { size: 3.6 });
      const label = `split ${letter(j)}: ${facts(cluster)}`;
      if (canSplit(cluster)) cloud.handle(letter(j), centroid, { label, press: () => choose(j) });
    });
    stages.at(-1).forEach(({ centroid }, j) => {
      cloud.dots([centroid], 0, { size: 10, fill: PAPER, stroke: hue(j), "stroke-width": 2.5 });
      cloud.text(centroid, letter(j), { bold: true });
    });

    const [theirs, mine] = [rules, stages].map((each) => each.map((clusters, turn) => [turn, total(clusters)]));
    chart.line(theirs, { dash: "5 5" });
    chart.dots(theirs, 0, { size: 8, fill: PAPER, stroke: PEN, "stroke-width": 1.5 });
    chart.line(mine, { stroke: hue(6), width: 2.5 });
    chart.dots(mine, 0, { size: 5, fill: hue(6) });
    chart.text(theirs[1], "the rule", { shift: [-10, 14], anchor: "end" });
    chart.text(mine.at(-1), "you", { shift: [4, -17], bold: true });
    for (const [turn] of theirs) chart.text([turn, 0], `K = ${first.length + turn}`);

    const level = mine.at(-1)[1] <= theirs[mine.length - 1][1] * (1 + 1e-9);
    figure.say(report(stages), state.chosen.length ? (level ? "right" : "wrong") : "");
  };
});
