// How others get to the table: its code, its link and its QR code. The table's transport says what they are.
/** @import { TableClient } from "../table/client.js" */
/** @import { Invitation } from "../transport/transport.js" */
import { toast } from "../lib/announce.js";
import { copy } from "../lib/clipboard.js";
import { button, choice } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { lacking } from "../lib/frame.js";
import { lacks, offer } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { t } from "../lib/text.js";

/** @typedef {Invitation["ways"][number]} Way */

/** The index of the way that was picked, and the links that it was picked from.
 * @type {WeakMap<TableClient, {index: number, among: string}>} */
const picked = new WeakMap();

/** @param {Way[]} ways */
const linksOf = (ways) => String(ways.map(({ link }) => link));

/** With the way that is on show, once there is one. @param {TableClient} client @returns {Invitation & {way?: Way}} */
function invitationOf(client) {
  const details = client.transport.invitation(client);
  const pick = picked.get(client);
  const index = pick?.among === linksOf(details.ways) ? pick.index : 0;
  return { ...details, way: details.ways[index] };
}

/** @param {TableClient} client */
export function invitation(client) {
  if (lacks("devices")) return h("section", { class: "invitation panel" }, lacking("devices"));
  const { way, tips, advice, problem, begin } = invitationOf(client);
  if (begin) {
    const invite = button({ icon: "qr", label: t("site.invite.begin"), kind: "primary", onclick: begin });
    return h("section", { class: "invitation unopened panel" }, invite);
  }
  const problemLine = problem && h("p", { class: "problem", role: "status" }, t(problem));
  if (problem && !way) return h("section", { class: "invitation unopened panel" }, problemLine);

  const link = way?.link ?? "";
  const copyLink = () => toast(copy(link) ? t("table.invite.copied") : link);
  // It is no link: on this device that would open the table again, and the new tab would take the seat.
  const address = h("b", { class: "address" }, breakableAddress(way));
  const showTrouble = () => openTrouble(client);
  return h(
    "section",
    { class: "invitation panel" },
    qrCode(way),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("table.invite.scan")),
      !offer.invited_to && h("p", {}, t("table.invite.type"), " ", address),
      codeLetters(client.code),
      client.tunnelLost && h("p", { class: "problem" }, t("table.far.lost")),
      problemLine || (advice && h("p", {}, t(advice))),
    ),
    h(
      "div",
      { class: "pair" },
      client.kind === "person" && button({ icon: "link", label: t("table.invite.copy"), onclick: copyLink }),
      tips.length > 0 && button({ icon: "hint", label: t("table.invite.trouble"), onclick: showTrouble }),
      offer.can_share && farAwayButton(client),
    ),
  );
}

/** @param {TableClient} client */
function farAwayButton(client) {
  const onclick = async () => {
    const { openFarAway } = await load(import("./far_away.js"));
    openFarAway(client);
  };
  return button({ icon: "people", label: t("table.far.invite"), onclick });
}

/** On a TV, for latecomers: in the bar during a game, and under the winners. @param {TableClient} client */
export function sideInvitation(client) {
  const way = !lacks("devices") && invitationOf(client).way;
  if (!way) return null;
  return h(
    "section",
    { class: "side-invitation", "aria-label": t("table.invite") },
    qrCode(way),
    codeLetters(client.code),
    h("p", { class: "address" }, breakableAddress(way)),
  );
}

/** Nothing, where the link cannot be changed. @param {TableClient} client */
export function newLinkButton(client) {
  const renew = !lacks("devices") && invitationOf(client).renew;
  if (!renew) return null;
  const label = t("site.invite.renew");
  const onclick = async () => {
    await renew();
    toast(t("site.invite.renewed"));
  };
  const confirm = () =>
    confirmThen(t("site.invite.renew_sure"), { icon: "again", label, onclick }, t("site.invite.renew_note"));
  return button({ icon: "again", label, onclick: confirm });
}

/** On a narrow phone, the port or a folder goes to the next line whole. @param {Way} [way] */
function breakableAddress(way) {
  const parts = (way?.address ?? "").split(/(?=:\d+$|\/)/);
  return parts.flatMap((part) => [h("wbr"), part]);
}

/** It keeps its place while it is on its way. @param {Way} [way] */
function qrCode(way) {
  if (!way) return h("div", { class: "qr" });
  return h("img", { class: "qr", src: way.qr, alt: t("table.qr") });
}

/** @param {string} code */
function codeLetters(code) {
  const letters = [...code];
  const spelledOut = `${t("table.code")}: ${letters.join(" ")}`;
  return h(
    "p",
    { class: "code", container: true, role: "img", "aria-label": spelledOut, translate: "no" },
    letters.map((letter) => h("b", {}, letter)),
  );
}

/** What to try when a phone cannot connect. @param {TableClient} client */
function openTrouble(client) {
  const tips = () => invitationOf(client).tips.map((tip) => h("li", {}, t(tip)));
  openDialog(
    () => t("table.invite.trouble"),
    () => [h("ol", { class: "stack" }, tips()), otherAddresses(client), newLinkButton(client)],
  );
}

/** @param {TableClient} client */
function otherAddresses(client) {
  const { ways, way } = invitationOf(client);
  if (!way || ways.length < 2) return null;
  const addresses = choice({
    name: "address",
    label: t("table.trouble.address"),
    options: ways.map(({ label, address }, index) => ({ value: index, label: label ? t(label) : address })),
    value: ways.indexOf(way),
    onchange(index) {
      picked.set(client, { index, among: linksOf(ways) });
      client.refresh();
    },
  });
  return [addresses, qrCode(way)];
}
