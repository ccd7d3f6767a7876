// Does in a browser what printing/typesetter.py does on a computer. It takes an `Order` of printing/order.py.
//
// typst for the browser makes only PDFs. So PDFium turns the pieces' pages into images.
import { fetchBytes, importLibrary } from "./fetching.js";

/** @typedef {{files: Record<string, string>, contents: string, own_texts: Record<string, string>, dpi: number | null}} Order */
/** @typedef {Awaited<ReturnType<typeof fetchTools>>} Tools */

const scope = /** @type {any} */ (self);
const POINTS_PER_INCH = 72;
/** These are typst's own numbers for them. */
const PAGED = 0;
const PDF = 1;
const FULL_DIAGNOSTICS = 3;
/** Joiners and the like, which need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** @param {Order} order */
async function fetchTools(order) {
  const [typst, typstWasm, pdfLib, nunito, openMoji, pdfium, pdfiumWasm] = await Promise.all([
    importLibrary("typst"),
    fetchBytes("typst"),
    importLibrary("pdf-lib"),
    fetchBytes("nunito"),
    fetchBytes("openmoji"),
    order.dpi && importLibrary("pdfium"),
    order.dpi && fetchBytes("pdfium"),
  ]);
  return { typst, typstWasm, pdfLib, fonts: [nunito, openMoji], pdfium, pdfiumWasm };
}

/** @param {Order} order @param {Tools} tools */
async function answerTo(order, tools) {
  await tools.typst.default({ module_or_path: tools.typstWasm });
  const unprintable = findUnprintable(order, tools);
  if (unprintable) return { unprintable };

  const compiler = await makeCompiler(order, tools);
  const pages = compile(compiler, order, "pages");
  const pdf = await atActualSize(pages.get_artifact(PDF, FULL_DIAGNOSTICS).result, tools);
  if (!order.dpi) return { typeset: { pdf } };

  const ofPieces = compile(compiler, order, "images");
  const pieces = JSON.parse(ofPieces.query(PAGED, "<piece>", "value"));
  const images = await asImages(ofPieces.get_artifact(PDF, FULL_DIAGNOSTICS).result, order.dpi, tools);
  return { typeset: { pdf, pieces, images } };
}

/** typst would print a box for it, without a warning. @param {Order} order @param {Tools} tools */
function findUnprintable(order, { typst, fonts }) {
  const coverages = fonts.map((font) => typst.get_font_info(font).info[0].coverage);
  for (const [key, text] of Object.entries(order.own_texts)) {
    for (const character of text) {
      const isCovered = coverages.some((coverage) => covers(coverage, Number(character.codePointAt(0))));
      if (!isCovered && !INVISIBLE.test(character)) return { key, character };
    }
  }
  return undefined;
}

/** @param {number[]} coverage The lengths of the runs of code points that a font lacks and has, by turns.
 * @param {number} codePoint */
function covers(coverage, codePoint) {
  let end = 0;
  for (const [index, length] of coverage.entries()) {
    end += length;
    if (codePoint < end) return index % 2 === 1;
  }
  return false;
}

/** @param {Order} order @param {Tools} tools */
async function makeCompiler(order, { typst, fonts }) {
  const builder = new typst.TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const font of fonts) await builder.add_raw_font(font);
  const compiler = await builder.build();
  for (const [path, source] of Object.entries(order.files)) compiler.add_source(`/${path}`, source);
  return compiler;
}

/** @param {any} compiler @param {Order} order @param {"pages" | "images"} part */
function compile(compiler, { contents }, part) {
  const world = compiler.snapshot(null, "/main.typ", Object.entries({ contents, part }));
  const { hasError, diagnostics } = world.compile(PAGED, FULL_DIAGNOSTICS);
  if (hasError) throw new Error(JSON.stringify(diagnostics));
  return world;
}

/** Ask the viewer not to shrink the sheets to fit, which typst cannot do. @param {Uint8Array} pdf @param {Tools} tools */
async function atActualSize(pdf, { pdfLib }) {
  const document = await pdfLib.PDFDocument.load(pdf, { updateMetadata: false });
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(pdfLib.PrintScaling.None);
  return asBase64(new Blob([await document.save()]));
}

/** @param {Uint8Array} pdf @param {number} dpi @param {Tools} tools */
async function asImages(pdf, dpi, { pdfium, pdfiumWasm }) {
  const library = await pdfium.PDFiumLibrary.init({ wasmBinary: pdfiumWasm });
  const document = await library.loadDocument(pdf);
  const images = [];
  for (const page of document.pages()) {
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const width = Math.round((originalWidth * dpi) / POINTS_PER_INCH);
    const height = Math.round((originalHeight * dpi) / POINTS_PER_INCH);
    const { data } = await page.render({ width, height });
    // eslint-disable-next-line tscompat/tscompat -- the site needs Safari 16.4, which has it
    const canvas = new scope.OffscreenCanvas(width, height);
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width), 0, 0);
    images.push(asBase64(await canvas.convertToBlob()));
  }
  return images;
}

/** @param {Blob} blob @returns {string} */
function asBase64(blob) {
  const [, base64] = new scope.FileReaderSync().readAsDataURL(blob).split(",");
  return base64;
}

scope.onmessage = async (/** @type {MessageEvent} */ { data }) => {
  const order = JSON.parse(data);
  const tools = await fetchTools(order).catch(() => undefined);
  if (!tools) return scope.postMessage(null);
  const answer = await answerTo(order, tools).catch((error) => {
    console.error(error);
    return {};
  });
  scope.postMessage(new TextEncoder().encode(JSON.stringify(answer)));
};
