// Variants to and from links, files and tables. Python reads and writes them all.
/** @import { Variant } from "./drafts.js" */
import { request } from "../lib/backend.js";
import { fileStem, save } from "../lib/download.js";
import { recall, remember } from "../lib/storage.js";
import { language } from "../lib/text.js";
import { isVariant, readVariant } from "../lib/variant_file.js";
import { Draft } from "./drafts.js";

/** @param {string} path @param {Blob | object} body */
const ask = async (path, body) => (await request(`api/workshop/${path}`, body)).json();

/** Enough of a link to tell that it is too long. */
const ENOUGH = 10_000;

/** @param {string} fragment @returns {Promise<Variant>} */
export const readLink = async (fragment) =>
  (await ask("read_link", { fragment: fragment.slice(0, ENOUGH) })).variant;

/** @param {Variant} variant @returns {Promise<string | null>} Its fragment, unless it is too large for one. */
export const writeLink = async (variant) => (await ask("link", { variant })).fragment;

/** @param {{game: string, settings: object}} table @returns {Promise<Variant>} */
export const readTable = async (table) => (await ask("table", table)).variant;

/** A variant or a board. @param {File} file @returns {Promise<{variant: Variant, notes: string[]}>} */
export async function readFile(file) {
  if (await isVariant(file)) return { variant: await readVariant(file), notes: [] };
  return ask(`read_file?${new URLSearchParams({ name: file.name, lang: language() })}`, file);
}

/** @returns {Promise<{variant: Variant, differences: import("../lib/description.js").Item[]}[]>} */
export const readStarts = () => ask("starts", { lang: language() });

/** @param {Variant} variant */
export async function saveFile(variant) {
  const response = await request("api/workshop/file", { variant });
  save(await response.blob(), `${fileStem(variant.title || "", variant.game)}.toml`);
}

/** The first release kept one draft, as a link. It is left there, and copied once. */
export async function adoptReleasedDraft() {
  const fragment = recall("board", "");
  if (!fragment || fragment === recall("board_adopted", "")) return;
  try {
    Draft.received(await readLink(fragment));
  } catch (/** @type {any} */ error) {
    if (error.code !== "bad_variant") throw error;
  }
  remember("board_adopted", fragment);
}
