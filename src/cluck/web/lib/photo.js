// Shrinks a photo to a variant's picture. The browser turns it upright and encodes it afresh, so nothing but its
// pixels is kept. engine/own_pictures/photos.py does the same for a photo that a file names, with the same limits.
import { backend, Refused } from "./backend.js";
import { MOST_BYTES_EACH } from "./own_pictures.js";

const MOST_PHOTO_BYTES = 25 * 2 ** 20;
export const MOST_PHOTO_PIXELS = 64_000_000;
const LONGEST_SIDE = 512;
/** The first that fits is taken. If none does, the picture gets smaller. */
const QUALITIES = [0.85, 0.7, 0.55, 0.4];
const SMALLER = 0.8;

/** The picture's text. Throws as `request` does. @param {Blob} file @returns {Promise<string>} */
export async function readPhoto(file) {
  if (file.size > MOST_PHOTO_BYTES) throw new Refused({ code: "photo_too_large" });
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address);
    if (image) return shrink(image);
  } finally {
    URL.revokeObjectURL(address);
  }
  if (await isHeif(file)) return backend.shrinkHeif(file);
  throw new Refused({ code: "bad_picture" });
}

/** Null if the browser cannot read it. Its pixels are not decoded until it is drawn.
 * @param {string} address @returns {Promise<HTMLImageElement | null>} */
function loadImage(address) {
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = () => resolve(image.width && image.height ? image : null);
    image.onerror = () => resolve(null);
    image.src = address;
  });
}

/** Such as an iPhone's HEIC, which only Safari reads. @param {Blob} file */
async function isHeif(file) {
  const firstBox = await file.slice(4, 8).text();
  return firstBox === "ftyp";
}

/** @param {HTMLImageElement | ImageBitmap} image */
export function shrink(image) {
  if (image.width * image.height > MOST_PHOTO_PIXELS) throw new Refused({ code: "photo_too_large" });
  let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  while (true) {
    const canvas = drawScaled(image, scale);
    for (const quality of QUALITIES) {
      const text = canvas.toDataURL("image/jpeg", quality);
      if (text.length <= MOST_BYTES_EACH) return text;
    }
    scale *= SMALLER;
  }
}

/** What is transparent turns white. @param {HTMLImageElement | ImageBitmap} image @param {number} scale */
function drawScaled(image, scale) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
