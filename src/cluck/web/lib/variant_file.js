// A variant file that somebody has picked, in the lobby or the workshop.
import { requestJson } from "./backend.js";
import { language } from "./text.js";

/** How much of a file is searched for a variant's keys. It is as long as a variant can be. */
const SEARCHED_BYTES = 96 * 1024;
/** A line that sets one of the keys that only a variant has. */
const VARIANT_KEY = /^[^\w\n\r#]*(game|format|title)["' \t]*=/im;

/** Whether it is meant as one, sound or not. @param {File} file */
export async function isVariant(file) {
  if (/\.toml$/i.test(file.name)) return true;
  const text = await file.slice(0, SEARCHED_BYTES).text();
  // UTF-16 has a zero beside each letter.
  return VARIANT_KEY.test(text.replaceAll("\0", ""));
}

/** A refusal's message is in the page's language. @param {File} file */
export async function readVariant(file) {
  const query = new URLSearchParams({ name: file.name, lang: language() });
  const { variant } = await requestJson(`api/variant?${query}`, file);
  return variant;
}
