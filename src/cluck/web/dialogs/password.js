// The server's optional password. It answers with a cookie, so the page never keeps the password itself.
import { request } from "../lib/backend.js";
import { button, field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { refusal, t } from "../lib/text.js";

/** Requests that are refused together wait for one prompt. @type {Promise<boolean> | undefined} */
let asking;

/** Gives whether the right password was typed. */
export function askPassword() {
  asking ??= new Promise(openPrompt).finally(() => {
    asking = undefined;
  });
  return asking;
}

/** @param {(accepted: boolean) => void} settle */
function openPrompt(settle) {
  let problem = "";
  let busy = false;

  /** @param {any} event */
  async function onsubmit(event) {
    event.preventDefault();
    const input = event.target.querySelector("input");
    if (busy || !input.value) return input.focus();
    busy = true;
    problem = "";
    dialog.refresh();
    try {
      await request("api/login", { password: input.value });
      settle(true);
      dialog.close();
    } catch (/** @type {any} */ error) {
      busy = false;
      problem = error.code;
      dialog.refresh();
      input.focus();
      input.select();
    }
  }

  function form() {
    return h(
      "form",
      { class: "stack", method: "post", onsubmit },
      h("p", {}, t("table.password.about")),
      field(t("table.password"), {
        type: "password",
        autocomplete: "current-password",
        autofocus: true,
        enterkeyhint: "go",
        "aria-invalid": problem === "wrong_password" || null,
      }),
      problem && h("p", { class: "problem", role: "alert" }, refusal(problem)),
      button({ icon: "unlock", label: t("table.password.go"), kind: "go", type: "submit" }),
    );
  }

  const giveUp = () => settle(false);
  const dialog = openDialog(() => t("table.password.title"), form, giveUp);
}
