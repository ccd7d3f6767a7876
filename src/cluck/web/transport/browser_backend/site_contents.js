// What the site's build has written into index.html.

/**
 * @typedef {{method: string, pattern: string, slow: boolean, fixed: boolean, forGuests: boolean}} Route
 * @typedef {{host: string, port: number, path: string, secure: boolean, version: string}} Signalling `version` is
 *   that of PeerJS.
 * @type {{routes: Route[], runtimeBytes: number, wheel: string, signalling: Signalling | null, ice: RTCIceServer[]}}
 */
export const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
