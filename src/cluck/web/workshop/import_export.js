// Variants to and from links, files and tables. Python reads and writes them all.
/** @import { Item } from "../lib/description.js" */
/** @import { Variant } from "./drafts.js" */
import { request, requestJson } from "../lib/backend.js";
import { fileStem, save } from "../lib/download.js";
import { withPictures } from "../lib/own_pictures.js";
import { language } from "../lib/text.js";
import { isVariant, readVariant } from "../lib/variant_file.js";

/** Enough of a link for Python to tell that it is too long. */
const MOST_SENT = 10_000;
/** Pictures of more characters than this never fit in a link, so they need not be sent to find out. */
const MOST_IN_A_LINK = 24_000;

/** @typedef {{variant: Variant, differences: Item[], is_idea: boolean}} Example */

/** @param {string} fragment @returns {Promise<Variant>} */
export async function readLink(fragment) {
  const answer = await requestJson("api/workshop/read_link", { fragment: fragment.slice(0, MOST_SENT) });
  return answer.variant;
}

/** @param {Variant} variant @returns {Promise<string | null>} Its fragment, unless it is too large for one. */
export async function writeLink(variant) {
  if (JSON.stringify(variant.pictures ?? {}).length > MOST_IN_A_LINK) return null;
  const answer = await requestJson("api/workshop/link", { variant });
  return answer.fragment;
}

/** @param {{game: string, settings: object}} table @returns {Promise<Variant>} */
export async function readTable(table) {
  const answer = await requestJson("api/workshop/table", table);
  // A table's messages only name them.
  return withPictures(answer.variant);
}

/** A variant, or a game's own kind of file. `notes` tell what was passed over in it, and `source` has its comments.
 * @param {File} file @returns {Promise<{variant: Variant, notes: string[], source: string}>} */
export async function readFile(file) {
  if (await isVariant(file)) {
    const variant = await readVariant(file);
    const { source } = await requestJson("api/workshop/source", file);
    return { variant, notes: [], source };
  }
  const query = new URLSearchParams({ name: file.name, lang: language() });
  return requestJson(`api/workshop/read_file?${query}`, file);
}

/** @returns {Promise<Example[]>} */
export const readExamples = () => requestJson("api/workshop/starts", { lang: language() });

/** @param {Variant} variant @param {string} source */
export async function writeFile(variant, source) {
  const response = await request("api/workshop/file", { variant, source });
  const stem = fileStem(variant.title || "", variant.game);
  return new File([await response.blob()], `${stem}.toml`, { type: "application/toml" });
}

/** @param {Variant} variant @param {string} source */
export async function saveFile(variant, source) {
  const file = await writeFile(variant, source);
  save(file, file.name);
}
