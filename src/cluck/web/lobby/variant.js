// The lobby's part for variants: opening a file, and telling everyone what differs from the printed game.
/** @import { Description } from "../lib/description.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { TableClient } from "../table/client.js" */

import { toast } from "../lib/announce.js";
import { icon } from "../lib/art.js";
import { button, pickFile } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { styleSheets } from "../lib/loading.js";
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
  const isOfAnotherGame = variant?.game && variant.game !== table.game;
  if (isOfAnotherGame) return { variant };
  return { ...game?.goesWithVariant?.(table, variant), variant };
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
    if (refused) return explain(client, { code: refused });
    toast(t("table.variant.opened", { title: variant.title || file.name }));
    document.querySelector(".game-setup")?.scrollIntoView();
  } catch (/** @type {any} */ error) {
    explain(client, error);
  }
}

/** @param {TableClient} client @param {{code: string, message?: string}} problem */
function explain(client, { code, message }) {
  const hasOwnMessage = String(code).startsWith("bad_") && message;
  const reason = () => {
    if (!hasOwnMessage) return h("p", {}, refusal(code));
    return [h("p", {}, t("table.variant.why")), h("p", { class: "variant-fault" }, message)];
  };
  const pickAnother = () => {
    dialog.close();
    pickFile((file) => openFile(client, file));
  };
  const dialog = openDialog(
    () => t("table.variant.refused"),
    () => [
      reason(),
      button({ icon: "upload", label: t("table.replay.pick"), kind: "primary", onclick: pickAnother }),
    ],
  );
}

/** What differs from the printed game. The host has it folded, to keep the settings within reach.
 * @param {TableClient} client @param {boolean} editable @param {Child} printButton */
export function variantSummary(client, editable, printButton) {
  const { description, table } = client;
  const list = description && differenceList(description.differences, client.kind === "screen");
  if (!editable) return list;
  const title = h("bdi", { class: "grow" }, table.settings.variant.title || t("table.variant.untitled"));
  const changes =
    description && h("small", {}, t("table.variant.changes", { count: description.differences.length }));
  return [
    h("details", { class: "variant" }, h("summary", {}, title, changes, icon("down")), list),
    h("div", { class: "pair" }, removeButton(client), printButton),
  ];
}

/** @param {TableClient} client */
function removeButton(client) {
  const { game } = client.table;
  const remove = {
    icon: "trash",
    label: t("table.variant.remove"),
    onclick: () => client.ask("choose", { game, settings: withVariant(client, null) }),
  };
  return button({ ...remove, onclick: () => confirmThen(t("table.variant.remove_sure"), remove) });
}

/** @param {Description["differences"]} differences @param {boolean} onTv */
function differenceList(differences, onTv) {
  if (!differences.length) return h("p", {}, t("table.variant.same"));
  let letters = 0;
  for (const { name, text } of differences) letters += name.length + text.length + LINE_LETTERS;
  const isBrief = onTv && letters > TV_LETTERS;
  const shown = onTv ? differences.slice(0, TV_ITEMS) : differences;
  const leftOut = differences.length - shown.length;
  return h(
    "ul",
    { class: ["differences plain", isBrief && "brief"] },
    shown.map((item) => difference(item, isBrief)),
    leftOut > 0 && h("li", {}, t("table.variant.more", { count: leftOut })),
  );
}

/** @param {Description["differences"][number]} item @param {boolean} isBrief Whether a name is enough. */
function difference(item, isBrief) {
  const image = item.name || item.picture ? picture(item) : icon("star");
  const name = item.name && h("b", {}, h("bdi", {}, item.name));
  const text = isBrief && item.name ? null : h("span", {}, item.text);
  return h("li", { class: item.name && "named" }, image, h("p", {}, name, text));
}
