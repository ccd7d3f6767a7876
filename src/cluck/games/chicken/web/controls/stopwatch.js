// A slap's reaction time, as this device measures it: from the frame that painted the card to the press.

/** A busy phone hands a press over late, but not this late. */
const LATEST_HANDOVER_MS = 1000;

/** When a press was made. Some browsers stamp it by another clock, or not at all: then it was just now.
 * @param {Event} press */
function timeOf({ timeStamp }) {
  const now = performance.now();
  const age = now - timeStamp;
  const isBelievable = timeStamp > 0 && age >= 0 && age <= LATEST_HANDOVER_MS;
  return isBelievable ? timeStamp : now;
}

/** A hidden tab gets no frames, and so no slaps. @param {() => void} onPainted */
export function createStopwatch(onPainted) {
  /** The last two cards, the newest first. @type {{moment: string, at: number}[]} */
  let painted = [];
  let latest = "";
  let frame = 0;
  // A message posted from a frame's callback arrives once that frame has been painted.
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = ({ data: moment }) => {
    if (latest) painted = [{ moment, at: performance.now() }, ...painted.slice(0, 1)];
    onPainted();
  };

  return {
    /** A card has been put in the page. @param {string} moment Empty when there is none to slap. */
    show(moment) {
      if (moment === latest) return;
      latest = moment;
      cancelAnimationFrame(frame);
      if (moment) frame = requestAnimationFrame(() => afterPaint.port2.postMessage(moment));
      else painted = [];
    },

    /** The card that a press was made on, which the next may have covered since. @param {Event} press */
    read(press) {
      const pressed = timeOf(press);
      const card = painted.find(({ at }) => at <= pressed);
      if (!card || document.hidden) return null;
      return { moment: card.moment, ms: pressed - card.at };
    },
  };
}
