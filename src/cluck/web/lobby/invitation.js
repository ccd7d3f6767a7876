// How others get to the table: its code, its link and its QR code.
/** @import { TableClient } from "../table/client.js" */
import { toast } from "../lib/announce.js";
import { request } from "../lib/backend.js";
import { copy } from "../lib/clipboard.js";
import { button, choice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { lacking } from "../lib/frame.js";
import { lacks } from "../lib/games.js";
import { isLocal, site } from "../lib/links.js";
import { t } from "../lib/text.js";

/** The server knows which address phones can reach, where this page may be on `localhost`. @param {TableClient} client */
function linkOf(client) {
  const { addresses } = client;
  if (!addresses.asked && client.online) {
    addresses.asked = true;
    request(`t/${client.code}/info`).then(
      async (response) =>
        Object.assign(addresses, { links: (await response.json()).links }) && client.refresh(),
      () => Object.assign(addresses, { asked: false }),
    );
  }
  return addresses.links[addresses.chosen] ?? "";
}

/** On a narrow phone, the port goes to the next line whole. @param {string} link */
const address = (link) =>
  site(link)
    .split(/(?=:\d+$)/)
    .flatMap((part) => [h("wbr"), part]);

/** @param {TableClient} client */
const qr = ({ code, addresses }) =>
  h("img", { class: "qr", src: `t/${code}/qr.svg?link=${addresses.chosen}`, alt: t("table.qr") });

/** @param {TableClient} client */
const letters = ({ code }) =>
  h(
    "p",
    {
      class: "code",
      container: true,
      role: "img",
      "aria-label": `${t("table.code")}: ${[...code].join(" ")}`,
      translate: "no",
    },
    [...code].map((letter) => h("b", {}, letter)),
  );

/** @param {TableClient} client */
export function invitation(client) {
  if (lacks("devices")) return h("section", { class: "invitation panel" }, lacking("devices"));
  const link = linkOf(client);
  return h(
    "section",
    { class: "invitation panel" },
    qr(client),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("table.invite.scan")),
      // No link: on this device it would open the table again, and that tab would take the seat.
      h("p", {}, t("table.invite.type"), " ", h("b", { class: "address" }, address(link))),
      letters(client),
    ),
    h(
      "div",
      { class: "pair" },
      client.kind === "person" &&
        button({ icon: "link", label: t("table.invite.copy"), onclick: () => copyLink(link) }),
      button({ icon: "hint", label: t("table.invite.trouble"), onclick: () => openTrouble(client) }),
    ),
  );
}

/** On a TV, for latecomers: in the bar during a game, and under the winners. @param {TableClient} client */
export const sideInvitation = (client) =>
  !lacks("devices") &&
  h(
    "section",
    { class: "side-invitation", "aria-label": t("table.invite") },
    qr(client),
    letters(client),
    h("p", { class: "address" }, address(linkOf(client))),
  );

/** @param {string} link */
const copyLink = (link) => toast(copy(link) ? t("table.invite.copied") : link);

/** @param {TableClient} client */
function openTrouble(client) {
  const { addresses } = client;
  const onchange = (/** @type {number} */ chosen) => Object.assign(addresses, { chosen }) && client.refresh();
  openDialog(
    () => t("table.invite.trouble"),
    () => [
      h(
        "ol",
        { class: "stack" },
        isLocal(linkOf(client)) && h("li", {}, t("table.trouble.local")),
        ["wifi", "guest", "firewall", "far"].map((tip) => h("li", {}, t(`table.trouble.${tip}`))),
      ),
      addresses.links.length > 1 && [
        choice({
          name: "address",
          label: t("table.trouble.address"),
          options: addresses.links.map((link, value) => ({ value, label: site(link) })),
          value: addresses.chosen,
          onchange,
        }),
        qr(client),
      ],
    ],
  );
}
