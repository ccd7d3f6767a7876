// The Kitchen's view and events, as types. See view.py and events.py.

/**
 * @typedef {{space: number, eggs: number, shown: boolean, card: string | null,
 *   chicken: boolean | null}} PlayerView
 * @typedef {{seat: number | null, legal: string[], phase: string, turn: number, turns: number,
 *   players: PlayerView[], board: string[], eggs_to_win: number, bathroom_redraw: boolean}} View
 * @typedef {{type: "dealt", seat: number, card: string}
 *   | {type: "reshuffled"}
 *   | {type: "turn_began", seat: number, number: number}
 *   | {type: "redrew", seat: number}
 *   | {type: "moved", seat: number, die: number, start: number, end: number, room: string, egg: boolean}
 *   | {type: "swapped", seat: number, other: number}
 *   | {type: "showed", seat: number, card: string, discarded: boolean}
 *   | {type: "accused", by: number, seat: number, card: string, chicken: boolean, lost: boolean}
 *   | {type: "declined", seat: number, phase: string}
 *   | {type: "won", seat: number}} Event
 * @typedef {import("../lib/wire.js").Play<View, Event>} Play
 */

export {};
