// The page's addresses, out of whatever people type or paste.

/** More than any link has, and little enough to search at once. */
const LONGEST = 10_000;

/** Full-width letters, as from a Japanese keyboard, become plain ones. @param {string} text */
const plain = (text) =>
  text
    .replace(/(%[\da-f]{2})+/gi, (escaped) => `${new URLSearchParams(`_=${escaped}`).get("_")}`)
    .normalize("NFKC");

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
  const [, code, number, page, rest] = [...plain(text.slice(0, LONGEST)).matchAll(path)].pop() ?? [];
  const fragment = /#[\w=&%-]+/.exec(rest)?.[0] ?? "";
  if (number) return `${readCode(code)}/games/${number}${fragment}`;
  if (code) return readCode(code) + (/[?&]screen\b/.test(rest) ? "?screen" : "");
  return page && page.toLowerCase() + fragment;
}

/** Whether a link works only on the machine that runs Cluck. @param {string} link */
export const isLocal = (link) => /\/\/(localhost|127\.|\[::1\])/.test(link);

/** What to type, to reach the home page. @param {string} link To a table, or to the home page. */
export const site = (link) => link.replace(/^http:\/\/|\/(t\/\w+)?$/g, "");
