// The backend is the program that runs the tables: a server, or on the static site a worker in this browser.
// Every request goes through here, and every table is reached through transport/, so no screen knows which it is.

/** A request that failed. It has all the fields of the backend's answer, such as a record's `move`. */
export class Refused extends Error {
  /** @param {{code: string, message?: string}} answer */
  constructor(answer) {
    super();
    Object.assign(this, answer);
  }
}

/** Devices at one address take turns in a server's queue for slow work. This name lasts as long as the page. */
const DEVICE = crypto.getRandomValues(new Uint32Array(2)).join("");

/** A server, unless the static site has put its worker here before the page starts. */
export const backend = {
  /** Whether the page must fetch its other parts by itself, ahead of their need. */
  fetchesAhead: true,
  /** @param {string} path @param {RequestInit} init */
  fetch(path, init) {
    return fetch(path, { ...init, headers: { ...init.headers, "Cluck-Device": DEVICE } });
  },
  /** The picture's text, for a photo that the browser cannot read. @param {Blob} file @returns {Promise<string>} */
  async shrinkHeif(file) {
    const { text } = await requestJson("api/photo", file);
    return text;
  },
  /** The `href` of one of the page's paths, such as `t/CODE`. @param {string} path */
  address(path) {
    return path;
  },
  /** The links to one of the page's paths that work on other devices too, the best first. A server knows which
   * addresses those can reach, where this page may be on `localhost`.
   * @param {string} path @returns {Promise<string[]>} */
  async linksTo(path) {
    const info = await requestJson(`${path}/info`);
    return info.links;
  },
  /** This device goes from a full table to the next, which the same invitation covers.
   * @type {(fromCode: string, toCode: string) => void} */
  carryInvitation() {},
  /** Show how to get what this backend lacks. @type {(ability?: string) => void} */
  explain() {},
};

/** How a password is asked for. `ask` gives whether the right one was typed. */
export const passwordPrompt = { ask: async () => false };

/** @typedef {{signal?: AbortSignal, headers?: Record<string, string>}} Options */

/** GET, or POST a file or JSON. Throws `Refused`, with the code `offline` when nothing answers.
 * Where the server wants its password, this asks for it and carries on, unless `prompt` is false.
 * @param {string} path @param {Blob | object} [body] @param {Options & {prompt?: boolean}} [options] */
export async function request(path, body, { prompt = true, ...options } = {}) {
  try {
    return await send(path, body, options);
  } catch (/** @type {any} */ error) {
    if (error.code !== "needs_password" || !prompt) throw error;
    const accepted = await passwordPrompt.ask();
    if (!accepted) throw error;
  }
  try {
    return await send(path, body, options);
  } catch (/** @type {any} */ error) {
    // The password was right, so the browser must have dropped the cookie.
    if (error.code === "needs_password") throw new Refused({ code: "no_cookie" });
    throw error;
  }
}

/** Like `request`, for an answer in JSON. @param {Parameters<typeof request>} args @returns {Promise<any>} */
export async function requestJson(...args) {
  const response = await request(...args);
  return response.json();
}

/** @param {string} path @param {Blob | object | undefined} body @param {Options} options */
async function send(path, body, options) {
  const response = await backend.fetch(path, { ...options, ...postOptions(body) }).catch(() => {
    throw new Refused({ code: options.signal?.aborted ? "aborted" : "offline" });
  });
  if (response.ok) return response;
  // An answer that is not JSON comes from a proxy.
  const proxyRefusal = { code: response.status === 413 ? "too_big" : "offline" };
  throw new Refused(await response.json().catch(() => proxyRefusal));
}

/** @param {Blob | object | undefined} body @returns {RequestInit} */
function postOptions(body) {
  if (!body) return {};
  if (body instanceof Blob) {
    return { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body };
  }
  return { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
}
