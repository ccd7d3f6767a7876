// The page's requests, answered by Python in a worker.
import { showProgress } from "../../offline/status.js";
import { slowPython, tablesPython } from "./backend.js";
import { Unavailable } from "./python.js";
import { askToPersist } from "./saving.js";
import { contents } from "./site_contents.js";

/** The page makes these by itself, and can be used meanwhile, so they show no progress bar. */
const IN_THE_BACKGROUND = ["api/history", "api/real_games", "api/report"];

/** Like `fetch`. Anything but a route that needs Python is a file.
 * @param {string} address @param {RequestInit} init */
export async function fetchFromPython(address, init) {
  const [path, query] = address.split("?");
  const route = findRoute(init.method ?? "GET", path);
  if (!route) return fetch(address, init);

  const fields = { ...Object.fromEntries(new URLSearchParams(query)), ...route.placeholders };
  const body = new Uint8Array(await new Response(init.body).arrayBuffer());
  const python = route.slow ? slowPython : tablesPython;
  try {
    const asking = python.ask("request", [route.index, JSON.stringify(fields), body], init.signal);
    const reply = await (IN_THE_BACKGROUND.includes(path) ? asking : showProgress(python, asking));
    if (path.startsWith("api/workshop/")) {
      // Figures will be wanted next, and there will be a draft to keep.
      slowPython.warmUp();
      askToPersist();
    }
    return new Response(reply.body, { status: reply.status, headers: { "Content-Type": reply.type } });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return new Response(JSON.stringify({ code: error.message }), { status: 503 });
  }
}

/** @param {string} method @param {string} path */
function findRoute(method, path) {
  for (const [index, route] of contents.routes.entries()) {
    if (route.fixed || route.method !== method) continue;
    const match = new RegExp(route.pattern).exec(path);
    if (match) return { index, slow: route.slow, placeholders: match.groups };
  }
  return undefined;
}
