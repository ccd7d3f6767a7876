// The pace of a load run, the same for each peer. It mirrors benchmarks/load.py.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Open the tables and keep them moving. Each line on standard input is answered with the moves so far.
 * @param {(number: number) => Promise<() => Promise<void>>} openTable Gives a function that makes a move,
 *   and resolves once all four players have it.
 */
export async function drive(openTable) {
  const [tables, rate] = process.argv.slice(4).map(Number);
  const interval = 1000 / rate;
  const movers = [];
  for (let number = 0; number < tables; number++) movers.push(await openTable(number));
  let moves = 0;
  createInterface({ input: process.stdin })
    .on("line", () => console.log(moves))
    .on("close", () => process.exit());
  console.log("ready");
  await Promise.all(
    movers.map(async (move) => {
      for (let slot = performance.now(); ; slot += interval) {
        await sleep(Math.max(0, slot + Math.random() * interval - performance.now()));
        await move();
        moves++;
      }
    }),
  );
}

/** Counts the four players' receipts of one move. */
export class Receipts {
  missing = 0;
  done = () => {};

  /** @returns {Promise<void>} */
  expect() {
    this.missing = 4;
    return new Promise((resolve) => {
      this.done = resolve;
    });
  }

  got() {
    if (--this.missing === 0) this.done();
  }
}
