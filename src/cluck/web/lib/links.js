// The page's addresses, out of whatever people type or paste.

/** More than any link has, even in quoted lines, and little enough to search at once. */
const LONGEST_TEXT = 10_000;

/** Where a link was broken into lines: a piece that ends like `end` goes on in a word that starts like `start`. */
const BROKEN_LINKS = [
  // Inside a table's code, or after a mark that no link ends with.
  { end: /\/\??t\/[a-z]{0,4}$|\/\S*[/?#&=]$/i, start: /^./ },
  // Before more of a path or a fragment.
  { end: /\//, start: /^[a-z]*\/(t|games|\d)|^[\w/]*[#&=][\w=&]|^\w+[#&=]$/i },
  // Inside a variant's data, which is in capitals.
  { end: /&z=\w*$/, start: /^[A-Z2-7]+\b/ },
  // Inside the key of a replay or an invitation, which has 32 digits.
  { end: /[#&]key=[\da-f]{0,31}$/, start: /^[\da-f]+\b/ },
];

/** Gives a table's code and perhaps a game's number, or else a page's name; and then the rest of the link.
 * The static site has its paths after a question mark. */
const PATH = /\/\??(?:t\/([a-z\d]+)(?:\/games\/(\d+))?|(replay|lab|playtest)\b)(?=(\S*))/gi;

/** The lengths, modulo 8, that Base32 never has. */
const IMPOSSIBLE_LENGTHS = [1, 3, 6];

/** The address that a link names, without its site or the sentence round it. @param {string} text */
export function readLink(text) {
  const whole = joinBrokenLinks(unescaped(text.slice(0, LONGEST_TEXT)));
  // The last that fits, since the site's name or a proxy's folder may look like a path of ours.
  const found = [...whole.matchAll(PATH)].pop();
  if (!found) return undefined;
  const [, code, number, page, rest] = found;
  const fragment = withValidLength(/#[\w=&%-]+/.exec(rest)?.[0] ?? "");
  if (page) return page.toLowerCase() + fragment;
  if (number) return `${readCode(code)}/games/${number}${fragment}`;
  const isForScreen = /[?&]screen\b/.test(rest);
  const invitation = fragment.startsWith("#invite=") ? fragment : "";
  return readCode(code) + (isForScreen ? "?screen" : "") + invitation;
}

/** The address of the table with this code, however it is spaced. @param {string} typed */
export function readCode(typed) {
  const code = unescaped(typed).replace(/[^a-z\d]/gi, "");
  return code && `t/${code.toUpperCase()}`;
}

/** Five letters with no vowel are no word, so they are surely meant as a table's code. @param {string} typed */
export const looksLikeCode = (typed) => /^t\/[^AEIOUY\d]{5}$/.test(readCode(typed));

/** Whether a link works only on the machine that runs Cluck. @param {string} link */
export const isLocal = (link) => /\/\/(localhost|127\.|\[::1\])/.test(link);

/** What to type, to reach the home page. @param {string} link To a table, or to the home page. */
export const addressToType = (link) => link.replace(/^http:\/\/|\/(t\/\w+)?$/g, "");

/** Without the escapes and invisible breaks that mail programs add, once or twice. Full-width letters, as from a
 * Japanese keyboard, become plain ones. @param {string} text */
function unescaped(text) {
  return text
    .replace(/%(25)+(?=[\da-f]{2})/gi, "%")
    .replace(/(%[\da-f]{2})+/gi, decodePercents)
    .replace(/&(amp;|#38;)+/gi, "&")
    .replace(/[\u00ad\u200b]/g, "")
    .normalize("NFKC");
}

/** Unlike `decodeURIComponent`, this never throws. @param {string} escaped */
function decodePercents(escaped) {
  return new URLSearchParams(`text=${escaped}`).get("text") ?? "";
}

/** The lines may be quoted with ">", and a text field has made spaces of their breaks. @param {string} text */
function joinBrokenLinks(text) {
  const words = [""];
  for (const word of text.split(/\s[\s>]*/)) {
    const last = words.length - 1;
    const goesOn = BROKEN_LINKS.some(({ end, start }) => start.test(word) && end.test(words[last]));
    if (goesOn) words[last] += word;
    else words.push(word);
  }
  return words.join(" ");
}

/** A word in capitals may have been joined to a variant's data. That does no harm, since the data marks its own end,
 * unless it makes a length that Base32 never has. @param {string} fragment */
function withValidLength(fragment) {
  const data = /&z=(\w+)$/.exec(fragment)?.[1] ?? "";
  return IMPOSSIBLE_LENGTHS.includes(data.length % 8) ? fragment.slice(0, -1) : fragment;
}
