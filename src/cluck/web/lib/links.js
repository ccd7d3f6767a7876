// The page's addresses, out of whatever people type or paste.

/** More than any link has, even in quoted lines, and little enough to search at once. */
const LONGEST = 10_000;

/** Without the escapes that mail programs add, once or twice. Full-width letters, as from a Japanese keyboard,
 * become plain ones. @param {string} text */
const plain = (text) =>
  text
    .replace(/%(25)+(?=[\da-f]{2})/gi, "%")
    .replace(/(%[\da-f]{2})+/gi, (escaped) => `${new URLSearchParams(`_=${escaped}`).get("_")}`)
    .replace(/&(amp;|#38;)+/gi, "&")
    .replace(/[\u00ad\u200b]/g, "")
    .normalize("NFKC");

/** A link that ends like the first of a pair goes on in a word that starts like the second. */
const BROKEN_LINKS = [
  // Inside a table's code, or after a mark that no link ends with.
  [/\/\??t\/[a-z]{0,4}$|\/\S*[/?#&=]$/i, /^./],
  // Before more of a path or a fragment.
  [/\//, /^[a-z]*\/(t|games|\d)|^[\w/]*[#&=][\w=&]|^\w+[#&=]$/i],
  // Inside a variant's data, which is in capitals.
  [/&z=\w*$/, /^[A-Z2-7]+\b/],
  // Inside a replay's key, which has 32 digits.
  [/#key=[\da-f]{0,31}$/, /^[\da-f]+\b/],
];

/** Join the lines that a link was broken into, quoted or not. A text field has made spaces of the line breaks.
 * @param {string} text */
function unwrap(text) {
  const words = [""];
  for (const word of text.split(/\s[\s>]*/)) {
    const last = words.length - 1;
    if (BROKEN_LINKS.some(([end, start]) => start.test(word) && end.test(words[last]))) words[last] += word;
    else words.push(word);
  }
  return words.join(" ");
}

/** A word in capitals may have been joined to a variant's data. That does no harm, since the data marks its own end,
 * unless it makes a length that Base32 never has. @param {string} fragment */
const withValidLength = (fragment) =>
  fragment.replace(/&z=(\w+)$/, (field, data) =>
    [1, 3, 6].includes(data.length % 8) ? field.slice(0, -1) : field,
  );

/** Five letters with no vowel: no word, so surely meant as a table's code. @param {string} typed */
export const looksLikeCode = (typed) => /^t\/[^AEIOUY\d]{5}$/.test(readCode(typed));

/** The address of the table with this code, however it is spaced. @param {string} typed */
export function readCode(typed) {
  const code = plain(typed).replace(/[^a-z\d]/gi, "");
  return code && `t/${code.toUpperCase()}`;
}

/** The address that a link names, without its site or the sentence round it. @param {string} text */
export function readLink(text) {
  // The last that fits: the site's name, or a proxy's folder, may look like one of these.
  // The static site has them after a question mark.
  const path = /\/\??(?:t\/([a-z\d]+)(?:\/games\/(\d+))?|(replay|lab)\b)(?=(\S*))/gi;
  const [, code, number, page, rest] = [...unwrap(plain(text.slice(0, LONGEST))).matchAll(path)].pop() ?? [];
  const fragment = withValidLength(/#[\w=&%-]+/.exec(rest)?.[0] ?? "");
  if (number) return `${readCode(code)}/games/${number}${fragment}`;
  if (code) return readCode(code) + (/[?&]screen\b/.test(rest) ? "?screen" : "");
  return page && page.toLowerCase() + fragment;
}

/** Whether a link works only on the machine that runs Cluck. @param {string} link */
export const isLocal = (link) => /\/\/(localhost|127\.|\[::1\])/.test(link);

/** What to type, to reach the home page. @param {string} link To a table, or to the home page. */
export const site = (link) => link.replace(/^http:\/\/|\/(t\/\w+)?$/g, "");
