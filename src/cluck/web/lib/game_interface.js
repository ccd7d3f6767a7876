// What a game's folder offers the page, as types. `GAME/screen.js` is a `GameModule`, loaded on demand.
// The trainer is `chicken/trainer.js`, which has only `styles` and `mount`. The lab is a `PageModule`.
//
// The shell draws the top bar with its <h1>, rules and menu, the lobby, the notices (pause, lost
// connection, stand-in, watching) and the end screen. A game draws all else, and starts at <h2>.

/** @import { Child } from "./dom.js" */
/** @import { GameOffer, Play, Player, Step, TableInfo } from "./wire.js" */

/**
 * @typedef {object} GameModule
 * @property {string[]} styles Stylesheets under `static/`. They are loaded first and stay, so a game's
 *   classes carry its own prefix.
 * @property {(root: HTMLElement, context: Context) => Screen} mount Called for each new game. `root`
 *   fills the window below the bar and is a size container: lay out with `@container`, `cqw` and `cqh`.
 * @property {(form: SettingsForm) => Child} settingsForm The game's part of the lobby.
 * @property {(replay: ReplayStep) => Child} drawStep A step of a finished game, with its secrets shown and
 *   a sentence on what has just happened. It goes in a size container too.
 */

/**
 * @typedef {object} Screen
 * @property {(play: Play<any, any, any>) => void} update Called from the socket's own event. A `play` with
 *   a `recap` is the first of a game or a connection. Show `t(play.coach)` with `coach` from game_widgets.js.
 * @property {(hint: {moment: string, action: string}) => void} [hint] One that was asked for has come.
 * @property {() => void} refresh Draw again: the table, the connection or the language has changed.
 * @property {() => void} unmount Drop listeners and timers. A game stays mounted for two seconds after its
 *   end, so that its last move can be seen.
 */

/**
 * Its fields are always up to date: read them afresh.
 * @typedef {object} Context
 * @property {TableInfo} table The seats that are `playing` come first, numbered as in the views.
 * @property {number[]} seats This device's seats in the game: none for a watcher, several when shared.
 * @property {"person" | "screen"} kind A `screen` is read from a sofa.
 * @property {boolean} live False while the table is paused or out of reach.
 * @property {(seat: number, action: string, moment: string, ms?: number) => Promise<string | null>} act
 *   Gives null, or the refusal's code. The shell shows refusals, but for `late`, `beaten` and `repeated`.
 *   A slap, or any action with `ms`, is never sent again: a lost one gives `late`.
 * @property {(seat: number) => Promise<string | null>} askHint Where `table.hints`. It comes to `Screen.hint`.
 * @property {() => void} leave Leave a lesson or the trainer, for the home page.
 */

/**
 * @typedef {object} SettingsForm
 * @property {TableInfo} table
 * @property {any} settings All of them, defaults included.
 * @property {GameOffer} offer
 * @property {boolean} editable False for guests and screens, who get a short summary with no controls.
 * @property {(settings: object) => void} change Those that are left out stay as they are.
 * @property {() => void} refresh Draw the lobby again, for a form with state of its own.
 */

/** @typedef {{steps: Step[], at: number, seats: Player[], settings: any}} ReplayStep */

/**
 * A page of its own, drawn into <main> below the bar, with its own <h1>.
 * @typedef {{styles?: string[], mount: (root: HTMLElement) => {refresh: () => void, unmount?: () => void}}} PageModule
 */

export {};
