// Keeps a table's rules in words at hand, while its settings and the page's language change.
/** @import { Description } from "../lib/description.js" */

import { describe } from "../lib/description.js";
import { games } from "../lib/games.js";
import { load } from "../lib/loading.js";
import { language } from "../lib/text.js";

const RETRY_MS = 2000;

/** What `describe` is asked. A game that is part of another goes by that one's printed rules.
 * @param {{game: string, settings: any}} played @returns {[string, any]} */
export function rulesOf({ game, settings }) {
  const { partOf } = games[game];
  return partOf ? [partOf, {}] : [game, settings];
}

/** @param {() => void} refresh Called when a description has come, or has failed to. */
export function createDescriptions(refresh) {
  /** @type {{variant: string, rules: string, description: Description} | undefined} */
  let latest;
  let wanted = "";
  let timer = 0;

  const descriptions = {
    /** Why the last request failed, while it is being tried again. */
    trouble: "",
    /** The latest description of the table's variant. It is `exact` once it has the other settings too.
     * @param {{game: string, settings: any}} table @returns {{description?: Description, exact?: boolean}} */
    follow(table) {
      const [game, settings] = rulesOf(table);
      const variant = JSON.stringify([game, settings.variant]);
      const rules = JSON.stringify([game, settings]);
      const request = language() + rules;
      async function ask() {
        try {
          const description = await describe(game, settings);
          if (request !== wanted) return;
          latest = { variant, rules, description };
          descriptions.trouble = "";
          // Fetched now, so that the Rules dialog opens even once the connection has dropped.
          load(import("../dialogs/rules.js"));
        } catch (/** @type {any} */ error) {
          if (request !== wanted) return;
          descriptions.trouble = error.code ?? "offline";
          clearTimeout(timer);
          timer = setTimeout(ask, RETRY_MS);
        }
        refresh();
      }
      if (request !== wanted) {
        descriptions.stop();
        wanted = request;
        ask();
      }
      return latest?.variant === variant
        ? { description: latest.description, exact: latest.rules === rules }
        : {};
    },
    stop() {
      wanted = "";
      clearTimeout(timer);
    },
  };
  return descriptions;
}
