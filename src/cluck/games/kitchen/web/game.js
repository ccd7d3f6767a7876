// Chicken in the Kitchen's entry in the page: all that is needed before it is played. Its texts are in `home.json`.
// screen/ is the game at a table, editor/ its controls in the workshop, and art/ its drawings.

/** @type {import("../../../web/lib/game_interface.js").Game} */
export const game = {
  screen: () => import("./screen/screen.js"),
  editor: () => import("./editor/editor.js"),
  awaited: ({ views }) => [views[0].turn],
  kit: { option: { name: "tiled", icon: "home" } },
};
