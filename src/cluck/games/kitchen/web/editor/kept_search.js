// A search stays with its draft: through edits, reloads and games, until the next search takes its place.
/** @import { PanelProps } from "../../../../web/workshop/workbench.js" */
/** @import { Search } from "./wish.js" */

const SEARCH = { name: "search", format: 1 };
/** The keys of a rulebook that are searched for, or that only say how things look. */
const NOT_GIVEN = ["board", "eggs_to_win", "title", "name", "picture", "pictures", "credit"];

/** All that a search's figures rest on, as JSON. @param {PanelProps} props @param {object} wish */
export function premisesOf({ description, players }, wish) {
  const rules = JSON.stringify(description.rulebook, (key, value) =>
    NOT_GIVEN.includes(key) ? undefined : value,
  );
  return JSON.stringify([wish, players]) + rules;
}

/** @param {Search} search @param {PanelProps} props @param {object} wish */
export const isOutdated = (search, props, wish) => search.premises !== premisesOf(props, wish);

/** @param {PanelProps} props @param {object} wish @param {Search} search */
export function keepSearch(props, wish, { error, ...search }) {
  if (search.found?.done) {
    // These are large, and needed only to carry on.
    search.found = { ...search.found, samples: [] };
    search.request = { ...search.request, variant: undefined };
  }
  props.attach(SEARCH, { wish, search });
}

/** @param {PanelProps} props @returns {{wish: any, search: Search} | undefined} */
export const keptSearch = (props) => props.attached(SEARCH);
