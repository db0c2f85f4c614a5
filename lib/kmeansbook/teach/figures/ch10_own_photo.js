// Repaint the book's photograph, or the reader's own, in K colours.
import { fixed, live } from "../drawing/live.js";
import { element } from "../drawing/stage.js";
import { Refusal, checkSize, paletteFile, readPicture } from "./ch10_files.js";
import { MOST_COLOURS, inSpells, quantise, survey } from "./ch10_quantise.js";

live((figure, { photo, name, centroids }) => {
  const k = centroids.length;
  const state = figure.state({ k });
  const book = new File([Uint8Array.from(atob(photo), (letter) => letter.charCodeAt(0))], "coffee");
  let chosen = book; // the last file that was asked for
  let picture; // the last one that could be opened
  let result; // what is on show
  let asked = {};
  let opening = true;
  let problem = "";
  const busy = () => opening || result?.codes !== picture?.codes || result?.k !== state.k;

  const [before, after] = ["The picture as it was.", "The picture, repainted in the palette's colours."].map((alt) => {
    const panel = figure.panel({ title: name });
    const canvas = Object.assign(element("canvas", "", panel), { role: "img", ariaLabel: alt });
    canvas.style.cssText = "display:block;width:100%;aspect-ratio:1.5;object-fit:contain;contain:size;border-radius:6px";
    panel.firstChild.style.cssText = "overflow:hidden;text-overflow:ellipsis;white-space:nowrap";
    return { panel, canvas, title: panel.firstChild };
  });
  const strip = element("div", "kb-palette", figure.panel({ title: "The palette, by share of the pixels", wide: true }));
  strip.style.cssText = "display:flex;height:30px;border:1px solid var(--kb-faint)";
  strip.role = "img";

  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", hidden: true });
  figure.root.append(chooser);
  chooser.onchange = () => {
    if (chooser.files.length) open(chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again
  };
  figure.root.prepend(figure.bar); // above the pictures, the controls stay put whatever shape those are
  figure.slider("K", "k", { min: 2, max: MOST_COLOURS }).parentElement.style.flexBasis = "100%";
  figure.bar.style.margin = "0 0 10px";
  figure.button("Choose a photo", () => chooser.click());
  figure.button("Save", save, () => !busy());
  figure.startAgain = () => {
    state.k = k;
    open(book);
  };

  async function open(file) {
    [chosen, opening, problem] = [file, true, ""];
    figure.redraw();
    try {
      if (file !== book) await checkSize(file);
      const { image, shrunkFrom } = await readPicture(file);
      const found = await inSpells(survey(image), () => chosen === file);
      if (found) picture = { ...found, original: image, shrunkFrom, file };
    } catch (error) {
      if (chosen !== file) return;
      problem = error instanceof Refusal ? error.message : "This browser could not open that picture.";
      // On a phone the words are a long way below the button.
      if (file !== book) requestAnimationFrame(() => figure.words.scrollIntoView({ block: "nearest" }));
    }
    opening &&= chosen !== file;
    figure.redraw();
  }

  async function repaint() {
    const mine = { picture, k: state.k };
    if (asked.picture === picture) problem = ""; // the reader has moved the slider, and so moved on
    asked = mine;
    const known = picture.file === book && state.k === k ? centroids : null;
    await new Promise((resume) => setTimeout(resume, 80)); // no work is begun while the slider is on its way
    const done = await inSpells(quantise(mine.picture, mine.k, known), () => asked === mine);
    if (done) show(done);
  }

  function show(done) {
    result = done;
    const { width, height, palette, sizes, clear, misty } = result;
    for (const [{ panel, canvas }, image] of [[before, result.original], [after, result.image]]) {
      Object.assign(canvas, { width, height }).getContext("2d").putImageData(image, 0, 0);
      panel.style.flexBasis = width > height ? "" : "120px"; // two upright pictures fit side by side on a phone
      Object.assign(canvas.style, {
        aspectRatio: Math.min(Math.max(width / height, 0.75), 3),
        imageRendering: Math.max(width, height) < 200 ? "pixelated" : "",
        background: clear || misty ? "repeating-conic-gradient(#aaa 0 25%, #ddd 0 50%) 0 0 / 16px 16px" : "",
      });
    }
    const colours = palette.map((rgb) => `rgb(${rgb.join(" ")})`);
    strip.ariaLabel = `From dark to light: ${colours.join(", ")}`;
    strip.replaceChildren();
    colours.forEach((colour, label) => {
      const patch = Object.assign(element("span", "", strip), { title: colour });
      patch.style.cssText = `flex:${sizes[label]} 0 3px;background:${colour}`;
    });
    figure.redraw();
  }

  async function save() {
    const download = `${result.file.name.replace(/\.[^.]*$/, "")}-${result.palette.length}-colours.png`;
    const href = URL.createObjectURL(await paletteFile(result));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
  const sizeOf = (bits) => (bits < 80_000 ? counted(Math.ceil(bits / 8), "byte") : `${fixed(bits / 8000, 0)} kB`);
  const sides = (size) => size.map((side) => fixed(side, 0)).join(" × ");

  function inWords({ width, height, palette, sse, k, kinds, clear, grey, misty, shrunkFrom }) {
    const [depth, bits] = [grey ? 8 : 24, Math.max(1, Math.ceil(Math.log2(palette.length + clear)))];
    const [raw, small] = [depth * width * height, bits * width * height + depth * palette.length];
    const gain = raw / small >= 1.05 ? `**${fixed(raw / small, 1)} times smaller**` : "no real saving";
    return [
      `${sides([width, height])} ${grey ? "grey " : ""}pixels at ${depth} bits each take **${sizeOf(raw)}**.`,
      `With ${counted(palette.length, "colour")}, a pixel takes ${counted(bits, "bit")}.`,
      `Labels and palette take **${sizeOf(small)}**: ${gain}. The SSE is ${fixed(sse, 0)}.`,
      "A saved file is packed further, as a PNG.",
      kinds <= k && `The picture has only ${counted(kinds, "colour")}, so nothing is lost.`,
      shrunkFrom && `It was first shrunk from ${sides(shrunkFrom)}.`,
      clear && "Clear pixels stay clear, and have a label of their own.",
      misty && "Half-clear pixels are laid on white.",
    ].filter(Boolean).join(" ");
  }

  open(book);
  return () => {
    if (picture && (asked.picture !== picture || asked.k !== state.k)) repaint();
    figure.panels.ariaBusy = String(busy());
    before.title.textContent = result && result.file !== book ? result.file.name : name;
    after.title.textContent = busy() ? "Working…" : `In ${counted(result.palette.length, "colour")}`;
    const words = result ? inWords(result) + (busy() ? " Working…" : "") : "Repainting the photograph…";
    const kept = result ? `\nThe last picture is still here. ${words}` : "";
    figure.say(problem ? `**${problem}**${kept}` : words, problem && "wrong");
  };
});
