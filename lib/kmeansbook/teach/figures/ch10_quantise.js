// Colour quantisation. The work is done by generators that yield often, so that the page never has to wait.
import { halfSteps, makeStart } from "../playground/loop.js";
import { Refusal } from "./ch10_files.js";

export const MOST_COLOURS = 32;
const SAMPLE = 6000;
const STRETCH = 20_000; // pixels between two pauses

const rgbOf = (code) => [code >> 16, (code >> 8) & 255, code & 255];
const onWhite = (level, alpha) => 255 - Math.round(((255 - level) * alpha) / 255);

/** Each pixel's colour as one number, or −1 if it is clear. A half-clear pixel is laid on white. */
export function* survey({ width, height, data }) {
  const codes = new Int32Array(width * height).fill(-1);
  const shown = new Int32Array(width * height);
  const kinds = new Set();
  let [count, grey, misty] = [0, true, false];
  for (let pixel = 0; pixel < codes.length; pixel++) {
    if (pixel % STRETCH === 0) yield;
    const alpha = data[4 * pixel + 3];
    if (!alpha) continue;
    let code = 0;
    for (let part = 0; part < 3; part++) code = (code << 8) | onWhite(data[4 * pixel + part], alpha);
    codes[pixel] = shown[count++] = code;
    grey &&= code === (code & 255) * 0x010101;
    misty ||= alpha < 255;
    if (kinds.size <= MOST_COLOURS) kinds.add(code);
  }
  if (!count) throw new Refusal("Every pixel of that picture is clear, so it has no colours. Try another.");

  // Steps of the golden ratio spread evenly, and do not fall in with any stripes in the picture.
  const scattered = (_, i) => shown[Math.floor(((i * 0.6180339887498949) % 1) * count)];
  const sample = count > SAMPLE ? Array.from({ length: SAMPLE }, scattered) : [...shown.subarray(0, count)];
  const met = new Set(sample);
  // A drawing with few colours must not lose a rare one.
  if (met.size <= MOST_COLOURS) sample.push(...[...kinds].filter((code) => !met.has(code)));
  return { width, height, codes, sample: sample.map(rgbOf), kinds: kinds.size, clear: count < codes.length, grey, misty };
}

/** One k-means++ run on the sample. */
function* centroidsOf({ sample, kinds }, k) {
  let last;
  for (last of halfSteps(sample, makeStart(sample, Math.min(k, kinds), "plus", 0))) yield;
  return last.centroids;
}

/** The palette is the centroids, rounded. They may be `known` already. Every pixel takes its nearest colour. */
export function* quantise(picture, k, known) {
  const { codes } = picture;
  const centroids = known ?? (yield* centroidsOf(picture, k));
  const different = new Map(centroids.map((rgb) => rgb.map(Math.round)).map((rgb) => [String(rgb), rgb]));
  const palette = [...different.values()].sort((a, b) => a[0] + a[1] + a[2] - (b[0] + b[1] + b[2]));

  const flat = Int32Array.from(palette.flat());
  const inks = new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);
  const labels = new Uint8Array(codes.length).fill(palette.length);
  const image = new ImageData(picture.width, picture.height);
  const painted = new Uint32Array(image.data.buffer);
  const sizes = palette.map(() => 0);
  let sse = 0;
  function paint(from, to) {
    for (let pixel = from; pixel < to; pixel++) {
      const code = codes[pixel];
      if (code < 0) continue;
      const r = code >> 16, g = (code >> 8) & 255, b = code & 255;
      let least = 1e6;
      for (let at = 0; at < flat.length; at += 3) {
        const dr = r - flat[at], dg = g - flat[at + 1], db = b - flat[at + 2];
        const cost = dr * dr + dg * dg + db * db;
        if (cost >= least) continue;
        least = cost;
        labels[pixel] = at / 3;
      }
      painted[pixel] = inks[labels[pixel]];
      sizes[labels[pixel]]++;
      sse += least;
    }
  }
  for (let from = 0; from < codes.length; from += STRETCH) yield paint(from, Math.min(from + STRETCH, codes.length));
  return { ...picture, k, palette, labels, image, sizes, sse };
}

/** Runs a generator in short spells, and gives its result. It gives up, with null, once `wanted()` is false. */
export async function inSpells(work, wanted) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    if (!wanted()) return null;
    for (const until = performance.now() + 8; performance.now() < until; ) {
      const { done, value } = work.next();
      if (done) return value;
    }
  }
}
