// This device's side of a table: what it knows, and what it can ask for.
/** @import { Heard, Send, TableInfo } from "../lib/wire.js" */

import { toast } from "../lib/announce.js";
import { offer } from "../lib/api.js";
import { recall } from "../lib/storage.js";
import { refusal } from "../lib/text.js";
import { connect } from "./connection.js";

/** The game's own screen shows what came of these. */
const SILENT_REFUSALS = ["late", "beaten", "repeated"];

export class TableClient {
  /** Unset until the table has first been heard from. */
  table = /** @type {TableInfo} */ (/** @type {unknown} */ (undefined));
  /** The table's game, once it has loaded. @type {import("../lib/game_interface.js").GameModule | undefined} */
  game;
  device = 0;
  online = false;
  /** Why the table is out of reach, once that has lasted long enough to be worth saying. */
  trouble = "";
  /** Whether someone with no seat has chosen to watch. */
  watching = false;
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

  /** The numbers of this device's seats, whether or not they are in the game on show. */
  get mine() {
    return this.table.seats.flatMap((seat, number) => (seat.device === this.device ? [number] : []));
  }

  /** Those that someone holds. A seat that was left in mid-game stays on until that game is cleared. */
  get taken() {
    return this.table.seats.filter((seat) => seat.device !== null || seat.bot);
  }

  get hostSeat() {
    return this.taken.find((seat) => seat.device !== null && seat.device === this.table.host);
  }

  /** The name and pawn last used on this device, or a free pawn. */
  get lastPlayer() {
    const free = offer.pawns.filter((pawn) => this.table.seats.every((seat) => seat.pawn !== pawn));
    return { name: recall("name", ""), pawn: free.find((pawn) => pawn === recall("pawn", null)) ?? free[0] };
  }

  /** Send a command, and say why if it is refused. @type {Send} */
  async ask(type, fields, once = false) {
    const refused = await this.connection.send(type, fields, once);
    if (refused && !SILENT_REFUSALS.includes(refused)) {
      toast(refusal(refused));
      // A switch that was flipped must flip back.
      this.refresh();
    }
    return refused;
  }
}
