// Gives a test the page's wire and its clocks, so that a race can be run one step at a time.
(() => {
  const { setTimeout: later, requestAnimationFrame: nextFrame } = window;
  const slow = {
    /** The types of message that wait, either way, until they are let through. */
    holding: ["ping"],
    held: [],
    acts: [],
    now: 0,
    /** While these are arrays, timers and frames wait in them. */
    timers: null,
    frames: null,
    letThrough: () => slow.held.shift()(),
    thaw(queue) {
      const waiting = slow[queue];
      slow[queue] = null;
      for (const call of waiting) call();
    },
  };
  const pass = (text, go) => (slow.holding.includes(JSON.parse(text).type) ? slow.held.push(go) : go());

  window.slow = slow;
  performance.now = () => slow.now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => slow.pressedAt ?? slow.now });
  window.requestAnimationFrame = (call) => (slow.frames ? slow.frames.push(call) : nextFrame(call));
  window.setTimeout = (call, ms) => (slow.timers && ms < 5000 ? -slow.timers.push(call) : later(call, ms));
  window.WebSocket = class extends WebSocket {
    set onmessage(hear) {
      super.onmessage = hear && ((event) => pass(event.data, () => hear(event)));
    }
    send(text) {
      if (JSON.parse(text).type === "act") slow.acts.push(JSON.parse(text));
      pass(text, () => super.send(text));
    }
  };
})();
