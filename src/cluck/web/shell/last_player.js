/** @import { TableInfo } from "../lib/wire.js" */
import { offer } from "../lib/api.js";
import { recall } from "../lib/storage.js";

/** The name and pawn last used on this device, or a free pawn. @param {TableInfo} table */
export function lastPlayer(table) {
  const free = offer.pawns.filter((pawn) => table.seats.every((seat) => seat.pawn !== pawn));
  return { name: recall("name", ""), pawn: free.find((pawn) => pawn === recall("pawn", "")) ?? free[0] };
}
