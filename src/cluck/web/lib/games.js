// The games, as the backend lists them. Each has an entry module in its own folder, which is loaded as the page
// starts. Its screen, texts and drawings are loaded only when it is played.
/** @import { Game } from "./game_interface.js" */
/** @import { Offer } from "./protocol.js" */
import { loadArtOf } from "./art.js";
import { loadTextsOf, t } from "./text.js";

/** What the backend offers, once the page has started. @type {Offer} */
export let offer;

/** Each game's entry, by its name. @type {Record<string, Game>} */
export const games = {};

/** @param {Offer} offered The answer to `api/games`. */
export async function loadGames(offered) {
  offer = offered;
  const loading = Object.entries(offer.games).map(async ([name, { entry }]) => {
    const module = await import(`../../${entry}`);
    games[name] = module.game;
  });
  await Promise.all(loading);
}

/** Whether the backend cannot do this. @param {string} ability */
export const lacks = (ability) => offer.lacks.includes(ability);

/** The games that a table can choose between. */
export function multiplayerGames() {
  return Object.keys(offer.games).filter((game) => {
    const [, most] = offer.games[game].players;
    return most > 1;
  });
}

/** The game whose cover, rules, texts and drawings go with this one: nearly always itself. @param {string} game */
export const mainGame = (game) => games[game].partOf ?? game;

/** The name of a game's cover, among the drawings. @param {string} game */
export const coverOf = (game) => `props/game_${mainGame(game)}`;

/** What is being played: the variant's title, if there is one. @param {string} game @param {string} [title] */
export const titleOf = (game, title) => title || t(games[game].title ?? `game.${game}`);

/** A game's own texts and drawings. @param {string} game */
export async function loadAssets(game) {
  await Promise.all([loadTextsOf(mainGame(game)), loadArtOf(mainGame(game))]);
}

export async function loadAllAssets() {
  await Promise.all(Object.keys(games).map(loadAssets));
}

/** A game's screen, with its texts and drawings. Give this to `load`, as any import. @param {string} game */
export async function importScreen(game) {
  const [module] = await Promise.all([games[game].screen(), loadAssets(game)]);
  return module;
}
