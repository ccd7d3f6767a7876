// What the backend sends and takes, as types. `npm run types` makes "protocol" from docs/protocol.schema.json.

/** @import * as Wire from "protocol" */

/**
 * @typedef {Omit<Wire.TableInfo, "settings"> & {settings: any}} TableInfo
 * @typedef {Extract<Wire.FromTable, {type: "play"}>} Play
 * @typedef {Extract<Wire.FromTable, {type: "log"}>} Log
 * @typedef {Extract<Wire.FromDevice, {id: number}>} Command
 * @typedef {Wire.FromTable | {type: "lost", code?: string}} Heard
 * @typedef {Pick<Partial<Wire.SeatInfo>, "name" | "bot"> & {pawn: Wire.SeatInfo["pawn"]}} Player
 */

/**
 * @template {Command["type"]} T
 * @typedef {Omit<Extract<Command, {type: T}>, "type" | "id">} Fields
 */

/**
 * @typedef {<T extends Command["type"]>(type: T, fields?: Fields<T>, once?: boolean) => Promise<string | null>} Send
 * @typedef {<T extends Command["type"]>(type: T, fields?: Fields<T>) => () => void} SendOnClick
 */

/**
 * The answers over HTTP, which the schema does not describe.
 * @typedef {{players: [number, number], entry: string, bots: string[], default_bot: string, settings: any,
 *   presets: Record<string, any>, hints: boolean, lesson: boolean}} GameOffer
 * @typedef {{games: Record<string, GameOffer>, pawns: Player["pawn"][], max_name: number,
 *   lacks: string[], can_share: boolean, invited_to: string}} Offer
 * @typedef {{view: any, events: any[], move: number}} Step
 * @typedef {{began: string | null, gaps_ms: number[], stand_in: boolean}} Times
 * @typedef {{game: string, settings: any, seats: Player[], steps: Step[], ending: Wire.Ending | null,
 *   times: Times | null}} Replay
 */

export {};
