// The counting trainer's entry in the page. Its screen is built from Chicken Chicken's, and lies beside that.

/** @type {import("../../../../web/lib/game_interface.js").Game} */
export const game = {
  screen: () => import("../../web/screen/trainer.js"),
  partOf: "chicken",
  title: "table.home.trainer",
  ownEnding: true,
};
