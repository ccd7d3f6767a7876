import { request } from "./api.js";
import { recall } from "./storage.js";

/** Each under its own name, so that anyone can find theirs. */
export const LANGUAGES = { en: "English", fr: "Français", es: "Español", de: "Deutsch", it: "Italiano" };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_C}]/u;

/** @type {Record<string, string | {one: string, other: string}>} */
let catalogue = {};
// Kept, since making them is slow.
/** @type {Intl.PluralRules} */
let plurals;
/** @type {Intl.NumberFormat} */
let numbers;

/** @type {Set<string>} */
const parts = new Set();

/** @param {string} part @param {string} lang */
const askFor = (part, lang) => request("api/texts", { part, lang });

export const language = () => document.documentElement.lang;

/** @type {Promise<void>} */
let loading = Promise.resolve();

/** One load at a time, or a part might come in the language that has just been left. @param {() => Promise<void>} load */
function inTurn(load) {
  loading = loading.then(load, load);
  return loading;
}

/** Load the language that was chosen on this device, or else the browser's. */
export const loadTexts = () => inTurn(loadLanguage);

async function loadLanguage() {
  const wanted = [recall("language", ""), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const chosen = wanted.find((each) => Object.keys(LANGUAGES).includes(each)) ?? "en";
  const answers = [request(`locales/${chosen}.json`), ...[...parts].map((part) => askFor(part, chosen))];
  catalogue = Object.assign({}, ...(await Promise.all(answers.map(async (each) => (await each).json()))));
  plurals = new Intl.PluralRules(chosen);
  numbers = new Intl.NumberFormat(chosen);
  document.documentElement.lang = chosen;
}

/** Add the texts whose keys start with this word, which a first visit does without. @param {string} part */
export const loadTextsOf = (part) => inTurn(() => loadPart(part));

/** @param {string} part */
async function loadPart(part) {
  if (parts.has(part)) return;
  const texts = await (await askFor(part, language())).json();
  Object.assign(catalogue, texts);
  parts.add(part);
}

/** A name written from right to left keeps its own punctuation, and does not turn the sentence round it.
 * @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** @param {string} key */
export const hasText = (key) => key in catalogue;

/** @param {string} key @param {Record<string, string | number>} values `count` picks the plural. */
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

/** For a region's own order of day and month, and its clock, where the browser has the page's language. */
export const region = () => navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();

/** "A, B and C". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language()).format(items);

/** Why the server said no. @param {string} code */
export const refusal = (code) => t(hasText(`refusal.${code}`) ? `refusal.${code}` : "refusal.unknown");
