// Cards that are turned by hand have no pace in the settings. The host's device keeps the one that was set, so that
// it comes back with the clock.
import { offer } from "../../../../web/lib/games.js";
import { recall, remember } from "../../../../web/lib/storage.js";

/** @typedef {{code: string, settings: any}} Table */
/** `clock_ms` is the last pace that was set, and `by_hand` whether cards were turned by hand before calm mode came on.
 * @typedef {{code: string, clock_ms: number, by_hand: boolean}} Kept */

/** @param {Table} table @returns {Kept} */
function kept({ code, settings }) {
  const { settings: usual, presets } = offer.games.chicken;
  const atFirst = { code, clock_ms: usual.pace_ms ?? presets.classic.pace_ms, by_hand: false };
  const stored = recall("pace", atFirst);
  const known = stored.code === code ? stored : atFirst;
  return { ...known, clock_ms: settings.pace_ms ?? known.clock_ms };
}

/** Note the pace that the clock is to come back with. @param {Table} table @param {number} clock_ms */
export const keepPace = (table, clock_ms) => remember("pace", { ...kept(table), clock_ms });

/** The change to the settings when turning by hand is switched. @param {Table} table @param {boolean} on */
export function switchByHand(table, on) {
  const before = kept(table);
  remember("pace", { ...before, by_hand: false });
  return { pace_ms: on ? null : before.clock_ms };
}

/** The change that goes with calm mode. It stops the clock, and leaves the pace as it found it.
 * @param {Table} table @param {boolean} on */
export function switchCalm(table, on) {
  const { house_rules, pace_ms } = table.settings;
  if (on === house_rules.includes("calm")) return {};
  const before = kept(table);
  const byHand = pace_ms === null;
  if (on) {
    remember("pace", { ...before, by_hand: byHand });
    return { pace_ms: null };
  }
  const staysByHand = byHand && before.by_hand;
  return { pace_ms: staysByHand ? null : before.clock_ms };
}

/** A calm variant stops the clock as the switch does, and taking it away brings the pace back.
 * @param {Table} table @param {{house_rules?: string[]} | null} variant */
export function paceForVariant(table, variant) {
  const willBeCalm = isCalm(variant);
  if (willBeCalm === isCalm(table.settings.variant)) return {};
  return switchCalm(table, willBeCalm);
}

/** @param {{house_rules?: string[]} | null} variant */
const isCalm = (variant) => Boolean(variant?.house_rules?.includes("calm"));
