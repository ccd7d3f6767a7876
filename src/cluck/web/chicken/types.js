// What the table sends of Chicken Chicken (games/chicken), and what the screen knows besides.

/** @import { Context } from "../lib/game_interface.js" */
/** @import { Clock, Play, SeatInfo } from "../lib/wire.js" */

/**
 * @typedef {{eggs: number, ostrich_eggs: number, hens: number, dogs: number, worms: number}} Yard
 * @typedef {{card: string, effect: string, yard: Yard, count: number}} Beat
 * @typedef {{beats: Beat[], count: number, slapper: number | null, said: number | null, right: boolean,
 *   challengers: number[], scores_before: number[], scores: number[]}} Result
 * @typedef {{seat: number | null, legal: string[], phase: string, round: number, farmer: number,
 *   scores: number[], top: string | null, number: number, cards_left: number, quacks: number,
 *   sealed: string | null, slapper: number | null, said: number | null, result: Result | null,
 *   bonus: string[], house_rules: string[], help: Beat | null}} View
 * @typedef {[seat: number, card: number, ms: number, headStart: number]} Reaction
 * @typedef {{stage: string, clock?: Clock, replay_at?: number, replay_paused?: boolean,
 *   photo_finish?: Reaction[], waiting_for?: number[]}} Pace
 * @typedef {{type: string} & Record<string, any>} GameEvent
 * @typedef {Play<View, GameEvent, Pace>} ChickenPlay
 */

/**
 * What has just happened, beyond what the view holds.
 * @typedef {object} Memory
 * @property {number[]} quacks An entry for each quack at the card on top.
 * @property {number[]} unquacked Who missed the duck that has just gone.
 * @property {Set<number>} hands This device's seats that have slapped.
 * @property {boolean} redealt
 * @property {boolean} armed Whether the cards stopped long enough ago for a press to be meant.
 * @property {number} countdown
 * @property {number} page Which of the rooster's numbers are on show.
 * @property {string[]} unseen The deck's bonus cards that this device has not met.
 * @property {string | null} firstSeen The card on top, where it is one of those.
 */

/**
 * All that one drawing of the screen is made from. `me` is null on a device with no seat, or several.
 * @typedef {Memory & {context: Context, play: ChickenPlay, stage: string, view: View, seats: SeatInfo[],
 *   me: number | null, shared: boolean}} ScreenState
 */

export {};
