// A page that has the link, and speaks on a line by hand.
window.visitor = {
  part: (path) => import(`${document.baseURI}static/web/transport/peers/${path}.js`),

  /** A line on which nothing has been proved yet. */
  async dial(secret) {
    const [{ dial }, { hostId }] = await Promise.all([this.part("guest/dial"), this.part("proof")]);
    return dial(await hostId(secret));
  },

  /** Gives the host's proof. */
  async prove(secret) {
    const { guestProof } = await this.part("proof");
    this.line = await this.dial(secret);
    this.line.send(["proof", await guestProof(secret, this.line.fingerprints)]);
    const [proof] = await this.line.expect("proof");
    this.line.mostBytes = 1e6;
    return proof;
  },

  /** Gives the next message's head and text. */
  say(head, text = "") {
    this.line.send(head, new TextEncoder().encode(text));
    return new Promise((resolve) => {
      this.line.onmessage = (head, body) => resolve([head, new TextDecoder().decode(body)]);
    });
  },

  /** Take the host's id while the host is away, and answer with a proof. All that is said is kept in `heard`. */
  async standIn(secret, makeProof) {
    const [{ Listener }, { hostId }] = await Promise.all([this.part("host/listener"), this.part("proof")]);
    this.heard = [];
    const onLine = (line) => {
      line.onmessage = async ([name]) => {
        this.heard.push(name);
        if (name === "proof") line.send(["proof", await makeProof(line)]);
      };
    };
    new Listener({ id: await hostId(secret), token: "other", onLine });
  },
};
