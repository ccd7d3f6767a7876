// What a game offers the page, as types. It has two modules: a small entry, `web/game.js` in the game's folder,
// which exports a `Game` as `game`; and its screen, a `GameModule`, which is loaded when the game is played.
//
// The shared page draws the top bar with its <h1>, rules and menu, the lobby, the notices (pause, lost
// connection, stand-in, watching) and the end screen. A game draws all else, and starts at <h2>.

/** @import { Description } from "./description.js" */
/** @import { Child } from "./dom.js" */
/** @import { Fields, GameOffer, Play, Player, Step, TableInfo } from "./protocol.js" */
/** @import { Hint, SeatInfo } from "protocol" */

/**
 * What the page must know of a game before it is played. A `label`, `note` or `title` is a text's key.
 * @typedef {object} Game
 * @property {() => Promise<GameModule>} screen
 * @property {() => Promise<import("../workshop/workbench.js").EditorModule>} [editor] Its controls in the workshop.
 * @property {string} [title] Where it is not `game.NAME`.
 * @property {string} [partOf] The game whose cover, rules, texts and drawings go with this one.
 * @property {boolean} [ownEnding] It stays on show in place of the shared end screen.
 * @property {boolean} [realTime] The server pings it every second, so a dead socket can be told sooner.
 * @property {(play: any) => number[]} [awaited] The seats that the game waits for, with no clock running.
 * @property {(seat: Partial<SeatInfo>) => Mark[]} [marks] The help that a seat has been granted.
 * @property {Kit} [kit] With one, it can be printed.
 * @property {{icon: string, label: string, note: string, settings: object}} [soloOption] A switch among the bots.
 * @property {{icon: string, colour: string, label: string, game: string}} [extraLesson] A button on the home page.
 */

/** @typedef {{icon: string, text: string}} Mark Something that everyone should know of a seat. */

/**
 * @typedef {object} Kit
 * @property {{name: string, icon: string, twoSided?: boolean}} [option] A switch in the print dialog. Its `name`
 *   is a field of `api/print`, and its texts are `table.print.NAME` and `table.print.NAME_note`.
 * @property {(settings: any) => boolean} [isChanged] Whether these settings change what the kit holds, as a
 *   variant does.
 */

/**
 * @typedef {object} GameModule
 * @property {string[]} [styles] From `styleSheets` in loading.js. They are loaded first and stay, so a game's
 *   classes carry its own prefix.
 * @property {() => Promise<void>} [prepare] Fetches whatever else it needs first.
 * @property {(root: HTMLElement, context: Context) => Screen} mount Called for each new game. `root` fills the
 *   window below the bar.
 * @property {(form: SettingsForm) => Child} [settingsForm] The game's part of the lobby.
 * @property {{label: string, open: (file: File, change: SettingsForm["change"]) => unknown}} [ownFile] Takes the
 *   files opened in the lobby that are not variants. `label` is the key of the button's text.
 * @property {(table: TableInfo, variant: any) => object} [goesWithVariant] The other settings that change when a
 *   variant is opened in the lobby, or removed (null).
 * @property {() => Promise<{drawStep: (step: ReplayStep) => Child}>} [loadReplay] `drawStep` shows a step of a
 *   finished game, with its secrets and a sentence on what has just happened. It goes in a box like `root`.
 * @property {(seat: Player, score: number, description: Description) => Child} [drawScore] For the end screen,
 *   in place of a plain egg.
 * @property {(seat: SeatInfo, grant: (help: Omit<Fields<"help">, "seat">) => void) => Child} [helpForm] What the
 *   host can grant a seat.
 * @property {(settings: any) => boolean} [needsQuickSignal] Whether a slow connection is worth a notice.
 */

/**
 * @typedef {object} Screen
 * @property {(play: any) => void} update Called from the socket's own event. A `play` with
 *   a `recap` is the first of a game or a connection. Show `t(play.coach)` with `coach` from game_widgets.js.
 * @property {(hint: Hint) => void} [hint] One that was asked for has come.
 * @property {(play: Play) => boolean} [holdsCoach] Whether `coach` must not be read out yet.
 * @property {() => boolean} [busy] Whether a move is still being shown. The end screen waits for it.
 * @property {() => void} refresh Draw again: the table, the connection or the language has changed.
 * @property {() => void} unmount Drop listeners and timers. A game stays mounted for two seconds after its
 *   end, so that its last move can be seen.
 */

/**
 * Its fields are always up to date: read them afresh.
 * @typedef {object} Context
 * @property {TableInfo} table The seats that are `playing` come first, numbered as in the views.
 * @property {Description} description The table's rules, in the page's language. A game that is `partOf` another
 *   gets that one's, as printed.
 * @property {number[]} seats This device's seats in the game: none for a watcher, several when shared.
 * @property {"person" | "screen"} kind A `screen` is read from a sofa.
 * @property {boolean} live False while the table is paused or out of reach.
 * @property {(seat: number, action: string, moment: string, ms?: number, once?: boolean) => Promise<string | null>} act
 *   Gives null, or the refusal's code. The page shows refusals, but for `late`, `beaten` and `repeated`.
 *   An action with `ms` or `once` is never sent again: a lost one gives `late`.
 * @property {(seat: number) => Promise<string | null>} askHint Where `table.hints`. It comes to `Screen.hint`.
 * @property {any[]} earlierEvents The public events from before the latest `recap`: none, until they are fetched.
 * @property {() => void} fetchEarlierEvents The screen is refreshed once they have come. It is cheap to call again.
 * @property {() => void} leave Leave a lesson, for the home page.
 */

/**
 * @typedef {object} SettingsForm
 * @property {TableInfo} table
 * @property {any} settings All of them, defaults included.
 * @property {Description} description What is in force: the variant, with the other settings on top. It has the
 *   variant of `settings`, but may trail the rest of them by a request.
 * @property {GameOffer} offer
 * @property {boolean} editable False for guests and screens, who get a short summary with no controls.
 * @property {(settings: object) => void} change Those that are left out stay as they are.
 * @property {() => void} refresh Draw the lobby again, for a form with state of its own.
 */

/** @typedef {{steps: Step[], at: number, seats: Player[], settings: any, description: Description}} ReplayStep */

export {};
