// Keeps a table's rules in words at hand, while its settings and the page's language change.
/** @import { Description } from "../lib/description.js" */
import { describe } from "../lib/description.js";
import { games } from "../lib/games.js";
import { fetchPictures, settingsWithoutPictures } from "../lib/own_pictures.js";
import { language } from "../lib/text.js";

const RETRY_MS = 2000;

/** @typedef {{game: string, settings: any}} Rules */

/** What to ask `describe` for. A game that is part of another goes by that one's printed rules.
 * @param {Rules} played @returns {Rules} */
export function rulesOf({ game, settings }) {
  const { partOf } = games[game];
  return partOf ? { game: partOf, settings: {} } : { game, settings: settingsWithoutPictures(settings) };
}

/** @param {Rules} rules */
const variantKey = ({ game, settings }) => JSON.stringify([game, settings.variant]);

/** @param {() => void} refresh Called when a description has come, or has failed to. */
export function createDescriptions(refresh) {
  /** @type {{variantKey: string, rulesKey: string, description: Description} | undefined} */
  let latest;
  /** The language and rules of the request whose answer counts. */
  let wanted = "";
  let retryTimer = 0;

  /** @param {Rules} rules @param {string} requestKey @param {string} [code] The table that has its pictures. */
  async function fetchDescription(rules, requestKey, code) {
    try {
      const [description] = await Promise.all([
        describe(rules.game, rules.settings),
        code && fetchPictures(code, rules.settings),
      ]);
      if (requestKey !== wanted) return;
      latest = { variantKey: variantKey(rules), rulesKey: JSON.stringify(rules), description };
      descriptions.trouble = "";
    } catch (/** @type {any} */ error) {
      if (requestKey !== wanted) return;
      descriptions.trouble = error.code ?? "offline";
      clearTimeout(retryTimer);
      retryTimer = setTimeout(() => fetchDescription(rules, requestKey, code), RETRY_MS);
    }
    refresh();
  }

  const descriptions = {
    /** Why the last request failed, while it is being tried again. */
    trouble: "",
    /** The latest description of the table's variant. It is `exact` once it has the other settings too.
     * @param {Rules & {code?: string}} table @returns {{description?: Description, exact?: boolean}} */
    follow(table) {
      const rules = rulesOf(table);
      const rulesKey = JSON.stringify(rules);
      const requestKey = language() + rulesKey;
      if (requestKey !== wanted) {
        descriptions.stop();
        wanted = requestKey;
        fetchDescription(rules, requestKey, table.code);
      }
      if (latest?.variantKey !== variantKey(rules)) return {};
      return { description: latest.description, exact: latest.rulesKey === rulesKey };
    },
    stop() {
      wanted = "";
      clearTimeout(retryTimer);
    },
  };
  return descriptions;
}
