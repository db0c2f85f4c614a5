// Pictures into and out of the browser's memory. Nothing here touches the network.

const LARGEST = { megabytes: 50, megapixels: 120, side: 1600 };

/** A reason to refuse a file, in words for the reader. */
export class Refusal extends Error {}

const UNREADABLE = "That file is not a picture that this browser can open, or it is damaged. Try a JPEG or a PNG.";

/** A picture's size is in the first bytes of its file, so this is quick however large it is. */
function megapixelsOf(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve((image.naturalWidth * image.naturalHeight) / 1e6);
    image.onerror = () => reject(new Refusal(UNREADABLE));
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Refuses a file that is empty or huge, before any time goes on unpacking it. */
export async function checkSize(file) {
  if (!file.size) throw new Refusal("That file is empty. Try a JPEG or a PNG.");
  if (file.size > LARGEST.megabytes * 1e6) {
    throw new Refusal(`That file is over ${LARGEST.megabytes} MB. Try a smaller one.`);
  }
  if ((await megapixelsOf(file)) > LARGEST.megapixels) {
    throw new Refusal(`That picture has over ${LARGEST.megapixels} million pixels. Try a smaller one.`);
  }
}

/** The picture the right way up, as {image, shrunkFrom}. A large one keeps only some of its rows and columns. */
export async function readPicture(file) {
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(new Refusal(UNREADABLE)));
  const size = [bitmap.width, bitmap.height];
  const scale = Math.min(1, LARGEST.side / Math.max(...size));
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * scale)));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  pen.imageSmoothingEnabled = false; // blending would make colours that the picture does not have
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { image: pen.getImageData(0, 0, width, height), shrunkFrom: scale < 1 ? size : null };
}

const bigEndian = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

/** One part of a PNG file: its length, its name, its bytes and their checksum. */
function chunk(name, bytes) {
  const body = new Uint8Array(4 + bytes.length);
  body.set(new TextEncoder().encode(name));
  body.set(bytes, 4);
  let checksum = -1;
  for (const byte of body) {
    checksum ^= byte;
    for (let bit = 0; bit < 8; bit++) checksum = (checksum >>> 1) ^ (checksum & 1 ? 0xedb88320 : 0);
  }
  return new Blob([Uint8Array.from(bigEndian(bytes.length)), body, Uint8Array.from(bigEndian(~checksum))]);
}

/** A PNG file that holds labels and a palette, which a canvas cannot write. The label after the last is clear. */
export async function paletteFile({ width, height, labels, palette, clear }) {
  const rows = new Uint8Array((width + 1) * height); // each row begins with a 0
  for (let y = 0; y < height; y++) rows.set(labels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const packing = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = await new Response(packing).arrayBuffer();
  const parts = [
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10),
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), 8, 3, 0, 0, 0]),
    chunk("PLTE", [...palette.flat(), ...(clear ? [255, 255, 255] : [])]),
    clear ? chunk("tRNS", [...palette.map(() => 255), 0]) : "",
    chunk("IDAT", new Uint8Array(packed)),
    chunk("IEND", []),
  ];
  return new Blob(parts, { type: "image/png" });
}
