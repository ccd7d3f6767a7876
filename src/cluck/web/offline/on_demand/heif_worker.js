// Decodes a HEIC photo with libheif, which also turns it upright.
import { importLibrary } from "./fetching.js";

const scope = /** @type {any} */ (self);

/** @param {any} libheif @param {{file: Blob, mostPixels: number}} job */
async function decode(libheif, { file, mostPixels }) {
  const images = new libheif.HeifDecoder().decode(new Uint8Array(await file.arrayBuffer()));
  const image = images.find((/** @type {any} */ each) =>
    libheif.heif_image_handle_is_primary_image(each.handle),
  );
  if (!image) return { refusal: "bad_picture" };
  const width = image.get_width();
  const height = image.get_height();
  if (width * height > mostPixels) return { refusal: "photo_too_large" };
  const photo = await new Promise((resolve) => image.display(new ImageData(width, height), resolve));
  return photo ? { photo } : { refusal: "bad_picture" };
}

scope.onmessage = async (/** @type {MessageEvent} */ { data: job }) => {
  const library = await importLibrary("libheif").catch(() => undefined);
  if (!library) return scope.postMessage(null);
  const answer = await decode(await library.default(), job).catch(() => ({ refusal: "bad_picture" }));
  scope.postMessage(answer, "photo" in answer ? [answer.photo.data.buffer] : []);
};
