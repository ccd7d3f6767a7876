// This device's side of a table: what it knows, and what it can ask for.
/** @import { Heard, Play, Send, TableInfo } from "../lib/protocol.js" */

import { toast } from "../lib/announce.js";
import { games, offer } from "../lib/games.js";
import { forgetTable } from "../lib/history.js";
import { go } from "../lib/navigation.js";
import { recall, remember } from "../lib/storage.js";
import { refusal } from "../lib/text.js";
import { connect } from "../transport/connection.js";

/** The game's own screen shows what came of these. */
const SILENT_REFUSALS = ["late", "beaten", "repeated"];
/** A second tap, while the first is on its way, means the same and is not sent. */
const ONE_AT_A_TIME = [
  "start",
  "stop",
  "redeal",
  "stand",
  "give_seat",
  "decline",
  "take_back",
  "let_go",
  "hand_over",
  "dismiss",
];
/** As long as the table waits before it lets one player call a bot for another. */
const STALL_MS = 30_000;
/** Someone who leaves waits no longer than this for the table to hear of it. */
const PARTING_MS = 1500;

export class TableClient {
  /** Unset until the table has first been heard from. */
  table = /** @type {TableInfo} */ (/** @type {unknown} */ (undefined));
  /** The table's game, once it has loaded. @type {import("../lib/game_interface.js").GameModule | undefined} */
  game;
  /** Its rules in words, once they have come. @type {import("../lib/description.js").Description | undefined} */
  description;
  /** The latest of the game on show. @type {Play | undefined} */
  play;
  device = 0;
  online = false;
  /** Why the table is out of reach, once that has lasted long enough to be worth saying. */
  trouble = "";
  /** Whether the last game was stopped for going on too long. */
  tooLong = false;
  /** @type {Map<string, Promise<string | null>>} */
  #onTheirWay = new Map();
  #stall = { on: "", timer: 0, long: false };
  /** @type {{links: string[], chosen: number, asked?: boolean}} */
  addresses = { links: [], chosen: 0 };

  /** @param {string} code @param {"person" | "screen"} kind @param {(message: Heard) => void} hear
   * @param {() => void} refresh */
  constructor(code, kind, hear, refresh) {
    this.code = code;
    this.kind = kind;
    this.refresh = refresh;
    this.connection = connect(code, kind, hear);
  }

  get isHost() {
    return this.table.host === this.device;
  }

  /** What the table says of this device. */
  get info() {
    return this.table.devices.find(({ id }) => id === this.device);
  }

  /** Whether someone with no seat has chosen to watch. */
  get watching() {
    return recall("watching", "") === this.code;
  }

  set watching(chosen) {
    if (chosen !== this.watching) remember("watching", chosen ? this.code : null);
  }

  /** The numbers of this device's seats, whether or not they are in the game on show. */
  get mine() {
    return this.table.seats.flatMap((seat, number) => (seat.device === this.device ? [number] : []));
  }

  /** The numbers of those that were taken from this device, and that it may take back. */
  get lostSeats() {
    const seats = this.kind === "person" ? this.table.seats : [];
    return seats.flatMap((seat, number) => (seat.taken_from?.includes(this.device) ? [number] : []));
  }

  /** Whether a seat is asked for or was taken, and this device has a part in that. */
  get seatInQuestion() {
    const concerned = this.table.devices.some(
      ({ id, claim, judge }) => claim !== null && [id, judge].includes(this.device),
    );
    return concerned || this.lostSeats.length > 0;
  }

  /** Whether this device has a seat in the game on show. */
  get isPlaying() {
    return this.mine.some((seat) => this.table.seats[seat].playing);
  }

  /** Whether another device has one. */
  get othersPlay() {
    return this.table.seats.some(
      ({ playing, device }) => playing && device !== null && device !== this.device,
    );
  }

  /** Those that someone holds. A seat that was left in mid-game stays on until that game is cleared. */
  get taken() {
    return this.table.seats.filter((seat) => seat.device !== null || seat.bot);
  }

  get hostSeat() {
    return this.taken.find((seat) => seat.device !== null && seat.device === this.table.host);
  }

  /** Whether this device is at the door of a locked table. */
  get waiting() {
    return Boolean(this.info?.waiting);
  }

  get isFull() {
    const { game, lesson } = this.table;
    return this.taken.length >= (lesson ? 1 : offer.games[game].players[1]);
  }

  /** Why this device can take no new seat, if it cannot. */
  get closed() {
    return this.table.locked && !this.isHost ? "locked" : this.isFull ? "full" : "";
  }

  /** The seats that people hold on other devices, and that this one may ask for. */
  get claimable() {
    const theirs = this.taken.filter(({ device, bot }) => !bot && device !== this.device);
    return this.kind === "person" ? theirs : [];
  }

  /** Whether there are enough players for a game, and not too many. @param {string} game */
  fits(game) {
    const [fewest, most] = offer.games[game].players;
    return this.taken.length >= fewest && this.taken.length <= most;
  }

  /** The other players' seats that hold the game up, once it has stood still for long enough. */
  get stalling() {
    const { play, table } = this;
    if (!play || !this.#stall.long || !this.isPlaying || table.phase !== "playing") return [];
    return (games[table.game].awaited?.(play) ?? []).filter((number) => {
      const { device, stand_in } = table.seats[number];
      return device !== null && device !== this.device && !stand_in;
    });
  }

  /** Says whether anything outside the game's own screen must be drawn again. @param {Play} play */
  notePlay(play) {
    const [before, { on, timer, long }] = [this.play, this.#stall];
    const held = this.table.paused || play.unattended;
    const now = held ? "" : play.moment;
    this.play = play;
    if (now !== on) {
      clearTimeout(timer);
      const stalled = () => {
        this.#stall.long = true;
        this.refresh();
      };
      this.#stall = { on: now, timer: held ? 0 : setTimeout(stalled, STALL_MS), long: false };
    }
    return long || play.unattended !== before?.unattended;
  }

  /** Leave for good. A table that is out of reach sees only that the device has gone. */
  async leave() {
    const here = location.href;
    await Promise.race([this.connection.send("leave"), new Promise((late) => setTimeout(late, PARTING_MS))]);
    forgetTable(this);
    this.watching = false;
    if (location.href === here) go("");
  }

  /** The name and pawn last used on this device, or a free pawn. */
  get lastPlayer() {
    const free = offer.pawns.filter((pawn) => this.taken.every((seat) => seat.pawn !== pawn));
    return { name: recall("name", ""), pawn: free.find((pawn) => pawn === recall("pawn", null)) ?? free[0] };
  }

  /** Send a command, and say why if it is refused. @type {Send} */
  ask(type, fields, once = false) {
    if (!ONE_AT_A_TIME.includes(type)) return this.#send(type, fields, once);
    // Two games cannot both start, whichever they are.
    const key = type === "start" ? type : JSON.stringify([type, fields]);
    const answer = this.#onTheirWay.get(key) ?? this.#send(type, fields, once);
    this.#onTheirWay.set(key, answer);
    return answer.finally(() => this.#onTheirWay.delete(key));
  }

  /** @type {Send} */
  async #send(type, fields, once) {
    const refused = await this.connection.send(type, fields, once);
    if (refused && !SILENT_REFUSALS.includes(refused)) {
      toast(refusal(refused));
      // A switch that was flipped must flip back.
      this.refresh();
    }
    return refused;
  }
}
