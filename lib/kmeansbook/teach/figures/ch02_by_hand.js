// Be the algorithm: give each point to a centroid, drag each centroid to its mean, and repeat.
import { fixed, letter, live } from "../drawing/live.js";
import { FAINT, PAPER, PEN, hue } from "../drawing/plot.js";
import { element } from "../drawing/stage.js";
import { halfSteps, squared } from "../playground/loop.js";

live((figure, { points, start }) => {
  const STEP = 0.25; // a centroid moves on a grid this fine
  const NEAR = 0.4; // a centroid that is let go this near to its mean slips onto it
  const steps = [...halfSteps(points, start)];
  // `done` counts the points of this assignment. `news` is the feedback on the last move.
  const state = figure.state({ step: 1, done: 0, centroids: start, active: 0, thread: null, news: null });
  const now = () => steps[state.step];
  const updating = () => now().kind === "update";
  const over = () => now().kind === "end" && state.done === points.length;

  const name = (cluster) => `c${"₀₁"[cluster]}`;
  const short = (value) => fixed(value).replace(/\.?0+$/, "");
  const pair = (place) => `(${place.map(short).join(", ")})`;
  const gaps = (from, to) => to.map((at, axis) => at - from[axis]);
  const apart = (a, b) => Math.hypot(...gaps(a, b));
  const members = (cluster) => points.filter((_, row) => now().labels[row] === cluster);
  const totals = (places) => [0, 1].map((axis) => places.reduce((sum, place) => sum + place[axis], 0));
  const atMean = (cluster) => apart(state.centroids[cluster], now().centroids[cluster]) < 1e-9;

  const [right, top] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + 1);
  const paper = figure.plot({ bounds: [0, right, 0, top], axes: ["x", "y"], shape: 1.2 });
  paper.frame.parentNode.style.flexGrow = 12;
  const rulings = [...Array(20).keys()].flatMap((at) => [[[at - 5, -5], [at - 5, 15]], [[-5, at - 5], [15, at - 5]]]);
  const sheet = figure.panel();
  sheet.style.cssText = "flex-basis: 260px; align-self: center";
  const heading = element("div", "kb-panel-title", sheet);
  const table = element("table", "", sheet);
  table.style.cssText = "display: table; width: 100%; margin: 0; table-layout: fixed; font-size: 13px; color: inherit";
  const cells = ["point", `to ${name(0)}`, `to ${name(1)}`, "label"].map((title, line) => {
    const row = table.insertRow();
    row.style.cssText = "background: none; border-bottom: 1px solid #8b929a60";
    return [title, ...points.map((_, column) => (line ? "" : letter(column)))].map((text, column) => {
      const cell = element(line && column ? "td" : "th", "", row, text);
      cell.style.cssText = "padding: 2px 0; text-align: center; white-space: nowrap";
      return cell;
    }).slice(1);
  });

  function choose(cluster) {
    const row = state.done;
    const sums = state.centroids.map((centroid, j) => {
      const [terms, sum] = [gaps(centroid, points[row]), squared(centroid, points[row])];
      const sign = Number.isInteger(100 * sum) ? "=" : "≈";
      const working = terms.map((gap) => `${short(Math.abs(gap))}²`).join(" + ");
      return `${letter(row)} to ${name(j)}: ${working} ${sign} ${short(sum)}`.replaceAll(" ", "\u00a0");
    });
    const good = cluster === now().labels[row];
    const before = steps[state.step - 1].labels?.[row];
    const verb = before === undefined ? "joins" : before === cluster ? "stays with" : "changes to";
    const verdict = good ? `Yes, ${letter(row)} ${verb} ${name(cluster)}.` : `No, ${name(cluster)} is farther.`;
    state.news = { mood: good ? "right" : "wrong", text: `${verdict} ${sums.join(". ")}.` };
    if (good) state.done++;
    if (state.done === points.length && !over()) Object.assign(state, { step: state.step + 1, active: 0 });
  }

  function chooseAt(place) {
    const cluster = state.centroids.findIndex((centroid) => apart(centroid, place) < 0.7);
    state.thread = null;
    if (state.done === points.length) return;
    if (cluster >= 0) choose(cluster);
    else state.news = { mood: "", text: "The points never move. Pull a thread from the point to one of the centroids." };
  }

  function shift(cluster, place) {
    const onPaper = (at, axis) => Math.min(Math.max(STEP * Math.round(at / STEP), STEP), [right, top][axis] - STEP);
    state.centroids[cluster] = place.map(onPaper);
    Object.assign(state, { active: cluster, news: null });
  }

  function settle(cluster, within) {
    const [mean, some] = [now().centroids[cluster], members(cluster)];
    if (apart(state.centroids[cluster], mean) > within) return;
    state.centroids[cluster] = mean;
    const sums = totals(some).map((total) => `${total} / ${some.length}`);
    state.news = { mood: "right", text: `Yes, the mean for ${name(cluster)} is (${sums.join(", ")}) = ${pair(mean)}.` };
    state.active = 1 - cluster;
    if (atMean(state.active)) Object.assign(state, { step: state.step + 1, done: 0 });
  }

  figure.button(
    "Do one for me",
    () => (updating() ? settle(state.active, Infinity) : choose(now().labels[state.done])),
    () => !over(),
  );

  function request() {
    if (over()) return "**No label changed, so the run is over.** Another update would find the same means.";
    const round = `**Round ${now().round}, ${updating() ? "update" : "assign"}.**`;
    if (!updating()) return `${round} Press the centroid that is nearer to **${letter(state.done)}**.`;
    const centroid = state.centroids[state.active];
    const pull = totals(members(state.active).map((point) => gaps(centroid, point)));
    const ways = [["to the left", "", "to the right"], ["lower", "", "higher"]];
    const way = pull.map((sum, axis) => ways[axis][Math.sign(sum) + 1]).filter(Boolean).join(" and ");
    return (
      `${round} Drag **${name(state.active)}** to the mean of its points. From ${pair(centroid)}, the steps to them ` +
      `add up to ${short(pull[0])} across and ${short(pull[1])} up. So the mean is ${way || "here"}.`
    );
  }

  function fillSheet() {
    const assigned = steps[state.step - updating()];
    heading.textContent = `Squared distances in round ${assigned.round}`;
    points.forEach((point, row) => {
      const [known, label] = [row < state.done, assigned.labels[row]];
      assigned.centroids.forEach((centroid, cluster) => {
        const cell = cells[1 + cluster][row];
        cell.textContent = known ? short(squared(point, centroid)) : "·";
        cell.style.background = known && cluster === label ? `color-mix(in srgb, ${hue(label)} 30%, ${PAPER})` : "";
      });
      cells[3][row].textContent = known ? label : "·";
    });
  }

  return () => {
    const { centroids, news } = state;
    const asked = updating() || over() ? null : points[state.done];
    const labels = points.map((_, row) => (row < state.done ? now() : steps[state.step - 1]).labels?.[row]);
    paper.lines(rulings, { stroke: FAINT, width: 1, opacity: 0.3 });
    centroids.forEach((centroid, cluster) => {
      const path = steps.slice(0, state.step).map((step) => step.centroids[cluster]);
      paper.line([...path, centroid], { stroke: FAINT, dash: "1 5", width: 2 });
      const tied = points.filter((_, row) => row < state.done && labels[row] === cluster);
      paper.lines(tied.map((point) => [point, centroid]), { stroke: hue(cluster), width: 2 });
      // After a wrong choice: the steps across and up that are squared.
      if (news?.mood === "wrong") {
        paper.line([asked, [centroid[0], asked[1]], centroid], { stroke: hue(cluster), dash: "5 5", width: 2.5 });
      }
    });
    if (asked && state.thread) paper.line([asked, state.thread], { stroke: PEN, width: 2 });
    centroids.forEach((centroid, cluster) => {
      paper.centroid(centroid, cluster);
      paper.text(centroid, name(cluster), { shift: [23, 18], bold: true });
    });
    paper.dots(points, labels, { size: 6, stroke: PAPER, "stroke-width": 1.5 });
    for (const [row, point] of points.entries()) {
      paper.text(point, letter(row), { shift: point === asked ? [-26, 0] : [-11, -15], bold: point === asked });
    }

    if (asked) {
      paper.handle("the point to assign", asked, {
        label: `the point to assign: ${letter(state.done)} at ${pair(asked)}. Left is centroid 0, right is centroid 1`,
        move: (to) => Object.assign(state, { thread: to }),
        drop: () => chooseAt(state.thread),
        press: () => chooseAt(asked), // a centroid may lie under it
        nudge: ([x, y]) => choose(x + y > 0 ? 1 : 0),
      });
    }
    centroids.forEach((centroid, cluster) => {
      const free = updating() && (cluster === state.active || !atMean(cluster));
      const moves = {
        move: (to) => shift(cluster, to),
        drop: () => settle(cluster, NEAR),
        nudge: (way) => {
          shift(cluster, centroid.map((at, axis) => at + STEP * way[axis]));
          settle(cluster, 1e-9);
        },
      };
      paper.handle(`centroid ${cluster}`, centroid, {
        label: `centroid ${cluster} at ${pair(centroid)}`,
        quiet: !free && !asked,
        ...(free ? moves : { press: () => asked && choose(cluster), nudge: () => {} }),
      });
    });
    fillSheet();
    figure.say([news?.text, request()].filter(Boolean).join("\n"), news?.mood);
  };
});
