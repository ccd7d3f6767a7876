// "Invite someone far away", on the server's own machine. The server opens a tunnel, and this shows its link.
/** @import { TableClient } from "../table/client.js" */
import { complain, toast } from "../lib/announce.js";
import { art } from "../lib/art.js";
import { request, requestJson } from "../lib/backend.js";
import { copy } from "../lib/clipboard.js";
import { button, field } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { refusal, t } from "../lib/text.js";

/** Why there is no link. Where cloudflared is missing, it says how to get it on this system.
 * @typedef {{code: string, message?: string, command?: string, downloads?: string}} Failure */

/** @param {TableClient} client */
export function openFarAway(client) {
  let link = "";
  /** @type {Failure | undefined} */
  let failure;

  async function share() {
    link = "";
    failure = undefined;
    dialog.refresh();
    try {
      const shared = await requestJson(`t/${client.code}/share`, {});
      link = shared.link;
      client.tunnelLost = false;
    } catch (/** @type {any} */ error) {
      failure = error;
    }
    dialog.refresh();
  }

  /** @param {() => void} close */
  function body(close) {
    const retry = button({ icon: "again", label: t("table.retry"), kind: "primary", onclick: share });
    if (failure) return [explanation(failure), retry];
    if (!link) return opening();
    if (client.tunnelLost) return [problem(t("table.far.lost")), retry];
    return linkToSend(link, close);
  }

  const dialog = openDialog(() => t("table.far.invite"), body);
  share();
}

function opening() {
  return [
    art("props/egg", { class: "message-art" }),
    h("p", { role: "status" }, t("table.far.opening")),
    h("small", {}, t("table.far.privacy")),
  ];
}

/** @param {string} link @param {() => void} close */
function linkToSend(link, close) {
  const copyLink = () => toast(copy(link) ? t("table.invite.copied") : link);
  const stop = {
    icon: "close",
    label: t("table.far.stop"),
    onclick: () => request("api/stop_sharing", {}).then(close, complain),
  };
  const confirmStop = () => confirmThen(t("table.far.stop_sure"), stop, t("table.far.stop_note"));
  return [
    h("p", { role: "status" }, t("table.far.send")),
    textToCopy(t("table.far.link"), link),
    button({ icon: "link", label: t("table.invite.copy"), kind: "primary", onclick: copyLink }),
    h("small", {}, t("table.far.privacy")),
    button({ ...stop, onclick: confirmStop }),
  ];
}

/** @param {Failure} failure */
function explanation({ code, message, command, downloads }) {
  const reason = problem(refusal(code));
  if (code === "tunnel_failed") return [reason, h("small", { class: "cause", lang: "en" }, message)];
  if (code !== "no_cloudflared") return reason;
  return [
    h("p", { role: "alert" }, refusal(code)),
    command && textToCopy(t("table.far.command"), command),
    h("a", { href: downloads, target: "_blank", rel: "noreferrer" }, t("table.far.download")),
    h("p", {}, t("table.far.installed")),
  ];
}

/** @param {string} text */
const problem = (text) => h("p", { class: "problem", role: "alert" }, text);

/** @param {string} label @param {string} value */
function textToCopy(label, value) {
  return field(label, {
    readonly: true,
    value,
    onfocus: (/** @type {any} */ event) => event.target.select(),
  });
}
