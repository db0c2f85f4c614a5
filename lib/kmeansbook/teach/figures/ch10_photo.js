// Add-on for colour quantisation: paint each pixel of a photograph with its nearest centroid.
import { INK } from "../drawing/stage.js";
import { addon } from "../replay.js";

let original, sheet;

addon.load = async (view) => {
  const image = Object.assign(new Image(), { src: view.extra });
  await image.decode();
  sheet = new OffscreenCanvas(image.width, image.height).getContext("2d");
  sheet.drawImage(image, 0, 0);
  original = sheet.getImageData(0, 0, image.width, image.height);
};

addon.colours = ({ frame }) => frame.centroids.map((rgb) => `rgb(${rgb.join(" ")})`);

addon.picture = (stage, { frame }) => {
  const { width, height, data } = original;
  const painted = new ImageData(width, height);
  const [palette, out] = [Float32Array.from(frame.centroids.flat()), painted.data];
  for (let i = 0; i < data.length; i += 4) {
    const [r, g, b] = [data[i], data[i + 1], data[i + 2]];
    let least = Infinity;
    let at = 0;
    for (let j = 0; j < palette.length; j += 3) {
      const dr = r - palette[j], dg = g - palette[j + 1], db = b - palette[j + 2];
      const cost = dr * dr + dg * dg + db * db;
      if (cost < least) { least = cost; at = j; }
    }
    out[i] = palette[at]; out[i + 1] = palette[at + 1]; out[i + 2] = palette[at + 2]; out[i + 3] = 255;
  }
  sheet.putImageData(painted, 0, 0);
  stage.clear();
  // The readout's markers take the photograph's colours, so the palest need an edge.
  Object.assign(stage.canvas.parentElement.querySelector(".kb-sizes").style, { stroke: INK, strokeWidth: 0.16 });
  const { pen } = stage;
  const tall = (stage.width * height) / width;
  pen.drawImage(sheet.canvas, 0, 0, stage.width, tall);
  // Under it, the palette: each colour as wide as its share of the pixels.
  let left = 0;
  addon.colours({ frame }).forEach((colour, cluster) => {
    const wide = (stage.width * frame.sizes[cluster]) / (width * height);
    Object.assign(pen, { fillStyle: colour }).fillRect(left, tall + 8, wide + 1, stage.height - tall - 8);
    left += wide;
  });
};
