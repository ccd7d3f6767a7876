// Tables of four playing the real Kitchen game on a Cluck that is running: `load PORT RATE`.
import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import { drive, Receipts } from "./load.js";

const server = `127.0.0.1:${process.argv[3]}`;

async function sit(code, token, receipts) {
  const socket = new WebSocket(`ws://${server}/t/${code}/ws`, { perMessageDeflate: false });
  const send = (message) => socket.send(JSON.stringify(message));
  const device = Object.assign(new EventEmitter(), {
    id: 0,
    ask: (type, fields) => send({ type, id: ++device.id, ...fields }),
  });
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "refused" || message.type === "bye") throw new Error(`Cluck said ${data}`);
    if (message.type === "ping") send({ type: "pong", n: message.n });
    device[message.type] = message;
    if (message.type === "play") receipts.got();
    device.emit(message.type);
  });
  await once(socket, "open");
  send({ type: "hello", protocol: 1, token });
  device.ask("sit");
  await once(device, "done");
  return device;
}

await drive(async () => {
  const opened = await fetch(`http://${server}/api/tables`, { method: "POST", body: '{"game": "kitchen"}' });
  const { code, token } = await opened.json();
  const receipts = new Receipts();
  const devices = [];
  for (let seat = 0; seat < 4; seat++) devices.push(await sit(code, seat ? null : token, receipts));
  const [host] = devices;
  const start = () => {
    host.ask("start");
    return receipts.expect();
  };
  await start();
  return async () => {
    // A rematch is paid for, and counted as part of its first move.
    if (host.table.phase !== "playing") await start();
    const mover = devices[host.play.views[0].turn];
    const { seat, legal } = mover.play.views[0];
    const action = legal[Math.floor(Math.random() * legal.length)];
    mover.ask("act", { seat, action, moment: mover.play.moment });
    await receipts.expect();
  };
});
