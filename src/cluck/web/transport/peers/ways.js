// The ways to a table in a browser, for a lobby to show: its link, a QR code of that, and where to type its code.
/** @import { Invitation } from "../transport.js" */
import { backend } from "../../lib/backend.js";
import { lazily } from "../../lib/loading.js";
import { fragmentFor } from "./invitations.js";

const LIBRARY = new URL("../../../../libraries/uqr.js", import.meta.url).href;
const qrLibrary = lazily(() => import(LIBRARY));

export const TIPS = ["site.tip.open", "site.tip.wifi", "site.tip.network", "site.tip.contacts"];

let drawn = { link: "", qr: "" };

/** @param {string} code @param {string} secret @param {() => void} refresh Called once the QR code can be drawn.
 * @returns {Invitation["ways"]} */
export function waysTo(code, secret, refresh) {
  const link = new URL(backend.address(`t/${code}${fragmentFor(secret)}`), document.baseURI).href;
  const library = qrLibrary(refresh);
  if (!library) return [];
  if (drawn.link !== link) {
    const svg = library.renderSVG(link, { border: 4, pixelSize: 1 });
    drawn = { link, qr: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  }
  // The home page would do too, but it fetches Python.
  const address = new URL("join", document.baseURI).href.replace(/^https?:\/\//, "");
  return [{ ...drawn, address }];
}
