// The box that takes a table's code as people type it, or a pasted link.
import { toast } from "../lib/announce.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { lacks } from "../lib/games.js";
import { looksLikeCode, readCode, readLink } from "../lib/links.js";
import { go } from "../lib/navigation.js";
import { t } from "../lib/text.js";

/** Where no other device can join, the box is only for links to the workshop. */
export function codeForm() {
  const label = t(lacks("devices") ? "site.link" : "table.code");
  const action = t(lacks("devices") ? "site.open" : "table.join");
  return h(
    "form",
    { class: "code-form", onsubmit },
    h("input", {
      name: "code",
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "go",
    }),
    button({ icon: "carry_on", label: action, kind: "primary", type: "submit" }),
  );
}

/** @param {any} event */
function onsubmit(event) {
  event.preventDefault();
  const input = event.target.elements.code;
  const address = addressIn(input.value);
  if (address) return go(address);
  if (input.value.trim() && lacks("devices")) toast(t("lobby.not_a_link"));
  input.focus();
}

/** @param {string} typed */
function addressIn(typed) {
  const linked = readLink(typed);
  if (linked) return linked;
  const mayBeCode = !lacks("devices") || looksLikeCode(typed);
  return mayBeCode ? readCode(typed) : "";
}
