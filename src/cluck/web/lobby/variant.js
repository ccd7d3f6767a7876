// The lobby's part for variants: opening a file, and telling everyone what differs from the printed game.
/** @import { Description } from "../lib/description.js" */
/** @import { TableClient } from "../table/client.js" */

import { toast } from "../lib/announce.js";
import { icon } from "../lib/art.js";
import { button, pickFile } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { load, styleSheets } from "../lib/loading.js";
import { picture } from "../lib/picture.js";
import { refusal, t } from "../lib/text.js";
import { isVariant, readVariant } from "../lib/variant_file.js";

export const styles = styleSheets(import.meta.url, "./variant.css");

/** A TV cannot scroll. Past this many letters it shows names without their rules, and it stops at a number of them. */
const TV_LETTERS = 640;
const TV_ITEMS = 8;
/** What a line that an item may leave empty costs. */
const LINE_LETTERS = 45;

/** The change to the settings that puts a variant in force, or none. @param {TableClient} client @param {any} variant */
function withVariant({ game, table }, variant) {
  const sameGame = (variant?.game ?? table.game) === table.game;
  return { ...(sameGame && game?.goesWithVariant?.(table, variant)), variant };
}

/** A variant, or a file of the game's own kind. @param {TableClient} client @param {File} file */
export async function openFile(client, file) {
  try {
    const own = client.game?.ownFile;
    if (own && !(await isVariant(file))) {
      const { game } = client.table;
      return own.open(file, (settings) => client.ask("choose", { game, settings }));
    }
    const variant = await readVariant(file);
    const game = variant.game ?? client.table.game;
    const refused = await client.connection.send("choose", { game, settings: withVariant(client, variant) });
    if (refused) throw Object.assign(new Error(), { code: refused });
    toast(t("table.variant.opened", { title: variant.title || file.name }));
    document.querySelector(".game-setup")?.scrollIntoView();
  } catch (/** @type {any} */ error) {
    explain(client, error);
  }
}

/** @param {TableClient} client @param {{code: string, message: string}} problem */
function explain(client, { code, message }) {
  openDialog(
    () => t("table.variant.refused"),
    (close) => [
      String(code).startsWith("bad_") && message
        ? [h("p", {}, t("table.variant.why")), h("p", { class: "variant-fault" }, message)]
        : h("p", {}, refusal(code)),
      button({
        icon: "upload",
        label: t("table.replay.pick"),
        kind: "primary",
        onclick: () => {
          close();
          pickFile((next) => openFile(client, next));
        },
      }),
    ],
  );
}

/** What a host can do with the variant that is in force. @param {TableClient} client */
function variantButtons(client) {
  const { game, settings } = client.table;
  const remove = {
    icon: "trash",
    label: t("table.variant.remove"),
    onclick: () => client.ask("choose", { game, settings: withVariant(client, null) }),
  };
  return [
    button({ ...remove, onclick: () => confirmThen(t("table.variant.remove_sure"), remove) }),
    button({
      icon: "print",
      label: t("table.home.print"),
      onclick: async () => (await load(import("../dialogs/print.js"))).openPrintDialog({ game, settings }),
    }),
  ];
}

/** @param {Description["differences"]} all @param {boolean} tv */
function differences(all, tv) {
  const letters = all.reduce((sum, { name, text }) => sum + name.length + text.length + LINE_LETTERS, 0);
  const brief = tv && letters > TV_LETTERS;
  const shown = tv ? all.slice(0, TV_ITEMS) : all;
  return h(
    "ul",
    { class: ["differences plain", brief && "brief"] },
    shown.map((item) =>
      h(
        "li",
        { class: item.name && "named" },
        item.name || item.picture ? picture(item) : icon("star"),
        h(
          "p",
          {},
          item.name && h("b", {}, h("bdi", {}, item.name)),
          !(brief && item.name) && h("span", {}, item.text),
        ),
      ),
    ),
    shown.length < all.length && h("li", {}, t("table.variant.more", { count: all.length - shown.length })),
  );
}

/** What differs. The host has it folded, to keep the settings within reach.
 * @param {TableClient} client @param {boolean} editable */
export function variantSummary(client, editable) {
  const { description, kind } = client;
  const all = description?.differences ?? [];
  const list =
    description && (all.length ? differences(all, kind === "screen") : h("p", {}, t("table.variant.same")));
  if (!editable) return list;
  const title = h(
    "bdi",
    { class: "grow" },
    client.table.settings.variant.title || t("table.variant.untitled"),
  );
  const changes = description && h("small", {}, t("table.variant.changes", { count: all.length }));
  return [
    h("details", { class: "variant" }, h("summary", {}, title, changes, icon("down")), list),
    h("div", { class: "pair" }, variantButtons(client)),
  ];
}
