// A variant file that somebody has picked, in the lobby or the workshop.
import { request } from "./backend.js";
import { language } from "./text.js";

/** How much of a file is searched for a variant's keys. It is as long as a variant can be. */
const SEARCHED_BYTES = 96 * 1024;

/** Whether it is meant as one, sound or not. UTF-16 has a zero beside each letter. @param {File} file */
export async function isVariant(file) {
  const text = (await file.slice(0, SEARCHED_BYTES).text()).replaceAll("\0", "");
  return /\.toml$/i.test(file.name) || /^[^\w\n\r#]*(game|format|title)["' \t]*=/im.test(text);
}

/** A refusal's message is in the page's language. @param {File} file */
export async function readVariant(file) {
  const query = new URLSearchParams({ name: file.name, lang: language() });
  const response = await request(`api/variant?${query}`, file);
  return (await response.json()).variant;
}
