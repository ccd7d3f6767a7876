// The clients' side of a load run, the same for each server.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Each line on standard input says how many tables there should be. Once there are, it is answered with the
 * moves made since the last answer, and the milliseconds within which 99% of them reached all four players.
 * @param {(number: number) => Promise<() => Promise<void>>} openTable Gives a function that makes a move,
 *   and resolves once all four players have it.
 */
export async function drive(openTable) {
  const interval = 1000 / Number(process.argv[4]);
  let tables = 0;
  let latencies = [];
  let opening = false;

  /** One move at a random moment of each interval. @param {() => Promise<void>} move */
  async function keepMoving(move) {
    for (let slot = performance.now(); ; slot += interval) {
      await sleep(Math.max(0, slot + Math.random() * interval - performance.now()));
      // Play stops while tables are opened, which could otherwise take for ever on a full server.
      if (opening) continue;
      const sent = performance.now();
      await move();
      latencies.push(performance.now() - sent);
    }
  }

  console.log("ready");
  for await (const line of createInterface({ input: process.stdin })) {
    while (tables < Number(line)) {
      opening = true;
      const some = Array.from({ length: Math.min(10, Number(line) - tables) }, () => openTable(tables++));
      for (const move of await Promise.all(some)) keepMoving(move);
    }
    opening = false;
    const sorted = Float64Array.from(latencies).sort();
    console.log(`${sorted.length} ${sorted[Math.floor(sorted.length * 0.99)] ?? 0}`);
    latencies = [];
  }
  process.exit();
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
