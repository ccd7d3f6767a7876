// The parts of the page that are fetched only when they are needed.
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { refusal, t } from "./text.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path */
function sheet(path) {
  if (!sheets.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `static/${path}` });
    sheets.set(path, new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
    document.head.append(link);
  }
  return sheets.get(path);
}

/** A module, once its `styles` are in and its `prepare` has run. A browser remembers a failed import, so only a reload cures one.
 * @template T @param {Promise<T>} importing @returns {Promise<T>} */
export async function load(importing) {
  try {
    const module = await importing;
    const { styles = [], prepare } = /** @type {any} */ (module);
    await Promise.all([...styles.map(sheet), prepare?.()]);
    return module;
  } catch (error) {
    console.error(error);
    const reload = () =>
      button({ icon: "again", label: t("table.retry"), kind: "primary", onclick: () => location.reload() });
    openDialog(() => refusal("offline"), reload);
    return new Promise(() => {});
  }
}

/** A part that is fetched when it is first asked for. The asker gets nothing until then, and `arrived` is called.
 * @template T @param {() => Promise<T>} get @returns {(arrived: () => void) => T | undefined} */
export function lazily(get) {
  /** @type {T | undefined} */
  let module;
  /** @type {Promise<void> | undefined} */
  let loading;
  const told = new WeakSet();
  return (arrived) => {
    loading ??= load(get()).then((loaded) => {
      module = loaded;
    });
    if (!module && !told.has(arrived)) {
      told.add(arrived);
      loading.then(arrived);
    }
    return module;
  };
}
