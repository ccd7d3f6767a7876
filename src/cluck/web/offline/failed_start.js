// Says what to do when the page's scripts do not load. The build puts this inside index.html, with `TEXTS` before
// it, since whatever stops those scripts would stop a file of its own.
{
  /** By language, and then by key. @type {Record<string, Record<string, string>>} */
  const texts = /** @type {any} */ (self).TEXTS;

  /** The key of the text that names the cause. @param {string} script Its address. */
  const diagnose = async (script) => {
    if (location.protocol === "file:") return "site.failed.file";
    const response = await fetch(script).catch(() => undefined);
    const mistyped = response?.ok && !/(java|ecma)script/i.test(response.headers.get("Content-Type") ?? "");
    return mistyped ? "site.failed.media_type" : "site.failed.download";
  };

  /** @param {Event} event */
  const explain = async ({ target }) => {
    if (!(target instanceof HTMLScriptElement) || target.type !== "module") return;
    removeEventListener("error", explain, true);
    const key = await diagnose(target.src);
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
    const language = wanted.find((each) => each in texts) ?? "en";
    const message = /** @type {HTMLElement} */ (document.getElementById("site-failed"));
    message.lang = language;
    message.textContent = texts[language][key];
    message.setAttribute("role", "alert");
    message.hidden = false;
  };

  // An element's error does not bubble.
  addEventListener("error", explain, true);
}
