// What the benchmark of guests puts in each page. It works the same whichever backend the page has.
{
  const now = () => performance.timeOrigin + performance.now();
  const bench = { channelBytes: 0 };
  window.bench = bench;

  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    channel.addEventListener("message", ({ data }) => {
      bench.channelBytes += data.byteLength;
    });
    return channel;
  };

  /** Gives the first element that matches, as soon as there is one. */
  const appearance = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const found = document.querySelector(selector);
        if (!found) return;
        observer.disconnect();
        resolve(found);
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });

  /** Gives the time from the link to the seat. */
  bench.sitAtOnce = async () => {
    const submit = await appearance("form .pawns ~ [type=submit]");
    submit.click();
    await appearance(".seat-tile.mine");
    return performance.now();
  };

  /** From now on, note the page's client, when it hears a countdown, and what becomes of its slaps. */
  bench.listen = async () => {
    const { TableClient } = await import(`${document.baseURI}static/web/table/client.js`);
    const { notePlay, ask } = TableClient.prototype;
    TableClient.prototype.notePlay = function (play) {
      bench.client = this;
      if (play.pace.stage === "countdown") bench.onCountdown?.(now());
      return notePlay.call(this, play);
    };
    TableClient.prototype.ask = function (type, fields, once) {
      const answer = ask.call(this, type, fields, once);
      if (fields?.action === "slap") answer.then((refused) => bench.onVerdict(refused === null));
      return answer;
    };
  };

  bench.awaitCountdown = () => {
    bench.countdown = new Promise((resolve) => {
      bench.onCountdown = resolve;
    });
  };

  /** Gives the time at which it was sent. */
  bench.startRound = async () => {
    const { client } = bench;
    const sent = now();
    const refused = await client.ask("act", { seat: 0, action: "start", moment: client.play.moment });
    if (refused) throw new Error(refused);
    return sent;
  };

  /** A hand that comes down so long after the first card has been painted. */
  bench.raiseHand = (reactionMs) => {
    bench.hasWon = new Promise((resolve) => {
      bench.onVerdict = resolve;
    });
    const press = () =>
      document.querySelector(".ck-slap").dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => setTimeout(press, reactionMs);
    appearance('.ck-pile[data-number="1"]').then(() =>
      requestAnimationFrame(() => afterPaint.port2.postMessage(0)),
    );
  };
}
