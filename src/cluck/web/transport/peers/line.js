// A line between two browsers: messages of any length, in order, over one data channel.
//
// A message is a JSON array that starts with its name, a newline, and a body of bytes. It goes in chunks that
// every browser takes. The first byte of each says whether it is the message's last.

export const CHUNK_BYTES = 16_000;
const MORE = 0;
const LAST = 1;
const NEWLINE = 10;
/** Until the other side has proved itself. */
const STRANGERS_BYTES = 1000;
/** With more unsent, the other side is not listening. */
const MOST_UNSENT_BYTES = 12_000_000;

/** The line has closed, or could not be had. The message is a refusal's code. */
export class Unreachable extends Error {}

/** @param {string} text */
export const toBytes = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} bytes */
export const toText = (bytes) => new TextDecoder().decode(bytes);

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export class Line {
  /** If this throws, the message made no sense, and the line closes.
   * @type {(head: any[], body: Uint8Array<ArrayBuffer>) => void} */
  onmessage = () => {};
  /** Hears the size of each chunk, ahead of its message. @type {(bytes: number) => void} */
  onchunk = () => {};
  /** A longer message closes the line. */
  mostBytes = STRANGERS_BYTES;
  isOpen = true;
  #connection;
  #channel;
  /** @type {Uint8Array[]} */
  #chunks = [];
  #bytes = 0;
  #markClosed = () => {};

  /** @param {RTCPeerConnection} connection @param {RTCDataChannel} channel It has just opened.
   * @param {"host" | "guest"} side This browser's. */
  constructor(connection, channel, side) {
    this.#connection = connection;
    this.#channel = channel;
    const own = fingerprintsIn(connection.localDescription);
    const other = fingerprintsIn(connection.remoteDescription);
    /** Those of the certificates that encrypt it. Both ends have the same text, unless somebody is between them. */
    this.fingerprints = side === "host" ? `${own} / ${other}` : `${other} / ${own}`;
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      this.#markClosed = resolve;
    });
    channel.binaryType = "arraybuffer";
    channel.addEventListener("message", ({ data }) => this.#receive(data));
    channel.addEventListener("close", () => this.close());
    connection.addEventListener("iceconnectionstatechange", () => {
      if (connection.iceConnectionState === "failed") this.close();
    });
  }

  /** @param {unknown[]} head @param {Uint8Array} [body] */
  send(head, body = new Uint8Array()) {
    const whole = joined([toBytes(`${JSON.stringify(head)}\n`), body]);
    const isStuck = this.#channel.bufferedAmount + whole.length > MOST_UNSENT_BYTES;
    if (isStuck || this.#channel.readyState !== "open") return this.close();
    for (let at = 0; at < whole.length; at += CHUNK_BYTES) {
      const end = at + CHUNK_BYTES;
      const mark = Uint8Array.of(end < whole.length ? MORE : LAST);
      this.#channel.send(joined([mark, whole.subarray(at, end)]));
    }
  }

  /** The parts of the next message, which must have this name. Otherwise the line closes, and this throws.
   * @param {string} name @param {number} [patienceMs] @returns {Promise<any[]>} */
  expect(name, patienceMs) {
    const timer = patienceMs && setTimeout(() => this.close(), patienceMs);
    return new Promise((resolve, reject) => {
      this.closed.then(() => reject(new Unreachable("host_away")));
      this.onmessage = ([heardName, ...parts]) => {
        clearTimeout(timer);
        // Nothing more is due until somebody listens again.
        this.onmessage = () => this.close();
        if (heardName === name) resolve(parts);
        else this.close();
      };
    });
  }

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#channel.close();
    this.#connection.close();
    this.#markClosed();
  }

  /** @param {unknown} data */
  #receive(data) {
    if (!(data instanceof ArrayBuffer)) return this.close();
    const chunk = new Uint8Array(data);
    this.#bytes += chunk.length;
    this.onchunk(chunk.length);
    if (this.#bytes > this.mostBytes || chunk.length < 2) this.close();
    if (!this.isOpen) return;
    this.#chunks.push(chunk.subarray(1));
    if (chunk[0] === MORE) return;

    const whole = joined(this.#chunks);
    this.#chunks = [];
    this.#bytes = 0;
    const headEnd = whole.indexOf(NEWLINE);
    try {
      this.onmessage(JSON.parse(toText(whole.subarray(0, headEnd))), whole.slice(headEnd + 1));
    } catch (error) {
      console.warn(error);
      this.close();
    }
  }
}

/** All of them, or a false one could be hidden behind the true one. @param {RTCSessionDescription | null} description */
function fingerprintsIn(description) {
  const lines = description?.sdp.toLowerCase().match(/^a=fingerprint:.*/gm) ?? [];
  return [...new Set(lines.map((line) => line.trim()))].sort().join(",");
}
