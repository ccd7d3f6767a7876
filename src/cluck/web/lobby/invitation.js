// How others get to the table: its code, its link and its QR code.
/** @import { TableClient } from "../table/client.js" */
import { toast } from "../lib/announce.js";
import { requestJson } from "../lib/backend.js";
import { copy } from "../lib/clipboard.js";
import { button, choice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { lacking } from "../lib/frame.js";
import { lacks, offer } from "../lib/games.js";
import { addressToType, isLocal } from "../lib/links.js";
import { load } from "../lib/loading.js";
import { t } from "../lib/text.js";

/** The table's link by each of the server's addresses, and the index of the one on show.
 * `far` is the one among them that leads through the server's tunnel. `version` is that of the links last asked for.
 * @typedef {{all: string[], far?: string, chosen: number, version?: number}} Links */

/** @type {WeakMap<TableClient, Links>} */
const knownLinks = new WeakMap();

/** The server knows which addresses phones can reach, where this page may be on `localhost`. @param {TableClient} client */
function linksOf(client) {
  const links = knownLinks.get(client) ?? { all: [], chosen: 0 };
  knownLinks.set(client, links);
  if (links.version !== client.linksVersion && client.online) fetchLinks(client, links);
  return links;
}

/** @param {TableClient} client @param {Links} links */
async function fetchLinks(client, links) {
  const version = client.linksVersion;
  links.version = version;
  try {
    const info = await requestJson(`t/${client.code}/info`);
    if (links.version !== version) return;
    if (String(info.links) !== String(links.all)) links.chosen = 0;
    links.all = info.links;
    links.far = info.far_link;
  } catch {
    links.version = undefined;
    return;
  }
  client.refresh();
}

/** @param {TableClient} client */
function chosenLink(client) {
  const { all, chosen } = linksOf(client);
  return all[chosen] ?? "";
}

/** The tunnel's link is too long to type, so this is one for the same network, if any. @param {TableClient} client */
function linkToType(client) {
  const { all, far } = linksOf(client);
  const candidates = [chosenLink(client), ...all];
  return candidates.find((link) => link !== far) ?? "";
}

/** @param {TableClient} client */
export function invitation(client) {
  if (lacks("devices")) return h("section", { class: "invitation panel" }, lacking("devices"));
  const link = chosenLink(client);
  const copyLink = () => toast(copy(link) ? t("table.invite.copied") : link);
  // It is no link: on this device that would open the table again, and the new tab would take the seat.
  const address = h("b", { class: "address" }, breakableAddress(linkToType(client)));
  return h(
    "section",
    { class: "invitation panel" },
    qrCode(client),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("table.invite.scan")),
      !offer.invited_to && h("p", {}, t("table.invite.type"), " ", address),
      codeLetters(client.code),
      client.tunnelLost && h("p", { class: "problem" }, t("table.far.lost")),
    ),
    h(
      "div",
      { class: "pair" },
      client.kind === "person" && button({ icon: "link", label: t("table.invite.copy"), onclick: copyLink }),
      !offer.invited_to &&
        button({ icon: "hint", label: t("table.invite.trouble"), onclick: () => openTrouble(client) }),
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
  if (lacks("devices")) return null;
  return h(
    "section",
    { class: "side-invitation", "aria-label": t("table.invite") },
    qrCode(client),
    codeLetters(client.code),
    h("p", { class: "address" }, breakableAddress(linkToType(client))),
  );
}

/** On a narrow phone, the port goes to the next line whole. @param {string} link */
function breakableAddress(link) {
  const nameAndPort = addressToType(link).split(/(?=:\d+$)/);
  return nameAndPort.flatMap((part) => [h("wbr"), part]);
}

/** @param {TableClient} client */
function qrCode(client) {
  // A browser fetches a picture again only if its address changes.
  const version = client.linksVersion ? `&version=${client.linksVersion}` : "";
  const src = `t/${client.code}/qr.svg?link=${linksOf(client).chosen}${version}`;
  return h("img", { class: "qr", src, alt: t("table.qr") });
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
  openDialog(
    () => t("table.invite.trouble"),
    () => [troubleTips(client), otherAddresses(client)],
  );
}

/** @param {TableClient} client */
function troubleTips(client) {
  const tips = ["wifi", "guest", "firewall", "far"];
  if (isLocal(chosenLink(client))) tips.unshift("local");
  const items = tips.map((tip) => h("li", {}, t(`table.trouble.${tip}`)));
  return h("ol", { class: "stack" }, items);
}

/** @param {TableClient} client */
function otherAddresses(client) {
  const links = linksOf(client);
  if (links.all.length < 2) return null;
  const labelOf = (/** @type {string} */ link) =>
    link === links.far ? t("table.far.link") : addressToType(link);
  const addresses = choice({
    name: "address",
    label: t("table.trouble.address"),
    options: links.all.map((link, index) => ({ value: index, label: labelOf(link) })),
    value: links.chosen,
    onchange(index) {
      links.chosen = index;
      client.refresh();
    },
  });
  return [addresses, qrCode(client)];
}
