import { remember } from "./storage.js";

class Refused extends Error {
  /** @param {{code: string, message?: string}} answer It may have details, such as a record's `move`. */
  constructor(answer) {
    super();
    Object.assign(this, answer);
  }
}

/** What the page talks to: its server, unless the site has put a worker here. */
export const host = {
  /** Whether there is a network on the way. */
  remote: true,
  fetch: (/** @type {string} */ path, /** @type {RequestInit} */ init) => fetch(path, init),
  connect: (/** @type {string} */ code) =>
    new WebSocket(new URL(`t/${code}/ws`, document.baseURI).href.replace("http", "ws")),
  /** The `href` of one of the page's paths, such as `t/CODE`. */
  address: (/** @type {string} */ path) => path,
  /** Show the way to get what this host lacks. @type {(ability?: string) => void} */
  explain() {},
};

/** How a password is asked for. `ask` gives whether the right one was typed. */
export const passwordPrompt = { ask: async () => false };

/** GET, or POST a file or JSON. Throws `Refused`, with the code `offline` when nothing answers.
 * Where the server wants its password, this asks for it and carries on, unless `prompt` is false.
 * @param {string} path @param {Blob | object} [body]
 * @param {{signal?: AbortSignal, prompt?: boolean, headers?: Record<string, string>}} [options] */
export async function request(path, body, { prompt = true, ...options } = {}) {
  try {
    return await send(path, body, options);
  } catch (/** @type {any} */ error) {
    if (error.code !== "needs_password" || !prompt || !(await passwordPrompt.ask())) throw error;
    return send(path, body, options).catch((again) => {
      throw again.code === "needs_password" ? new Refused({ code: "no_cookie" }) : again;
    });
  }
}

/** @param {string} path @param {Blob | object | undefined} body
 * @param {{signal?: AbortSignal, headers?: Record<string, string>}} options */
async function send(path, body, options) {
  const file = body instanceof Blob;
  const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
  const post = body && { method: "POST", headers, body: file ? body : JSON.stringify(body) };
  const response = await host.fetch(path, { ...options, ...post }).catch(() => {
    throw new Refused({ code: options.signal?.aborted ? "aborted" : "offline" });
  });
  if (response.ok) return response;
  throw new Refused(
    await response.json().catch(() => ({ code: response.status === 413 ? "too_big" : "offline" })),
  );
}

/** What the server offers, once the page has started. @type {import("./protocol.js").Offer} */
export let offer;

/** What the page has of each game. @type {Record<string, import("./game_interface.js").Game>} */
export let games;

/** Whether the host cannot do this. @param {string} ability */
export const lacks = (ability) => offer.lacks.includes(ability);

/** The games that a table can choose between. */
export const multiplayerGames = () =>
  Object.keys(offer.games).filter((game) => offer.games[game].players[1] > 1);

/** @param {typeof games} listed */
export async function loadOffer(listed) {
  games = listed;
  const { home, ...offered } = await (await request("api/games")).json();
  if (home) await (await import("./moving.js")).moveTo(home);
  else if (location.search.startsWith("?luggage=")) await (await import("./moving.js")).moveIn();
  offer = offered;
}

/** Go to another of the page's addresses, such as `replay`, or "" for home. @param {string} path */
export function go(path, state = {}, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", new URL(host.address(path), document.baseURI));
  dispatchEvent(new PopStateEvent("popstate"));
}

let opening = false;

/** Open a table as its host, and go there. A `lesson` starts by itself, and so does a game against a `bot`,
 * with so many `players` in all.
 * @param {{game: string, settings?: object, as?: "host" | "lesson" | "screen", bot?: string, players?: number}} wish */
export async function openTable({ game, settings, as, bot, players }) {
  // A second tap, while the first is on its way, would leave an empty table behind.
  if (opening) return;
  opening = true;
  try {
    const response = await request("api/tables", { game, settings, lesson: as === "lesson" });
    const { code, token } = await response.json();
    remember(`${as === "screen" ? "screen" : "person"}.${code}`, token);
    go(`t/${code}${as === "screen" ? "?screen" : ""}`, { bot, players });
  } finally {
    opening = false;
  }
}

/** Hand the player a file. @param {Blob} blob @param {string} name */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
