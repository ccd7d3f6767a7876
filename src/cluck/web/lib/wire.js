// The messages of wire.py, as types. The server leaves out a field that has its default value.

/**
 * @typedef {{name?: string, pawn: string, bot?: string | null}} Player
 * @typedef {"unknown" | "good" | "fair" | "slow" | "away"} Signal
 * @typedef {{name: string, pawn: string, device: number | null, bot: string | null, playing: boolean,
 *   signal: Signal, stand_in: boolean, missed: boolean, head_start_ms: number, yard: boolean,
 *   wins: number}} SeatInfo
 * @typedef {{id: number, kind: string, claim: number | null}} DeviceInfo
 * @typedef {{kind: string, seat: number, value: number}} Fact
 * @typedef {{outcome: {winners: number[], reason: string, scores: number[]}, facts: Fact[]}} Ending
 * @typedef {{code: string, phase: "lobby" | "playing" | "over", game: string, settings: any, number: number,
 *   host: number | null, seats: SeatInfo[], devices: DeviceInfo[], paused: boolean, locked: boolean,
 *   hints: boolean, lesson: boolean, ending: Ending | null}} TableInfo
 * @typedef {{left_ms: number, total_ms: number}} Clock
 * @typedef {{stage: string, clock?: Clock}} Pace
 * @typedef {{players: [number, number], bots: string[], default_bot: string, settings: any,
 *   presets: Record<string, any>, hints: boolean, lesson: boolean}} GameOffer
 * @typedef {{games: Record<string, GameOffer>, pawns: string[], max_name: number}} Offer
 */

/**
 * @template [V=any], [E=any], [P=Pace]
 * @typedef {{moment: string, views: V[], events: E[], pace: P, recap?: E[], coach?: string}} Play
 */

/**
 * @template [V=any], [E=any]
 * @typedef {{view: V, events: E[]}} Step
 */

/** @typedef {{game: string, settings: any, seats: Player[], steps: Step[], ending: Ending | null}} Replay */

export {};
