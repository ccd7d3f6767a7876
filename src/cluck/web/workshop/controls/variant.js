// The controls work on a whole rulebook, and a draft holds only what differs from the printed game.

/** @typedef {Record<string, any>} Data A rulebook, a variant, or a part of one. */
/** @typedef {{min: number, max: number}} Limit */
/** @typedef {{key: string, name: string, changes: Data}} Option */
/** As in core/draft.py. @typedef {{printed: Data, options: Option[], blanks: Record<string, Data>, defaults: Data,
 *   limits: Record<string, Limit>, drawings: string[]}} Vocabulary */

/** @param {unknown} value @returns {value is Data} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** A table's entry. An id may be any word, even `constructor`.
 * @template T @param {Record<string, T> | undefined} table @param {string} id */
export const entry = (table, id) => (table && Object.keys(table).includes(id) ? table[id] : undefined);

/** @param {Data} table @param {(value: any, key: string) => unknown} make It gives undefined to leave one out. */
const mapped = (table, make) =>
  Object.fromEntries(
    Object.entries(table)
      .map(([key, value]) => [key, make(value, key)])
      .filter(([, value]) => value !== undefined),
  );

/** @template T @param {T} data @returns {T} */
export const copy = (data) => JSON.parse(JSON.stringify(data));

/** The same text for the same data, whatever the order of its keys. @param {unknown} data */
export const fingerprint = (data) =>
  JSON.stringify(data, (_, value) =>
    isTable(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => fingerprint(a) === fingerprint(b);

/** @param {Data} book @param {Data} changes @param {Vocabulary} vocabulary @returns {Data} */
export function overlay(book, changes, { blanks }) {
  /** @type {(table: string, things: Data) => Data} */
  const overThings = (table, things) =>
    mapped(things, (thing, id) => ({ ...(entry(book[table], id) ?? blanks[table]), ...thing }));
  const laid = mapped(changes, (value, key) =>
    isTable(value) ? { ...book[key], ...(key in blanks ? overThings(key, value) : value) } : value,
  );
  return copy({ ...book, ...laid });
}

/** @param {Data} book @param {Option} option @returns {boolean} */
export const isOn = (book, { key, name }) => (name ? book[key].includes(name) : book[key]);

/** The printed game with this rulebook's bonus cards and house rules. @param {Data} book @param {Vocabulary} vocabulary */
export const baseOf = (book, vocabulary) =>
  vocabulary.options
    .filter((option) => isOn(book, option))
    .reduce((base, { changes }) => overlay(base, changes, vocabulary), vocabulary.printed);

/** What `overlay` must lay over the base to give this rulebook. @param {Data} book @param {Vocabulary} vocabulary */
export function differences(book, vocabulary) {
  const base = baseOf(book, vocabulary);
  /** @param {Data} table */
  const unlessEmpty = (table) => (Object.keys(table).length ? table : undefined);
  /** @type {(now: Data, was: Data) => Data} */
  const changed = (now, was) => mapped(now, (value, key) => (same(value, was[key]) ? undefined : value));
  return mapped(changed(book, base), (value, key) => {
    if (!(key in vocabulary.blanks)) return isTable(value) ? changed(value, base[key]) : value;
    return mapped(value, (thing, id) => {
      const printed = entry(base[key], id);
      return printed ? unlessEmpty(changed(thing, printed)) : changed(thing, vocabulary.blanks[key]);
    });
  });
}

/** The variant, as a person would write it. @param {Data} book @param {Vocabulary} vocabulary @returns {Data} */
export function variantOf(book, vocabulary) {
  const { defaults, blanks } = vocabulary;
  /** @type {(value: unknown) => unknown} */
  const short = (value) => {
    if (Array.isArray(value)) return value.map(short);
    if (!isTable(value)) return value;
    return mapped(value, (each, key) => (same(each, defaults[key]) ? undefined : short(each)));
  };
  return mapped(differences(book, vocabulary), (value, key) =>
    key in blanks ? mapped(value, short) : short(value),
  );
}

/** An id that looks like the name, and is none of these. @param {string} name @param {string[]} taken */
export function newId(name, taken) {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z]+/g) ?? ["new"];
  const stem = words.join("_").slice(0, 20);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}
