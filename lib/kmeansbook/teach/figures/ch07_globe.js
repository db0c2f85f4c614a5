// Drag three places on a globe, or on the flat map beside it, and watch the three centres follow.
import { fixed, live } from "../drawing/live.js";
import { FAINT, PAPER, PEN, hue } from "../drawing/plot.js";
import { element, markerIcon } from "../drawing/stage.js";
import { DEGREE, arrowOf, threeCentres } from "./ch07_centres.js";
import { Earth } from "./ch07_earth.js";

live((figure, { places, above, land }) => {
  const state = figure.state({ places, above }, { places: [[50, 165], [22, 160], [32, -165]] });
  // Each marker is smaller than the last, so that all three show when they agree.
  const CENTRES = [
    { name: "Mean of the degrees", cluster: 1, size: 12 },
    { name: "Normalised mean", cluster: 2, size: 10.5 },
    { name: "True centre", cluster: 0, size: 4.5 },
  ];
  const LAND = { fill: FAINT, opacity: 0.38 };
  const range = (from, to, step) => Array.from({ length: (to - from) / step + 1 }, (_, i) => from + i * step);
  const meridian = (lon) => range(-90, 90, 5).map((lat) => arrowOf([lat, lon]));
  const parallel = (lat) => range(0, 360, 5).map((lon) => arrowOf([lat, lon]));
  const grid = [...range(-150, 150, 30).map(meridian), ...range(-60, 60, 30).map(parallel)];
  const coasts = land.map((ring) => ring.map(([lon, lat]) => arrowOf([lat, lon])));

  const globe = figure.plot({
    title: "The globe: drag the sea to turn it",
    bounds: [-1.15, 1.15, -1.15, 1.15],
    shape: 1,
    phone: 1.25,
  });
  const map = figure.plot({
    title: "The same places, as flat degrees",
    alt: "A flat map of the same places and centres. The date line is both its left edge and its right.",
    bounds: [-196, 196, -112, 112],
    shape: 1.75,
  });
  const key = element("div", "", map.frame.parentElement);
  key.style.cssText = "display:flex;flex-wrap:wrap;gap:2px 1.2em;justify-content:center";
  for (const { name, cluster } of CENTRES) {
    const icon = markerIcon(cluster, ["currentColor"]);
    icon.style.cssText = `color:${hue(cluster)};vertical-align:-.12em`;
    element("span", "", key).append(icon, ` ${name}`);
  }

  const wrapped = ([lat, lon]) => [Math.min(Math.max(lat, -90), 90), lon - 360 * Math.ceil((lon - 180) / 360)];
  const turn = ([x, y]) => {
    state.above = wrapped([state.above[0] - y / DEGREE, state.above[1] - x / DEGREE]);
  };
  const face = (row) => {
    state.above = [...state.places[row]];
  };
  const put = (row, place) => {
    state.places[row] = wrapped(place.map(Math.round));
  };
  const putInView = (row, place) => {
    put(row, place);
    if (new Earth(state.above).see(arrowOf(state.places[row]))[2] < 0.3) face(row);
  };

  // A path holds whole thousandths, and the browser scales it. That is quicker than finding each pixel here.
  const corner = ([x, y], i) => `${i ? "L" : "M"}${(x * 1000) | 0} ${(y * 1000) | 0}`;
  const pathOf = (lists) => lists.map((list) => list.map(corner).join("")).join("");
  const trace = (plot, d, look) => {
    const transform = `translate(${plot.toScreen([0, 0])}) scale(${plot.scale[0] / 1000} ${-plot.scale[1] / 1000})`;
    plot.mark("path", { d, transform, fill: "none", "vector-effect": "non-scaling-stroke", ...look });
  };
  const flatLand = pathOf(land);
  let drawn = {};

  function drawEarth(earth) {
    if (drawn.above !== String(state.above)) {
      drawn = {
        above: String(state.above),
        land: pathOf(coasts.flatMap((ring) => earth.outlines(ring))),
        grid: pathOf(grid.flatMap((line) => earth.pieces(line))),
      };
    }
    const [cx, cy] = globe.toScreen([0, 0]);
    trace(globe, drawn.land, LAND);
    trace(globe, drawn.grid, { stroke: FAINT, opacity: 0.45, "stroke-width": 0.7 });
    globe.mark("circle", { cx, cy, r: globe.scale[0], fill: "none", stroke: FAINT, "stroke-width": 1.5 });
    globe.lines(earth.pieces(meridian(180)), { dash: "6 5" });
    for (const [words, lat] of [["North Pole", 90], ["South Pole", -90], ["date line", state.above[0] < 0 ? 10 : -10]]) {
      const [x, y, depth] = earth.see(arrowOf([lat, 180]));
      if (depth < 0) continue;
      if (Math.abs(lat) === 90) globe.dots([[x, y]], 0, { size: 3, fill: PEN });
      globe.text([Math.min(Math.max(x, -0.85), 0.85), y], words, { shift: [0, lat === -90 ? 13 : -12] });
    }
  }

  function drawMap() {
    trace(map, flatLand, LAND);
    map.lines([-90, 90].map((lat) => [[-180, lat], [180, lat]]), { stroke: FAINT });
    map.lines([-180, 180].map((lon) => [[lon, -90], [lon, 90]]), { dash: "6 5" });
    map.text([0, 90], "North Pole", { shift: [0, -9] });
    map.text([0, -90], "South Pole", { shift: [0, 10] });
    map.text([-180, -60], "−180°", { anchor: "start", shift: [5, 0] });
    map.text([180, -60], "180°", { anchor: "end", shift: [-5, 0] });
  }

  const drawCentre = (plot, at, { cluster, size }, opacity = 1) =>
    plot.dots([at], cluster, { size, opacity, stroke: PAPER, "stroke-width": 1.5 });
  const drawPlace = (plot, at, row, opacity = 1) => {
    plot.dots([at], 0, { size: 9.5, fill: PAPER, stroke: PEN, "stroke-width": 1.8, opacity });
    plot.text(at, "ABC"[row], { bold: true });
  };

  function inWords([lat, lon], digits) {
    if (digits && fixed(Math.abs(lat), digits) === "90.0") return lat > 0 ? "the North Pole" : "the South Pole";
    return `(${fixed(lat, digits)}°,\u00a0${fixed(lon, digits)}°)`;
  }

  function report(centre, { name }) {
    if (!centre) return `**${name}:** none. The arrows cancel, so their average points nowhere.`;
    const tie = centre.tied ? "several places tie. One is " : "";
    const sse = `SSE ${fixed(centre.sse / 1e6, 1)} million km²`.replaceAll(" ", "\u00a0");
    return `**${name}:** ${tie}${inWords(centre.place, 1)}, ${sse}`;
  }

  return () => {
    const earth = new Earth(state.above);
    const onGlobe = (place) => {
      const [x, y, depth] = earth.see(arrowOf(place));
      return depth < 0 ? { at: [1.06 * x, 1.06 * y], far: true, opacity: 0.45 } : { at: [x, y] };
    };
    drawEarth(earth);
    drawMap();
    globe.handle("the globe", null, { move: (_, by) => turn(by), step: 5 * DEGREE });

    const centres = threeCentres(state.places);
    CENTRES.forEach((look, row) => {
      if (!centres[row]) return;
      const { at, opacity } = onGlobe(centres[row].place);
      drawCentre(globe, at, look, opacity);
      drawCentre(map, centres[row].place.toReversed(), look);
    });

    state.places.forEach((place, row) => {
      const { at, far, opacity } = onGlobe(place);
      const name = `place ${"ABC"[row]}`;
      const nudge = (way) => putInView(row, earth.placeAt(at.map((part, axis) => part + 2 * DEGREE * way[axis])));
      const bring = () => face(row);
      drawPlace(globe, at, row, opacity);
      drawPlace(map, place.toReversed(), row);
      globe.handle(name, at, far
        ? { label: `${name}, on the far side: press to turn to it`, press: bring, drop: bring, nudge: bring }
        : { move: (to) => put(row, earth.placeAt(to)), nudge });
      map.handle(`${name} on the map`, place.toReversed(), {
        move: ([lon, lat]) => putInView(row, [lat, Math.min(Math.max(lon, -179), 180)]),
        nudge: ([x, y]) => putInView(row, [place[0] + y, place[1] + x]),
        quiet: true,
      });
    });

    const where = state.places.map((place, row) => `${"ABC"[row]}\u00a0${inWords(place, 0)}`).join(", ");
    const all = [...state.places, ...centres.filter(Boolean).map(({ place }) => place)];
    const remark = all.some((place) => onGlobe(place).far) ? " A pale marker is on the far side." : "";
    const view = `You look down on ${inWords(state.above, 0)}.${remark}`;
    figure.say([where, ...centres.map((centre, row) => report(centre, CENTRES[row])), view].join("\n"));
  };
});
