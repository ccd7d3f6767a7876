// Tells a browser older than Chromium 94 or Safari 15 that it cannot play. It is no module, and is written
// in ES5, so that any browser can run it.
(function () {
  var chromium = /Chrome\/(\d+)/.exec(navigator.userAgent);
  // Safari does not always give its version. The 15th was the first with aspect-ratio.
  if (window.CSS && CSS.supports("aspect-ratio", "1") && !(chromium && Number(chromium[1]) < 94)) return;
  document.documentElement.setAttribute("data-too-old", "");

  /** Say it in the first of these languages that the server has. @param {readonly string[]} tags */
  function say(tags) {
    var language = (tags[0] || "en").split("-")[0].toLowerCase();
    var request = new XMLHttpRequest();
    request.open("GET", "locales/" + language + ".json");
    request.onload = function () {
      if (request.status !== 200) return tags.length && say(tags.slice(1));
      var message = document.createElement("p");
      message.className = "too-old";
      message.setAttribute("role", "alert");
      var texts = JSON.parse(request.responseText);
      // Only the static site has the first, and it needs a newer browser than a server's page does.
      message.textContent = texts["refusal.too_old"] || texts["table.too_old"];
      document.documentElement.lang = language;
      document.body.insertBefore(message, document.body.firstChild);
    };
    request.send();
  }
  say(navigator.languages || [navigator.language]);
})();
