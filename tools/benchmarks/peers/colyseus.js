// A trivial game on Colyseus: `serve PORT`, or `load PORT RATE`.
import { drive, Receipts } from "./load.js";

const [role, port] = process.argv.slice(2);

async function serve() {
  const { Room, Server } = await import("@colyseus/core");
  const { schema } = await import("@colyseus/schema");
  const { WebSocketTransport } = await import("@colyseus/ws-transport");
  const State = schema({ cells: ["uint8"], turn: "uint8" });

  class Race extends Room {
    maxClients = 4;
    patchRate = null;

    onCreate() {
      this.state = new State({ cells: Array(39).fill(0), turn: 0 });
      this.onMessage("step", (client, cell) => {
        if (client !== this.clients[this.state.turn]) return;
        this.state.cells[cell] = (this.state.cells[cell] + 1) % 100;
        this.state.turn = (this.state.turn + 1) % 4;
        this.broadcastPatch();
      });
    }
  }

  const server = new Server({
    transport: new WebSocketTransport({ perMessageDeflate: false }),
    greet: false,
  });
  server.define("race", Race);
  await server.listen(Number(port), "127.0.0.1");
  console.log("ready");
}

async function openTable() {
  const { Client } = await import("colyseus.js");
  const receipts = new Receipts();
  const client = new Client(`ws://127.0.0.1:${port}`);
  const rooms = [];
  for (let seat = 0; seat < 4; seat++) {
    const room = await (seat ? client.joinById(rooms[0].roomId) : client.create("race"));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    room.onStateChange(() => receipts.got());
    rooms.push(room);
  }
  let made = 0;
  return () => {
    rooms[made % 4].send("step", made++ % 36);
    return receipts.expect();
  };
}

await (role === "serve" ? serve() : drive(openTable));
