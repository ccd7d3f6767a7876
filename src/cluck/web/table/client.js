// This device's side of a table: what it knows, and what it can ask for.
/** @import { Heard, Play, Send, TableInfo } from "../lib/protocol.js" */

import { toast } from "../lib/announce.js";
import { games, offer } from "../lib/games.js";
import { go } from "../lib/navigation.js";
import { forgetTable } from "../lib/own_games.js";
import { recall, remember } from "../lib/storage.js";
import { refusal } from "../lib/text.js";
import { connect } from "../transport/connection.js";
import { transports } from "../transport/transport.js";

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
const LEAVING_MS = 1500;

export class TableClient {
  /** Unset until the table has first been heard from. */
  table = /** @type {TableInfo} */ (/** @type {unknown} */ (undefined));
  /** The game's screen, once it has loaded. @type {import("../lib/game_interface.js").GameModule | undefined} */
  game;
  /** Its rules in words, once they have come. @type {import("../lib/description.js").Description | undefined} */
  description;
  /** The latest state of the game on show. @type {Play | undefined} */
  play;
  /** This device's number at the table. */
  device = 0;
  online = false;
  /** Why the table is out of reach, once that has lasted long enough to be worth saying. */
  trouble = "";
  /** Whether the last game was stopped for going on too long. */
  tooLong = false;
  /** How often the table's links may have changed since the page opened, as they do with the server's tunnel. */
  linksVersion = 0;
  /** Whether the server's tunnel has failed, so that people far away are cut off. */
  tunnelLost = false;
  /** The answers to commands that are on their way. @type {Map<string, Promise<string | null>>} */
  #pending = new Map();
  /** The game's latest moment, or "" while it is held on purpose. */
  #moment = "";
  #stallTimer = 0;
  #isStalled = false;

  /** @param {string} code @param {"person" | "screen"} kind @param {(message: Heard) => void} hear
   * @param {() => void} refresh */
  constructor(code, kind, hear, refresh) {
    this.code = code;
    this.kind = kind;
    this.refresh = refresh;
    this.transport = transports.to(code);
    this.connection = connect(this.transport, code, kind, hear);
  }

  /** The `trouble` in a few words, and as a page where the transport has one. */
  get explanation() {
    const own = this.transport.explain?.(this.code, this.trouble);
    return own ?? { line: refusal(this.trouble), page: undefined };
  }

  get isHost() {
    return this.table.host === this.device;
  }

  /** What the table says of this device. */
  get deviceInfo() {
    return this.table.devices.find(({ id }) => id === this.device);
  }

  /** Whether this device waits to be let in to a locked table. */
  get isAtDoor() {
    return Boolean(this.deviceInfo?.waiting);
  }

  /** Whether someone with no seat has chosen to watch. */
  get watching() {
    return recall("watching", "") === this.code;
  }

  set watching(chosen) {
    if (chosen !== this.watching) remember("watching", chosen ? this.code : null);
  }

