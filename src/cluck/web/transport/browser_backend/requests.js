// The page's requests and its guests', answered by Python in a worker.
import { showProgress } from "../../offline/status.js";
import { slowPython, tablesPython } from "./backend.js";
import { Unavailable } from "./python.js";
import { askToPersist } from "./saving.js";
import { contents } from "./site_contents.js";

/** The page can be used while these last, so they show no progress bar. */
const IN_THE_BACKGROUND = ["api/history", "api/real_games", "api/report", "api/print"];
const UNAVAILABLE = 503;

/** Like `fetch`. Anything but a route that needs Python is a file.
 * @param {string} address @param {RequestInit} init */
export async function fetchFromPython(address, init) {
  const route = findRoute(init.method ?? "GET", address);
  if (!route) return fetch(address, init);

  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const asking = ask(route, body, "", init.signal);
  const reply = await (IN_THE_BACKGROUND.includes(route.path) ? asking : showProgress(route.python, asking));
  if (route.path.startsWith("api/workshop/") && reply.status !== UNAVAILABLE) {
    // Figures will be wanted next, and there will be a draft to keep.
    slowPython.warmUp();
    askToPersist();
  }
  return new Response(reply.body, { status: reply.status, headers: { "Content-Type": reply.type } });
}

/** A guest gets no file, and Python refuses it whatever is not its own.
 * @param {string} invitedTo A table's code. @param {string} method @param {string} address @param {Uint8Array} body */
export async function answerGuest(invitedTo, method, address, body) {
  const route = findRoute(method, address);
  const reply = route?.forGuests ? await ask(route, body, invitedTo) : refusal(403, "not_invited");
  return { reply, slow: route?.python === slowPython };
}

/** @param {string} method @param {string} address */
export function findRoute(method, address) {
  const [path, query] = address.split("?");
  for (const [index, route] of contents.routes.entries()) {
    if (route.fixed || route.method !== method) continue;
    const match = new RegExp(route.pattern).exec(path);
    if (!match) continue;
    const fields = { ...Object.fromEntries(new URLSearchParams(query)), ...match.groups };
    const python = route.slow ? slowPython : tablesPython;
    return { index, path, fields, python, forGuests: route.forGuests };
  }
  return undefined;
}

/** @param {NonNullable<ReturnType<typeof findRoute>>} route @param {Uint8Array} body @param {string} invitedTo
 * @param {AbortSignal | null} [signal] */
async function ask({ python, index, fields }, body, invitedTo, signal) {
  try {
    return await python.ask("request", [index, JSON.stringify(fields), body, invitedTo], signal);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return refusal(UNAVAILABLE, error.message);
  }
}

/** @param {number} status @param {string} code @returns {import("./python.js").Reply} */
function refusal(status, code) {
  return { status, type: "application/json", body: new TextEncoder().encode(JSON.stringify({ code })) };
}
