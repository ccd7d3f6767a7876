// The tables' rows, in IndexedDB. What cannot be stored is kept in memory, and goes with its table's next write.
//
// Each write leaves a new stamp on its table, and is made only if the stamp there is the one that this tab
// last saw. So a tab that has fallen behind can never write over another's moves.

const NAME = "cluck";
const FORMAT = 1;
/** Safari has been known never to answer. */
const OPENING_MS = 4000;

/** @typedef {Record<string, string | null>} Changes Null deletes a row. */
/** @template T @typedef {(rows: IDBObjectStore, stamps: IDBObjectStore) => Promise<T>} Work */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** Whether the browser has left a request to open unanswered. No move waits for it a second time. */
  #silent = false;
  /** By code. @type {Map<string, Changes>} */
  #unsaved = new Map();
  /** By code, the stamp that this tab last saw. @type {Map<string, string | undefined>} */
  #stamps = new Map();

  /** A table's rows, or nothing if they cannot be read. @param {string} code
   * @param {boolean} live Whether this tab is playing at it. Then it keeps its stamp, since a read does not
   * bring the table in memory up to date. */
  async read(code, live) {
    /** @type {Changes} */
    let stored = {};
    const unsaved = this.#unsaved.get(code);
    try {
      const stamp = await this.#transact("readonly", async (rows, stamps) => {
        const range = IDBKeyRange.bound([code], [code, []]);
        const [keys, values] = await Promise.all([
          result(rows.getAllKeys(range)),
          result(rows.getAll(range)),
        ]);
        // A key is the table's code, and the name of the row.
        const names = keys.map((key) => /** @type {string[]} */ (key)[1]);
        stored = Object.fromEntries(names.map((name, at) => [name, values[at]]));
        return result(stamps.get(code));
      });
      if (!live && stamp !== this.#stamps.get(code)) {
        this.#unsaved.delete(code);
        this.#stamps.set(code, stamp);
      }
    } catch {
      // Without its stored rows, a table is whole only if it has never had any.
      if (!unsaved || this.#stamps.get(code)) return undefined;
    }
    const rows = Object.entries({ ...stored, ...this.#unsaved.get(code) });
    return Object.fromEntries(rows.filter(([, row]) => row !== null));
  }

  /** The codes of every table and game. */
  async codes() {
    const reading = this.#transact("readonly", (_, stamps) => result(stamps.getAllKeys()));
    const stored = await reading.catch(() => []);
    return [...stored, ...this.unsavedCodes()];
  }

  /** The codes of the tables with changes that are only in memory. */
  unsavedCodes() {
    return [...this.#unsaved.keys()];
  }

  /** All of the changes or none. @param {string} code @param {Changes} changes
   * @returns {Promise<"saved" | "unsaved" | "overtaken">} */
  async write(code, changes) {
    const all = Object.assign(this.#unsaved.get(code) ?? {}, changes);
    const stamp = String(Math.random());
    try {
      const written = await this.#transact("readwrite", async (rows, stamps) => {
        const storedStamp = await result(stamps.get(code));
        if (storedStamp !== this.#stamps.get(code)) return false;
        stamps.put(stamp, code);
        for (const [key, row] of Object.entries(all)) {
          if (row === null) rows.delete([code, key]);
          else rows.put(row, [code, key]);
        }
        return true;
      });
      this.#unsaved.delete(code);
      if (written) this.#stamps.set(code, stamp);
      return written ? "saved" : "overtaken";
    } catch {
      this.#unsaved.set(code, all);
      return "unsaved";
    }
  }

  /** A browser may drop a connection without saying so. Whatever fails is tried once more, on a new one.
   * @template T @param {IDBTransactionMode} mode @param {Work<T>} work */
  async #transact(mode, work) {
    try {
      return await this.#attempt(mode, work);
    } catch {
      this.#disconnect();
      return this.#attempt(mode, work);
    }
  }

  /** @template T @param {IDBTransactionMode} mode @param {Work<T>} work */
  async #attempt(mode, work) {
    const connection = this.#connection ?? (await this.#connect());
    const transaction = connection.transaction(["rows", "stamps"], mode);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("rows"), transaction.objectStore("stamps"));
    working.catch(() => {
      if (!transaction.error) transaction.abort();
    });
    const [outcome] = await Promise.all([working, committed]);
    return outcome;
  }

  /** An answer that comes too late for this caller serves the next. @returns {Promise<IDBDatabase>} */
  #connect() {
    return new Promise((resolve, reject) => {
      const giveUp = () => {
        this.#silent = true;
        reject(new Error("IndexedDB does not answer."));
      };
      const timer = setTimeout(giveUp, this.#silent ? 0 : OPENING_MS);
      this.#open()
        .then(resolve, reject)
        .then(() => {
          clearTimeout(timer);
          this.#silent = false;
        });
    });
  }

  async #open() {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("rows");
      request.result.createObjectStore("stamps");
    };
    const connection = await result(request);
    // A later Cluck may need to migrate it.
    connection.onversionchange = () => this.#disconnect();
    this.#disconnect();
    this.#connection = connection;
    return connection;
  }

  #disconnect() {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
