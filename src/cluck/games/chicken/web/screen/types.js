// What the table sends of Chicken Chicken (games/chicken), and what the screen knows besides.

/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Play } from "../../../../web/lib/protocol.js" */
/** @import { Card, Cast } from "./cast.js" */
/** @import { SeatInfo } from "protocol" */

/**
 * @typedef {import("protocol").ChickenView} View
 * @typedef {Omit<import("protocol").Beat, "counters"> & {counters?: Counters}} Beat
 * @typedef {any[][]} Counters Pairs of a counter and how many it has.
 * @typedef {number[]} Reaction Seat, card, ms and head start. json2ts cannot read a tuple's `prefixItems`.
 * @typedef {Omit<import("protocol").ChickenPace, "photo_finish"> & {photo_finish?: Reaction[]}} Pace
 * @typedef {Omit<Extract<Play, {views: View[]}>, "pace"> & {pace: Pace}} ChickenPlay
 * @typedef {ChickenPlay["events"][number]} GameEvent
 */

/**
 * What has just happened, beyond what the view holds.
 * @typedef {object} Memory
 * @property {number[]} quacks An entry for each quack at the card on top.
 * @property {number[]} unquacked Who missed their quack at the card that has just gone.
 * @property {Set<number>} hands This device's seats that have slapped.
 * @property {string} turnAfter In calm mode, the moment at which this device's Head Farmer waited. That
 *   press also turns the next card, once everyone has waited.
 * @property {boolean} redealt
 * @property {boolean} armed Whether the cards stopped long enough ago for a press to be meant.
 * @property {number} countdown
 * @property {number} page Which of the number pad's pages is on show.
 * @property {string} typed The count that is being typed.
 */

/**
 * All that one drawing of the screen is made from. `me` is null on a device with no seat, or several.
 * `newCards` are those to introduce now.
 * @typedef {Memory & Parts & {context: Context, play: ChickenPlay, stage: Pace["stage"], view: View, seats: SeatInfo[],
 *   cast: Cast, top: Card | undefined, newCards: Card[], me: number | null, shared: boolean}} ScreenState
 */

/**
 * Those that this table needs, once they have loaded.
 * @typedef {{zones?: typeof import("./zones.js"), introductions?: typeof import("./introductions.js"),
 *   pad?: typeof import("./number_pad.js")}} Parts
 */

export {};