  /** @param {(seat: import("protocol").SeatInfo) => unknown} test */
  #seatNumbers(test) {
    const { seats } = this.table;
    return [...seats.keys()].filter((number) => test(seats[number]));
  }

  /** The numbers of this device's seats, whether or not they are in the game on show. */
  get ownSeats() {
    return this.#seatNumbers((seat) => seat.device === this.device);
  }

  get isSeated() {
    return this.ownSeats.length > 0;
  }

  /** The numbers of this device's seats in the game on show. */
  get playingSeats() {
    return this.#seatNumbers((seat) => seat.device === this.device && seat.playing);
  }

  get isPlaying() {
    return this.playingSeats.length > 0;
  }

  /** Whether another device has a seat in the game on show. */
  get othersPlay() {
    return this.table.seats.some(
      ({ playing, device }) => playing && device !== null && device !== this.device,
    );
  }

  /** The numbers of the seats that were taken from this device, and that it may take back. */
  get lostSeats() {
    if (this.kind !== "person") return [];
    return this.#seatNumbers((seat) => seat.taken_from?.includes(this.device));
  }

  /** Whether a seat is asked for or was taken, and this device has a part in that. */
  get seatInQuestion() {
    const askers = this.table.devices.filter(({ claim }) => claim !== null);
    const asksOrJudges = askers.some(({ id, judge }) => id === this.device || judge === this.device);
    return asksOrJudges || this.lostSeats.length > 0;
  }

  /** The seats that a person or a bot holds. One that was left in mid-game stays on until that game is cleared. */
  get heldSeats() {
    return this.table.seats.filter((seat) => seat.device !== null || seat.bot);
  }

  get hostSeat() {
    return this.heldSeats.find((seat) => seat.device !== null && seat.device === this.table.host);
  }

  /** The seats that people hold on other devices, and that this one may ask for. */
  get claimableSeats() {
    if (this.kind !== "person") return [];
    return this.heldSeats.filter(({ device, bot }) => !bot && device !== this.device);
  }

  get mostPlayers() {
    const [, most] = offer.games[this.table.game].players;
    return most;
  }

  get isFull() {
    const seats = this.table.lesson ? 1 : this.mostPlayers;
    return this.heldSeats.length >= seats;
  }

  /** Why this device can take no new seat, or "" if it can. */
  get closedBecause() {
    if (this.table.locked && !this.isHost) return "locked";
    return this.isFull ? "full" : "";
  }

  /** Whether this device would sit at the next table, since this one is full. */
  get needsNextTable() {
    return this.isFull && !this.isSeated && !this.table.locked && !this.table.lesson;
  }

  /** Whether there are enough players for a game, and not too many. @param {string} game */
  fits(game) {
    const [fewest, most] = offer.games[game].players;
    return this.heldSeats.length >= fewest && this.heldSeats.length <= most;
  }

  /** The name and pawn last used on this device, or a free pawn. */
  get lastPlayer() {
    const used = this.heldSeats.map((seat) => seat.pawn);
    const free = offer.pawns.filter((pawn) => !used.includes(pawn));
    const lastPawn = free.find((pawn) => pawn === recall("pawn", null));
    return { name: recall("name", ""), pawn: lastPawn ?? free[0] };
  }

  /** The numbers of other players' seats that hold the game up, once it has stood still for long enough. */
  get stallingSeats() {
    const { play, table } = this;
    if (!play || !this.#isStalled || !this.isPlaying || table.phase !== "playing") return [];
    const awaited = games[table.game].awaited?.(play) ?? [];
    return awaited.filter((number) => {
      const { device, stand_in } = table.seats[number];
      return device !== null && device !== this.device && !stand_in;
    });
  }

  /** Says whether anything outside the game's own screen must be drawn again. @param {Play} play */
  notePlay(play) {
    const mustRedraw = this.#isStalled || play.unattended !== this.play?.unattended;
    this.play = play;
    const isHeld = this.table.paused || play.unattended;
    this.#watchForStall(isHeld ? "" : play.moment);
    return mustRedraw;
  }

  /** @param {string} moment */
  #watchForStall(moment) {
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.#isStalled = false;
    clearTimeout(this.#stallTimer);
    if (!moment) return;
    this.#stallTimer = setTimeout(() => {
      this.#isStalled = true;
      this.refresh();
    }, STALL_MS);
  }

  /** Leave for good. A table that is out of reach sees only that the device has gone. */
  async leave() {
    const here = location.href;
    const timeout = new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    await Promise.race([this.connection.send("leave"), timeout]);
    forgetTable(this);
    this.watching = false;
    if (location.href === here) go("");
  }

  /** Send a command, and say why if it is refused. @type {Send} */
  ask(type, fields, once = false) {
    if (!ONE_AT_A_TIME.includes(type)) return this.#send(type, fields, once);
    // Two games cannot both start, whichever they are.
    const key = type === "start" ? type : JSON.stringify([type, fields]);
    const answer = this.#pending.get(key) ?? this.#send(type, fields, once);
    this.#pending.set(key, answer);
    return answer.finally(() => this.#pending.delete(key));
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
