// The lobby's panel for the game and its settings. The host changes them, and the others get a summary.
/** @import { TableClient } from "../table/client.js" */

import { art } from "../lib/art.js";
import { button, pickFile, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { gameChoice } from "../lib/game_choice.js";
import { coverOf, games, lacks, offer } from "../lib/games.js";
import { lazily, load } from "../lib/loading.js";
import { t } from "../lib/text.js";

const variantPart = lazily(() => import("./variant.js"));

/** A TV that is still host has nobody at it yet, and is read from afar. @param {TableClient} client */
export const canEdit = ({ isHost, kind, table }) => isHost && (kind === "person" || table.seats.length > 0);

/** @param {TableClient} client */
export function gameSetup(client) {
  const { game, settings, seats } = client.table;
  const editable = canEdit(client);
  const kitButton = games[game].kit && !lacks("printing") && printButton(client);
  const variant =
    settings.variant && variantPart(client.refresh)?.variantSummary(client, editable, kitButton);
  const ownSettings = h("div", { key: game, class: "own-settings stack" }, settingsForm(client, editable));
  if (!editable) return [gameHeading(client), variant, ownSettings];

  const chooseGame = (/** @type {string} */ chosen) => client.ask("choose", { game: chosen });
  const hasVariants = Boolean(games[game].editor);
  return [
    h("div", { class: "stack" }, gameChoice("game", game, chooseGame, seats.length), variant),
    ownSettings,
    h(
      "div",
      { class: "stack" },
      hintsToggle(client),
      questionsToggle(client),
      hasVariants && !lacks("workshop") && workshopButton(client),
      // A variant has this beside its title.
      !settings.variant && kitButton,
      hasVariants && openFileButton(client),
    ),
  ];
}

/** @param {TableClient} client */
function gameHeading({ table, kind }) {
  const { game } = table;
  const { variant } = table.settings;
  // A TV cannot scroll, and a variant's rules need the room.
  const showsCover = !variant || kind !== "screen";
  // The printed game's pitch would be untrue of a variant.
  const subtitle = variant
    ? h("p", { class: "variant-title" }, h("bdi", {}, variant.title || t("table.variant.untitled")))
    : h("p", {}, t(`table.pitch.${game}`));
  return h(
    "div",
    { class: "joining-top" },
    showsCover && art(coverOf(game)),
    h("div", {}, h("h2", {}, t(`game.${game}`)), subtitle),
  );
}

/** The game's own part. @param {TableClient} client @param {boolean} editable */
function settingsForm(client, editable) {
  const { table, description, refresh } = client;
  if (!description) return null;
  const { game, settings } = table;
  return client.game?.settingsForm?.({
    table,
    settings,
    description,
    offer: offer.games[game],
    editable,
    change: (changes) => client.ask("choose", { game, settings: changes }),
    refresh,
  });
}

/** @param {TableClient} client */
function workshopButton(client) {
  const { game, settings } = client.table;
  const onclick = async () => {
    const { startSideTrip } = await load(import("../table/side_trip.js"));
    startSideTrip(client, "lab", { table: { game, settings } });
  };
  return button({ icon: "lab", label: t("table.to_workshop"), onclick });
}

/** @param {TableClient} client */
function printButton({ table: { game, settings } }) {
  const onclick = async () => {
    const { openPrintDialog } = await load(import("../dialogs/print.js"));
    openPrintDialog({ game, settings });
  };
  return button({ icon: "print", label: t("table.home.print"), onclick });
}

/** @param {TableClient} client */
function openFileButton(client) {
  const open = async (/** @type {File} */ file) => {
    const { openFile } = await load(import("./variant.js"));
    openFile(client, file);
  };
  const label = t(client.game?.ownFile?.label ?? "table.variant.open");
  return button({ icon: "upload", label, kind: "quiet", onclick: () => pickFile(open) });
}

/** @param {TableClient} client */
export function hintsToggle(client) {
  if (!offer.games[client.table.game].hints) return null;
  return toggle({
    icon: "hint",
    label: t("table.hints"),
    note: t("table.hints_note"),
    checked: client.table.hints,
    onchange: (on) => client.ask("allow_hints", { on }),
  });
}

/** @param {TableClient} client */
export function questionsToggle(client) {
  return toggle({
    icon: "star",
    label: t("table.questions"),
    note: t("table.questions_note"),
    checked: Boolean(client.table.questions),
    onchange: (on) => client.ask("ask_questions", { on }),
  });
}
