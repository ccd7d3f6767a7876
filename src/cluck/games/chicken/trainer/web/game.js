// The counting trainer's entry in the page. Its screen is built from the parts of Chicken Chicken's.

/** @type {import("../../../../web/lib/game_interface.js").Game} */
export const game = {
  screen: () => import("./screen.js"),
  partOf: "chicken",
  title: "table.home.trainer",
  ownEnding: true,
};
