// Peck's entry in the page. Its folder is served as if it were `games/third_game/` in the package, which is
// where its imports start from.
export const game = {
  screen: () => import("./screen.js"),
  awaited: ({ views }) => [views[0].turn],
};
