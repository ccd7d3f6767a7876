// How others get to the table: its code, its link and its QR code.
/** @import { Visit } from "./visit.js" */
import { toast } from "../kit/announce.js";
import { request } from "../kit/api.js";
import { button, choice } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";

/** @type {WeakSet<Visit>} */
const asked = new WeakSet();

/** The server knows which address phones can reach, where this page may be on `localhost`. @param {Visit} visit */
function linkOf(visit) {
  if (!asked.has(visit) && visit.online) {
    asked.add(visit);
    request(`t/${visit.code}/info`).then(
      async (response) => {
        visit.addresses.links = (await response.json()).links;
        visit.refresh();
      },
      () => asked.delete(visit),
    );
  }
  return visit.addresses.links[visit.addresses.chosen] ?? "";
}

/** What to type, to reach the home page. @param {string} link */
const site = (link) => link.replace(/^http:\/\/|\/t\/\w+$/g, "");

/** On a narrow phone, the port goes to the next line whole. @param {string} link */
const address = (link) =>
  site(link)
    .split(/(?=:\d+$)/)
    .flatMap((part) => [h("wbr"), part]);

/** @param {Visit} visit */
const qr = ({ code, addresses }) =>
  h("img", { class: "qr", src: `t/${code}/qr.svg?link=${addresses.chosen}`, alt: t("table.qr") });

/** @param {Visit} visit */
const letters = ({ code }) =>
  h(
    "p",
    {
      class: "code",
      role: "img",
      "aria-label": `${t("table.code")}: ${[...code].join(" ")}`,
      translate: "no",
    },
    [...code].map((letter) => h("b", {}, letter)),
  );

/** @param {Visit} visit */
export function invitation(visit) {
  const link = linkOf(visit);
  return h(
    "section",
    { class: "invitation panel" },
    qr(visit),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("table.invite.scan")),
      h(
        "p",
        {},
        t("table.invite.type"),
        " ",
        h("a", { class: "address", href: link || null, target: "_blank" }, address(link)),
      ),
      letters(visit),
    ),
    h(
      "div",
      { class: "pair" },
      visit.kind === "person" &&
        button({ icon: "link", label: t("table.invite.copy"), onclick: () => copy(link) }),
      button({ icon: "hint", label: t("table.invite.trouble"), onclick: () => openTrouble(visit) }),
    ),
  );
}

/** Beside the game on a TV, for latecomers. @param {Visit} visit */
export const signpost = (visit) =>
  h(
    "section",
    { class: "signpost", "aria-label": t("table.invite") },
    qr(visit),
    letters(visit),
    h("p", { class: "address" }, address(linkOf(visit))),
  );

/** Plain HTTP has no clipboard API, but it has the older way. @param {string} link */
async function copy(link) {
  const put = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", link);
  };
  document.addEventListener("copy", put);
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ));
  document.removeEventListener("copy", put);
  toast(copied ? t("table.invite.copied") : link);
}

/** @param {Visit} visit */
function openTrouble(visit) {
  const { addresses } = visit;
  const onchange = (/** @type {number} */ chosen) => Object.assign(addresses, { chosen }) && visit.refresh();
  openDialog(
    () => t("table.invite.trouble"),
    () => [
      h(
        "ol",
        { class: "stack" },
        /\/\/(localhost|127\.|\[::1\])/.test(linkOf(visit)) && h("li", {}, t("table.trouble.local")),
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
        qr(visit),
      ],
    ],
  );
}
