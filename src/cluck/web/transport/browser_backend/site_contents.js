// What the site's build has written into index.html.

/**
 * @typedef {{method: string, pattern: string, slow: boolean, fixed: boolean}} Route
 * @type {{routes: Route[], runtimeBytes: number, wheel: string}}
 */
export const contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
