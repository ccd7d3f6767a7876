// Gets a player's attention when something is wanted of them. What has happened is told by narration.js.

/** @import { Player } from "../../../../web/lib/protocol.js" */
/** @import { Prompt } from "./prompt.js" */
import { announce } from "../../../../web/lib/announce.js";
import { dialogIsOpen } from "../../../../web/lib/dialog.js";
import { sound, vibrate } from "../../../../web/lib/sound.js";
import { handOverTitle } from "./hand_over.js";

/** Says what is wanted of a player, once: to a screen reader, with a chime, and with the focus. */
export class Attention {
  /** The last words, and the occasion of them. */
  #spoken = "";
  #chimedInTurn = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {Prompt} prompt @param {{seats: Player[], moment: string, coaching: string}} now */
  callOut(prompt, { seats, moment, coaching }) {
    const { seat, held, look, view } = prompt;
    const wanted = !held || look || prompt.options.length > 0;
    const words = [];
    if (!held && seat !== null) {
      words.push(handOverTitle(seats[seat]), prompt.reason);
    } else {
      if (wanted || view.phase === "roll") words.push(prompt.title);
      words.push(...prompt.notes.map((note) => note.text));
    }
    const text = [...words, coaching].filter(Boolean).join(" ");

    // The same words are said again for each new question, or else each new turn, but once for a whole look.
    let occasion = wanted ? moment : String(view.turns);
    if (look) occasion = "look";
    const spoken = `${occasion} ${text}`;
    if (spoken === this.#spoken) return;
    this.#spoken = spoken;

    if (text) announce(text);
    if (!wanted) return;
    if (!look) this.#chime(view.turns);
    this.#focus(prompt);
  }

  /** @param {number} turn */
  #chime(turn) {
    if (this.#chimedInTurn === turn) return;
    this.#chimedInTurn = turn;
    sound("turn");
    vibrate(60);
  }

  /** @param {Prompt} prompt */
  #focus({ held, look }) {
    const active = /** @type {HTMLElement | null} */ (document.activeElement);
    if (dialogIsOpen() || (active && active.tabIndex >= 0)) return;
    let selector = look ? ".kitchen-peek" : ".kitchen-options button";
    // Not the hand-over's button: one press too many on Enter must not get past it.
    if (!held) selector = ".kitchen-hand-over h2";
    const target = /** @type {HTMLElement | null} */ (this.root.querySelector(selector));
    target?.focus();
  }
}
