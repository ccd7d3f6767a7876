// A trivial game on boardgame.io: `serve PORT`, or `load PORT RATE`.
import { once } from "node:events";
import { createRequire } from "node:module";
import { io } from "socket.io-client";
import { drive, Receipts } from "./load.js";

const [role, port] = process.argv.slice(2);

const game = {
  name: "race",
  disableUndo: true,
  setup: () => ({ cells: Array(36).fill(0), secrets: [1, 2, 3, 4] }),
  playerView: ({ G, playerID }) => ({ cells: G.cells, secret: G.secrets[playerID] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    step: ({ G }, cell) => {
      G.cells[cell] = (G.cells[cell] + 1) % 100;
    },
  },
};

async function openTable(number) {
  const receipts = new Receipts();
  const match = `table${number}`;
  const sockets = [];
  for (let seat = 0; seat < 4; seat++) {
    const socket = io(`http://127.0.0.1:${port}/race`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", match, String(seat), undefined, 4);
    await once(socket, "sync");
    socket.on("update", () => receipts.got());
    sockets.push(socket);
  }
  let made = 0;
  return () => {
    const playerID = String(made % 4);
    const action = { type: "MAKE_MOVE", payload: { type: "step", args: [made % 36], playerID } };
    sockets[made % 4].emit("update", action, made++, match, playerID);
    return receipts.expect();
  };
}

if (role === "serve") {
  const { Server } = createRequire(import.meta.url)("boardgame.io/server");
  await Server({ games: [game], origins: [] }).run({ port: { host: "127.0.0.1", port: Number(port) } });
  console.log("ready");
} else {
  await drive(openTable);
}
