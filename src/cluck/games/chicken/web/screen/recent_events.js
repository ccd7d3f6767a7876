// What has just happened on this device, beyond what the view holds.

/** @import { GameEvent, Stage } from "./types.js" */

/**
 * @typedef {object} Memory
 * @property {number[]} quacks An entry for each quack at the card on top.
 * @property {number[]} missedQuack Who missed their quack at the card that has just gone.
 * @property {Set<number>} hands This device's seats that have slapped.
 * @property {string} turnAfter In calm mode, the moment at which this device's Head Farmer waited. That
 *   press also turns the next card, once everyone has waited.
 * @property {boolean} redealt
 * @property {boolean} armed Whether the cards stopped long enough ago for a press to be meant.
 * @property {number} countdown The number on show before a round.
 * @property {number} page Which of the number pad's pages is on show.
 * @property {string} typed The count that is being typed.
 */

/** @returns {Memory} */
export const emptyMemory = () => ({
  quacks: [],
  missedQuack: [],
  hands: new Set(),
  turnAfter: "",
  redealt: false,
  armed: true,
  countdown: 0,
  page: 0,
  typed: "",
});

/** Whether a slap has stopped the cards, and is not yet settled. @param {Stage} stage */
export const isSlapped = (stage) => stage === "saying" || stage === "challenging";

/** Forget what belonged to the stage before. @param {Memory} memory @param {Stage} stage */
export function noteStage(memory, stage) {
  memory.armed = !isSlapped(stage);
  memory.typed = "";
  memory.page = 0;
  if (stage === "turning") return;
  memory.quacks = [];
  if (!isSlapped(stage)) memory.hands.clear();
  if (stage !== "result") memory.missedQuack = [];
}

/** @param {Memory} memory @param {GameEvent[]} events */
export function noteEvents(memory, events) {
  for (const event of events) {
    switch (event.type) {
      case "round_began":
        memory.redealt = false;
        break;
      case "redealt":
        memory.redealt = true;
        break;
      case "quacked":
        memory.quacks.push(event.seat);
        break;
      case "turned":
        memory.quacks = [];
        memory.missedQuack = [];
        break;
    }
  }
  // It comes before the next card is turned, and is shown while that one lies on top.
  const quackCardPassed = events.find((event) => event.type === "duck_passed");
  if (quackCardPassed) memory.missedQuack = quackCardPassed.missed;
}
