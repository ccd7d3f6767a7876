// What can be done with a variant that is ready: Play, Rules, Print, Share and Save.
/** @import { Playtest } from "../lib/navigation.js" */
/** @import { Draft, Variant } from "./drafts.js" */

import { openShare } from "../dialogs/share.js";
import { openShareFile } from "../dialogs/share_file.js";
import { complain, toast } from "../lib/announce.js";
import { button } from "../lib/controls.js";
import { closeDialogs, openDialog } from "../lib/dialog.js";
import { botButtons } from "../lib/game_choice.js";
import { games } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { go, openTable } from "../lib/navigation.js";
import { refusal, t } from "../lib/text.js";
import { isPrintedGame } from "./drafts.js";
import { saveFile, writeFile, writeLink } from "./import_export.js";

/** A visit from a table, whose seat is kept meanwhile. `table` is as it was when the visit began.
 * @typedef {NonNullable<ReturnType<typeof import("../table/side_trip.js").stayAtTable>>
 *   & {table?: {game: string, settings: object}}} Trip */

/** @param {Variant} variant */
function rulesOf(variant) {
  return { game: variant.game, settings: { variant: isPrintedGame(variant) ? null : variant } };
}

/** The rules, with the settings that go with them at a table. @param {Variant} variant @param {Trip} [trip] */
async function tableRules(variant, trip) {
  const { game, settings } = rulesOf(variant);
  const importEditor = games[game].editor;
  if (!importEditor) return { game, settings };
  const { tableSettings } = await load(importEditor());
  const table = trip?.table?.game === game ? { code: trip.code, settings: trip.table.settings } : undefined;
  return { game, settings: { ...settings, ...tableSettings?.(variant, table) } };
}

/** @param {Variant} variant
 * @param {{players?: number, playtest?: Playtest}} table `players` is for a game with bots. */
export function play(variant, table) {
  /** @param {string} [bot] */
  async function open(bot) {
    const rules = await tableRules(variant);
    await openTable({ ...rules, ...table, bot }).catch(complain);
  }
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
export async function bringToTable(variant, trip) {
  const { send, address } = trip;
  const refused = await send("choose", await tableRules(variant, trip));
  if (refused) {
    toast(refusal(refused));
    return;
  }
  // The table may still be showing the end of its last game.
  await send("stop");
  go(address);
}

/** @param {Variant} variant */
export async function showRules(variant) {
  const { openRules } = await load(import("../dialogs/rules.js"));
  await openRules(variant.game, { variant });
}

/** @param {Variant} variant */
export async function print(variant) {
  const { openPrintDialog } = await load(import("../dialogs/print.js"));
  openPrintDialog(rulesOf(variant));
}

/** @param {Variant} variant @param {Draft} draft */
export async function save(variant, draft) {
  await saveFile(variant, draft.source);
  toast(t("workshop.saved"));
}

/** @param {Variant} variant @param {Draft} draft */
export async function share(variant, draft) {
  const fragment = await writeLink(variant);
  const forPlaytesting = button({
    icon: "people",
    label: t("playtest.share"),
    async onclick() {
      const { openHandingOut } = await load(import("./playtests/handing_out.js"));
      closeDialogs();
      openHandingOut(variant, draft);
    },
  });
  if (fragment) {
    const texts = {
      title: "workshop.share.title",
      label: "workshop.share.link",
      about: "workshop.share.about",
    };
    openShare({ path: "lab", fragment, ...texts, more: forPlaytesting });
    return;
  }
  const file = await writeFile(variant, draft.source);
  openShareFile(file, () => t("workshop.share.too_large"), forPlaytesting);
}
