/** Times a press from the frame that painted its card. A hidden tab gets no frames, and so no slaps.
 * @param {() => void} onPainted */
export function createStopwatch(onPainted) {
  /** The newest first. @type {{moment: string, at: number}[]} */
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

    /** A busy phone hands over a press late, when the next card may be up: the time stamp tells.
     * @param {Event} press */
    read({ timeStamp }) {
      const card = painted.find(({ at }) => at <= timeStamp);
      return card && !document.hidden ? { moment: card.moment, ms: timeStamp - card.at } : null;
    },
  };
}
