// When new cards are introduced: only before a round, and only while nothing will start it by itself.
// The table is asked to wait for this device's players (games/chicken/pacing/readers.py).

/** @import { Context } from "../../../../web/lib/game_interface.js" */
/** @import { Card } from "./cast.js" */
/** @import { ChickenPlay } from "../screen/types.js" */
import { castOf } from "./cast.js";
import { markSeen, unseenAmong } from "./new_cards.js";

/** @param {Context} context @param {() => void} redraw */
export function createReading(context, redraw) {
  /** By id, since the page's language may change. @type {string[]} */
  let unseen = [];
  /** Whether the table has been asked to wait. `lapsed` is for a player whom it has stopped waiting for.
   * @type {"unasked" | "asked" | "lapsed"} */
  let hold = "unasked";
  /** How many of these messages are still on their way. */
  let unanswered = 0;
  /** What a TV showed before the round began. @type {Card[]} */
  let shownToRoom = [];

  /** Any action would send a stand-in away, so its seat is left out. */
  const ownSeats = () => context.seats.filter((seat) => !context.table.seats[seat].stand_in);

  /** @param {ChickenPlay} play */
  const isAwaited = ({ pace }) => unanswered > 0 || ownSeats().some((seat) => pace.reading?.includes(seat));

  /** @param {ChickenPlay} play @param {"reading" | "done_reading"} action */
  async function tell(play, action) {
    hold = action === "reading" ? "asked" : "unasked";
    unanswered++;
    await Promise.all(ownSeats().map((seat) => context.act(seat, action, play.moment)));
    unanswered--;
    redraw();
  }

  /** @param {ChickenPlay} play */
  const canTell = (play) => context.live && !play.unattended && ownSeats().length > 0;

  /** @param {ChickenPlay} play */
  function hasTimeToRead(play) {
    const [{ farmer, result }] = play.views;
    if (play.pace.stage !== "ready") return false;
    if (context.seats.length) return isAwaited(play) || ownSeats().includes(farmer);
    // A watcher cannot make the table wait, and reads only while it waits anyway.
    const { bot, stand_in, signal } = context.table.seats[farmer];
    const startsByItself = bot || stand_in || signal === "away";
    return Boolean(play.pace.reading) || (!result && !startsByItself);
  }

  /** The cards to introduce now. @param {ChickenPlay} play */
  function onShow(play) {
    const { cards } = castOf(context.description);
    if (!unseen.length || !hasTimeToRead(play)) return [];
    return unseen.map((id) => cards[id]);
  }

  return {
    onShow,

    /** @param {ChickenPlay} play */
    update(play) {
      // Nobody can press Got it on a TV.
      if (play.pace.stage === "turning") {
        for (const card of shownToRoom) markSeen(card);
        shownToRoom = [];
      }
      unseen = unseenAmong(castOf(context.description).deck).map((card) => card.id);
      if (context.kind === "screen" && onShow(play).length) shownToRoom = onShow(play);

      // The table forgets a reader whose connection drops.
      if (play.recap && hold === "asked") hold = "unasked";
      if (hold === "asked" && play.pace.stage === "ready" && !isAwaited(play)) hold = "lapsed";
      if (!canTell(play) || unanswered) return;
      if (unseen.length && hold === "unasked") tell(play, "reading");
      else if (!unseen.length && isAwaited(play)) tell(play, "done_reading");
    },

    /** The card on show has been read. @param {ChickenPlay} play */
    next(play) {
      const [card] = onShow(play);
      if (!card) return;
      markSeen(card);
      unseen.shift();
      if (canTell(play)) tell(play, unseen.length ? "reading" : "done_reading");
    },

    /** A player who had walked away is back, and gets their cards before the next round. @param {ChickenPlay} play */
    notePresence(play) {
      if (hold === "lapsed" && unseen.length && canTell(play)) tell(play, "reading");
    },
  };
}
