// The screens before a game, which are fetched together: a game against bots needs none of them.
export { sideInvitation } from "./invitation.js";
export { joining } from "./joining.js";
export { lobby } from "./lobby.js";

export const styles = ["shell/pregame.css", "shell/lobby.css"];
