// What the table sends of Chicken Chicken, and what the screen is drawn from.

/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Play } from "../../../../web/lib/protocol.js" */
/** @import { Card, Cast } from "../cards/cast.js" */
/** @import { Memory } from "./recent_events.js" */
/** @import { SeatInfo } from "protocol" */

/**
 * @typedef {import("protocol").ChickenView} View
 * @typedef {Omit<import("protocol").Beat, "counters"> & {counters?: Counters}} Beat One card, and the yard after it.
 * @typedef {any[][]} Counters Pairs of a counter and how many it has.
 * @typedef {number[]} Reaction Seat, card, ms and head start. json2ts cannot read a tuple's `prefixItems`.
 * @typedef {Omit<import("protocol").ChickenPace, "photo_finish"> & {photo_finish?: Reaction[]}} Pace
 * @typedef {Pace["stage"]} Stage
 * @typedef {Omit<Extract<Play, {views: View[]}>, "pace"> & {pace: Pace}} ChickenPlay
 * @typedef {ChickenPlay["events"][number]} GameEvent
 */

/**
 * @typedef {object} Situation
 * @property {Context} context
 * @property {ChickenPlay} play
 * @property {Stage} stage
 * @property {View} view This device's first.
 * @property {SeatInfo[]} seats Those in the game.
 * @property {number | null} me Null on a device with no seat, or with several.
 * @property {boolean} shared Whether this device has several seats.
 * @property {Cast} cast
 * @property {Card | undefined} top
 * @property {Card[]} newCards Those to introduce now.
 */

/**
 * The modules that only some tables need, once they have loaded.
 * @typedef {object} LateParts
 * @property {typeof import("../seats/zones.js")} [zones]
 * @property {typeof import("../cards/introductions.js")} [introductions]
 * @property {typeof import("../controls/number_pad.js")} [pad]
 */

/** @typedef {Situation & Memory & LateParts} ScreenState All that one drawing of the screen is made from. */

export {};
