// Add-on for world maps: tint each square degree by its nearest centroid along the ground.
import { addon } from "./replay.js";

const RADIANS = Math.PI / 180;
const tints = new OffscreenCanvas(360, 180).getContext("2d");

addon.points = (stage, { points, labels, frame }) => {
  const image = tints.createImageData(360, 180);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = frame.centroids.map((_, cluster) => {
    const rgb = stage.colour(cluster).match(/\w\w/g).map((hex) => parseInt(hex, 16));
    return new Uint32Array(Uint8Array.from([...rgb, 45]).buffer)[0];
  });
  // The nearest centroid has the largest cosine, by the spherical law of cosines.
  const best = new Float64Array(360 * 180).fill(-2);
  frame.centroids.forEach(([lon, lat], cluster) => {
    const across = Float64Array.from({ length: 360 }, (_, x) => Math.cos((x - 179.5 - lon) * RADIANS));
    for (let y = 0, i = 0; y < 180; y++) {
      const sines = Math.sin((89.5 - y) * RADIANS) * Math.sin(lat * RADIANS);
      const cosines = Math.cos((89.5 - y) * RADIANS) * Math.cos(lat * RADIANS);
      for (let x = 0; x < 360; x++, i++) {
        const cosine = sines + cosines * across[x];
        if (cosine > best[i]) {
          best[i] = cosine;
          pixels[i] = inks[cluster];
        }
      }
    }
  });
  tints.putImageData(image, 0, 0);
  const [[left, top], [right, bottom]] = [stage.toScreen([-180, 90]), stage.toScreen([180, -90])];
  stage.pen.drawImage(tints.canvas, left, top, right - left, bottom - top);
  stage.points(points, labels);
};
