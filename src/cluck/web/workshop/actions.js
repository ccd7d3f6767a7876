// What can be done with a variant that is ready: Play, Print, Share and Save.
/** @import { Variant } from "./drafts.js" */
import { complain, toast } from "../lib/announce.js";
import { go, openTable } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { load } from "../lib/loading.js";
import { refusal, t } from "../lib/text.js";
import { botButtons } from "../shell/home.js";
import { openShare } from "../shell/share.js";
import { isPrinted } from "./drafts.js";
import { saveFile, writeLink } from "./exchange.js";

/** @typedef {NonNullable<ReturnType<typeof import("../shell/side_trip.js").stayAtTable>>} Trip */

/** A table's or a kit's. @param {Variant} variant */
export const rulesOf = (variant) => ({
  game: variant.game,
  settings: { variant: isPrinted(variant) ? null : variant },
});

/** @param {Variant} variant @param {number} players In a game with bots. */
export function play(variant, players) {
  /** @param {string} [bot] */
  const open = (bot) => openTable({ ...rulesOf(variant), bot, players }).catch(complain);
  openDialog(
    () => t("table.home.opponents"),
    () => [
      button({
        icon: "people",
        label: t("table.home.host"),
        kind: "primary",
        big: true,
        onclick: () => open(),
      }),
      botButtons(variant.game, open),
    ],
  );
}

/** @param {Variant} variant @param {Trip} trip */
export async function bringBack(variant, { send, address }) {
  const refused = await send("choose", rulesOf(variant));
  if (refused) return toast(refusal(refused));
  // The table may still be showing the end of its last game.
  await send("stop");
  go(address);
}

/** @param {Variant} variant */
export const print = async (variant) =>
  (await load(import("../shell/print.js"))).openPrintDialog(rulesOf(variant));

/** @param {Variant} variant */
export async function save(variant) {
  await saveFile(variant);
  toast(t("workshop.saved"));
}

/** @param {Variant} variant */
export async function share(variant) {
  const fragment = await writeLink(variant);
  if (fragment)
    return openShare({ path: "lab", fragment, label: "workshop.share.link", about: "workshop.share.about" });
  openDialog(
    () => t("workshop.share"),
    (close) => [
      h("p", {}, t("workshop.share.too_large")),
      button({
        icon: "download",
        label: t("workshop.save"),
        kind: "primary",
        onclick: () => save(variant).then(close, complain),
      }),
    ],
  );
}
