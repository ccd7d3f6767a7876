// The texts, in the player's language. Those that every screen needs come as the page starts. The others come in
// parts, such as a game's or the workshop's, which are loaded again if the language changes.
import { requestJson } from "./backend.js";
import { recall } from "./storage.js";

/** Each under its own name, so that anyone can find theirs. */
export const LANGUAGES = { en: "English", fr: "Français", es: "Español", de: "Deutsch", it: "Italiano" };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_C}]/u;

/** @type {Record<string, string | {one: string, other: string}>} */
let catalogue = {};
/** @type {Set<string>} */
const loadedParts = new Set();

// These two are kept, since making them is slow.
/** @type {Intl.PluralRules} */
let plurals;
/** @type {Intl.NumberFormat} */
let numbers;

/** @type {Promise<void>} */
let loading = Promise.resolve();

export const language = () => document.documentElement.lang;

/** "de" for "de-CH". @param {string} tag */
const languageOf = (tag) => tag.split("-")[0];

/** One load at a time, or a part might come in the language that has just been left. @param {() => Promise<void>} load */
function inTurn(load) {
  loading = loading.then(load, load);
  return loading;
}

/** Load the language that was chosen on this device, or else the browser's. */
export const loadTexts = () => inTurn(loadLanguage);

/** Add a part of the texts: those in the files of this name. @param {string} part */
export const loadTextsOf = (part) => inTurn(() => loadPart(part));

async function loadLanguage() {
  const wanted = [recall("language", ""), ...navigator.languages.map(languageOf)];
  const chosen = wanted.find((each) => Object.keys(LANGUAGES).includes(each)) ?? "en";
  const paths = [`locales/${chosen}.json`];
  for (const part of loadedParts) paths.push(`locales/${chosen}/${part}.json`);
  const files = await Promise.all(paths.map((path) => requestJson(path)));
  catalogue = Object.assign({}, ...files);
  plurals = new Intl.PluralRules(chosen);
  numbers = new Intl.NumberFormat(chosen);
  document.documentElement.lang = chosen;
}

/** @param {string} part */
async function loadPart(part) {
  if (loadedParts.has(part)) return;
  const texts = await requestJson(`locales/${language()}/${part}.json`);
  Object.assign(catalogue, texts);
  loadedParts.add(part);
}

/** A name written from right to left keeps its own punctuation, and does not turn the sentence round it.
 * @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A field's limit or a keyboard's backspace may cut an emoji in two, and half of one is no text that a backend can
 * read. @param {string} typed */
export const wholeCharacters = (typed) => typed.replace(/\p{Cs}/gu, "");

/** @param {string} key */
export const hasText = (key) => key in catalogue;

/** The text with this key. @param {string} key @param {Record<string, string | number>} values `count` picks the plural. */
export function t(key, values = {}) {
  let text = catalogue[key];
  if (text === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  if (typeof text !== "string") {
    text = plurals.select(Number(values.count)) === "one" ? text.one : text.other;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : isolated(value);
  });
}

/** The page's language with the browser's region, for its order of day and month, and its clock. */
export function region() {
  return navigator.languages.find((tag) => languageOf(tag) === language()) ?? language();
}

/** "A, B and C". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language()).format(items);

/** Why the backend said no. @param {string} code */
export function refusal(code) {
  const key = `refusal.${code}`;
  return t(hasText(key) ? key : "refusal.unknown");
}
