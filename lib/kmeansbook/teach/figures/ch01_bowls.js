// Sort a handful of beans into three bowls in the dark, then switch the lights on. Places are in millimetres.
import { letter, live } from "../drawing/live.js";
import { svgElement } from "../drawing/stage.js";

live((figure, { beans, skins, colours, clusters }) => {
  const TABLE = -1;
  const BOWLS = [0, 1, 2];
  const RIM = 14.6;
  const DARK = { table: "#414857", grain: "#4b5262", rim: "#6f788a", well: "#565e6f", ink: "#ffffff" };
  const LIT = { table: "#ecd3a6", grain: "#e0c393", rim: "#5d8fb8", well: "#fbf8f0", ink: "#33261a" };
  // A bean that was put down on the table has a `spot`, in shares of the table's width and height.
  const state = figure.state({ bowls: beans.map(() => TABLE), spots: beans.map(() => null), held: null, lit: false });
  const rows = [...beans.keys()];
  const inBowl = (bowl) => rows.filter((row) => state.bowls[row] === bowl);

  const narrow = () => table.size[0] < 576;
  const size = () => (narrow() ? [94, 102] : [128, 80]);
  const table = figure.plot({ bounds: () => [0, size()[0], 0, size()[1]], height: 560, shape: 1.6, phone: 94 / 102 });
  const bowlAt = (bowl) => [size()[0] * (0.5 + (bowl - 1) * (narrow() ? 0.325 : 0.3)), 22];
  const bowlUnder = ([x, y]) => BOWLS.findIndex((bowl) => Math.hypot(x - bowlAt(bowl)[0], y - 22) < RIM + 1.5);

  const round = svgElement("radialGradient", { id: "kb-bean-round", r: 0.62, fx: 0.42, fy: 0.38 }, table.svg);
  for (const [offset, colour] of [[0, "#ffffff40"], [0.5, "#80808000"], [1, "#00000070"]]) {
    svgElement("stop", { offset, "stop-color": colour }, round);
  }
  const outline = (places) => `M${places.map(([x, y]) => [x, -y]).join("L")}Z`;
  const shapes = beans.map(({ parts }) => parts.map(outline));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let drawnWidth = 0; // nothing glides when the picture changes size

  /** Where a bean lies, and its angle. In a bowl the beans lie like petals. */
  function pose(row) {
    const [width, height] = size();
    const { turn, stray } = beans[row];
    const [bowl, spot] = [state.bowls[row], state.spots[row]];
    if (spot) return [[spot[0] * width, spot[1] * height], turn];
    if (bowl === TABLE) {
      const across = narrow() ? 4 : 6;
      const x = ((width - 6) * ((row % across) + 0.5)) / across + 4;
      return [[x + stray[0], height - 19 - 15.5 * Math.floor(row / across) + stray[1]], turn];
    }
    const [count, rank] = [inBowl(bowl).length, inBowl(bowl).indexOf(row)];
    const angle = 2 * Math.PI * (rank < 8 ? rank / Math.min(count, 8) : rank / 4) + 0.9 + bowl;
    const out = rank < 8 ? Math.min(7.2, 4.4 * Math.sqrt(count - 1), 3.2 + count) : 3;
    const [x, y] = bowlAt(bowl);
    return [[x + out * Math.cos(angle), y + out * Math.sin(angle)], angle + 0.45];
  }

  function put(row, bowl) {
    state.bowls[row] = bowl;
    state.spots[row] = null;
  }

  /** The beans that are out of place, when each of three kinds is given the bowl that suits it best. */
  function misplaced(kinds, bowls) {
    const names = [...new Set(kinds)];
    const orders = BOWLS.flatMap((first) => [1, 2].map((way) => BOWLS.map((i) => (first + way * i) % 3)));
    const tries = orders.map((order) => rows.filter((row) => order[names.indexOf(kinds[row])] !== bowls[row]));
    return tries.reduce((best, each) => (each.length < best.length ? each : best));
  }

  /** A shape in millimetres, laid at a place. A change of place or of colour takes a moment. */
  function lay(d, place, fill, { turn = 0, grow = 1, glide = false, more = "" } = {}) {
    const [x, y] = table.toScreen(place);
    const transform = `translate(${x}px, ${y}px) rotate(${-turn}rad) scale(${table.scale[0] * grow})`;
    const sudden = calm.matches || drawnWidth !== table.size[0];
    const transition = sudden ? "none" : `fill .6s, transform ${glide ? 0.25 : 0}s`;
    table.mark("path", { d, style: `fill: ${fill}; transform: ${transform}; transition: ${transition}; ${more}` });
  }
  const disc = (r) => `M0 ${-r}a${r} ${r} 0 1 0 .001 0Z`;
  const slab = (w, h, r) =>
    `M${r - w / 2} ${-h / 2}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}` +
    `h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;
  const stroked = (colour, width) => ({ more: `stroke: ${colour}; stroke-width: ${width}px` });
  const look = () => (state.lit ? LIT : DARK);

  function write(place, words, anchor = "middle") {
    const [x, y] = table.toScreen(place);
    const style = `fill: ${look().ink}; stroke: none; font-size: ${narrow() ? 13 : 15}px; font-weight: 600`;
    table.mark("text", { x, y, dy: ".35em", "text-anchor": anchor, style }, words);
  }

  function drawRoom() {
    const [width, height] = size();
    lay(slab(width, height, 2), [width / 2, height / 2], look().table);
    for (let y = 7; y < height - 3; y += 8.5) {
      const bend = 2 * Math.sin(y * y);
      lay(`M0 0q${width / 4} ${bend} ${width / 2} 0t${width / 2} 0v.4q${-width / 4} ${-bend} ${-width / 2} .3` +
        `t${-width / 2} -.4Z`, [0, y], look().grain);
    }
    lay("M0 -1v1h10v-1", [5, height - 6.3], "none", stroked(look().ink, 0.3));
    write([17, height - 6], "10 mm", "start");

    const wall = [width - 8, height - 7];
    write([width - 14.5, height - 7], "light switch", "end");
    lay(slab(9, 10, 1.4), wall, "#f4f1e8", stroked("#00000050", 0.25));
    lay(slab(4, 7, 1), wall, state.lit ? "#f0b429" : "#2c313c");
    lay(slab(3.4, 3.2, 0.8), [wall[0], wall[1] + (state.lit ? 1.6 : -1.6)], "#ffffff", { glide: true });

    const target = state.held === null ? TABLE : bowlUnder(pose(state.held)[0]);
    for (const bowl of BOWLS) {
      const [x, y] = bowlAt(bowl);
      lay(disc(RIM), [x + 0.6, y - 1], "#00000030");
      lay(disc(RIM), [x, y], bowl === target ? "#f0b429" : look().rim);
      lay(disc(RIM - 1.3), [x, y], look().well);
      lay(disc(RIM - 3.1), [x + 0.3, y - 0.4], "none", stroked("#0000000f", 2.8));
      const names = inBowl(bowl).map(letter);
      write([x, 3.6], names.join(names.length > 7 ? "" : " ") || `bowl ${bowl + 1}`);
    }
    return wall;
  }

  function drawBean(row) {
    const [[x, y], turn] = pose(row);
    const [body, shine, eye] = shapes[row];
    const lifted = state.held === row;
    const how = { turn, glide: !lifted, grow: lifted ? 1.12 : 1 };
    const drop = lifted ? 1.5 : 0.55;
    lay(body, [x + 0.6 * drop, y - drop], "#00000038", how);
    lay(body, [x, y], skins[state.lit ? colours[row] : "hidden"], how);
    lay(body, [x, y], "url(#kb-bean-round)", { ...how, ...stroked("#00000060", 0.12) });
    lay(shine, [x, y], "#ffffff59", how);
    lay(eye, [x, y], state.lit ? "#fff8e6" : "#dcdcdc", how);
  }

  function offer(row) {
    const [width, height] = size();
    const bowl = state.bowls[row];
    const pass = (way) => put(row, ((bowl + 1 + way + 4) % 4) - 1);
    const where = bowl === TABLE ? "on the table" : `in bowl ${bowl + 1}`;
    const seen = state.lit ? `${colours[row]}, ` : "";
    table.handle(`bean ${letter(row)}`, pose(row)[0], {
      label: `bean ${letter(row)}, ${seen}${beans[row].size.join(" by ")} mm, ${where}`,
      quiet: true,
      move: ([x, y]) => {
        state.held = row;
        state.spots[row] = [Math.min(Math.max(x, 7), width - 7) / width, Math.min(Math.max(y, 7), height - 16) / height];
      },
      drop: () => {
        state.held = null;
        state.bowls[row] = bowlUnder(pose(row)[0]);
        if (state.bowls[row] !== TABLE) state.spots[row] = null;
      },
      press: () => pass(1),
      nudge: ([x, y]) => pass(Math.sign(x - y)),
    });
  }

  function report() {
    const left = inBowl(TABLE).length;
    const waiting = `**${left}** ${left === 1 ? "bean is" : "beans are"} on the table.`;
    if (!state.lit && !left) return ["Every bean is in a bowl. Now press the **light switch**."];
    if (!state.lit) return [`${waiting} Drag a bean to a bowl. A tap or an arrow key also sends it to the next bowl.`];
    if (left) return [`${waiting} Put every bean in a bowl, to see how your piles compare with the colours.`];
    const wrong = misplaced(colours, state.bowls);
    const score = (misses) => `**${beans.length - misses.length}\u00a0of\u00a0${beans.length}**`;
    const names = new Intl.ListFormat("en-GB").format(wrong.map(letter));
    const mend = wrong.length ? `For one colour in each bowl, move ${names}.` : "Each bowl holds one colour.";
    return [
      `Your piles match the colours for ${score(wrong)} beans. ${mend}\n` +
        `K-means, the rule of this book, saw only the sizes. It matches the colours for ` +
        `${score(misplaced(colours, clusters))}, and your piles for ${score(misplaced(clusters, state.bowls))}.`,
      wrong.length ? "" : "right",
    ];
  }

  return () => {
    const wall = drawRoom();
    rows.forEach(drawBean);
    // A bean in a bowl gets its letter back if the words ask for it to be moved.
    const strays = state.lit && !inBowl(TABLE).length ? misplaced(colours, state.bowls) : [];
    for (const row of strays) table.text(pose(row)[0], letter(row), { bold: true });
    for (const row of inBowl(TABLE)) {
      const [[x, y], turn] = pose(row);
      const [length, width] = beans[row].size;
      const reach = Math.hypot(length * Math.cos(turn), width * Math.sin(turn)) / 2;
      write([x - reach - 2.2, y + 1.8], letter(row));
    }
    if (state.held !== null) drawBean(state.held); // again, so that it passes over the others
    rows.forEach(offer);
    const flick = () => {
      state.lit = !state.lit;
    };
    const label = `light switch, ${state.lit ? "on" : "off"}`;
    table.handle("light switch", wall, { label, quiet: true, press: flick, nudge: flick });
    figure.say(...report());
    drawnWidth = table.size[0];
  };
});
