/** @import { Child, Props } from "./dom.js" */
/** @import { Player } from "./protocol.js" */
/** @import { Clock, SeatInfo } from "protocol" */

import { art, icon } from "./art.js";
import { backend } from "./backend.js";
import { choice } from "./controls.js";
import { h } from "./dom.js";
import { games, multiplayerGames, offer } from "./games.js";
import { hasText, t } from "./text.js";

/** @param {Player} seat */
export const nameOf = (seat) => seat.name || t(`pawn.${seat.pawn}`);

/** A name in any script, cut short where it does not fit. @param {Player} seat */
export const name = (seat) =>
  h(
    "bdi",
    { class: "name", translate: seat.name ? "no" : null, vars: { "--letters": [...nameOf(seat)].length } },
    nameOf(seat),
  );

/** @param {Player} seat @param {Props} props */
export const pawn = (seat, props = {}) =>
  art(`pawns/${seat.pawn}`, { ...props, class: ["pawn", props.class] });

/** Give these `vars` to an element, and `--seat` is the player's colour, and `--seat-tint` a wash of it.
 * @param {Player} seat */
export const colours = (seat) => ({
  "--seat": `var(--${seat.pawn})`,
  "--seat-tint": `var(--${seat.pawn}-tint)`,
});

/** @param {string} bot */
export const botName = (bot) => (hasText(`bot.${bot}`) ? t(`bot.${bot}`) : t("table.program"));

/** What everyone should know of a seat, as pairs of icon and text. @param {Player & Partial<SeatInfo>} seat */
export function marksOf(seat) {
  const { signal, bot } = seat;
  const measured = backend.remote && signal && signal !== "unknown" && (!bot || bot === "program");
  return /** @type {[string, string][]} */ (
    [
      bot && ["bot", t("table.mark.bot", { level: botName(bot) })],
      measured && [signal === "away" ? "away" : `signal_${signal}`, t(`table.signal.${signal}`)],
      seat.weakened && ["warning", t("table.mark.weakened")],
      seat.stand_in && ["bot", t("table.mark.stand_in")],
      ...Object.values(games)
        .flatMap((game) => game.marks?.(seat) ?? [])
        .map((mark) => [mark.icon, mark.text]),
    ].filter(Boolean)
  );
}

/** Those marks as small pictures. @param {Player & Partial<SeatInfo>} seat */
export const marks = (seat) =>
  h(
    "span",
    { class: ["marks", marksOf(seat).every(([picture]) => picture === "signal_good") && "all-well"] },
    marksOf(seat).map(([picture, text]) =>
      h("span", { class: `mark-${picture}`, title: text }, icon(picture, text)),
    ),
  );

/** A player: pawn, name and marks, then whatever the game adds.
 * @param {Player & Partial<SeatInfo>} seat @param {{active?: boolean, mine?: boolean, fitted?: true} & Props} props
 *   `fitted` makes the room for the name a container.
 * @param {Child[]} children */
export const badge = (seat, { active, mine, fitted, ...props } = {}, ...children) =>
  h(
    "div",
    {
      ...props,
      class: [
        "badge",
        active && "active",
        mine && "mine",
        seat.signal === "away" && "away",
        marksOf(seat).length > 2 && "many-marks",
        props.class,
      ],
      vars: colours(seat),
    },
    pawn(seat),
    h(
      "span",
      { class: "badge-text", container: fitted },
      name(seat),
      mine && h("span", { class: "sr-only" }, t("table.you")),
      marks(seat),
    ),
    children,
  );

/** Time running out. It keeps its place when there is no clock.
 * @param {Clock | null | undefined} clock @param {string} moment A new one starts the bar afresh.
 * @param {number} delay How long it waits before it runs. */
export const clockBar = (clock, moment, delay = 0) =>
  h(
    "div",
    { class: ["clock", !clock && "idle"], "aria-hidden": true },
    clock &&
      h("div", {
        key: `${moment} ${clock.left_ms} ${delay}`,
        ref: (/** @type {Element} */ bar) =>
          bar.animate(
            { transform: [`scaleX(${clock.left_ms / clock.total_ms})`, "scaleX(0)"] },
            { duration: clock.left_ms, delay, fill: "both" },
          ),
      }),
  );

/** Mama Chicken's speech bubble. The shell reads a lesson's `coach` out. @param {Child[]} words */
export const coach = (...words) => h("div", { class: "coach" }, art("props/mama"), h("p", {}, words));

/** A line under a game's name. The printed game's would be untrue of a variant, which gives its title.
 * @param {{game: string, settings: any}} table */
export const pitch = ({ game, settings: { variant } }) =>
  h(
    "p",
    { class: variant && "variant-title" },
    variant ? h("bdi", {}, variant.title || t("table.variant.untitled")) : t(`table.pitch.${game}`),
  );

/** A game that does not take so many `players` says so, and cannot be picked.
 * @param {string} name @param {string} value @param {(game: string) => void} onchange */
export function gameChoice(name, value, onchange, players = 0) {
  const options = multiplayerGames().map((value) => {
    const most = offer.games[value].players[1];
    const crowded = players > most && { disabled: true, note: t("table.need_fewer", { most }) };
    return { value, label: t(`game.${value}`), picture: `props/game_${value}`, ...crowded };
  });
  return choice({ name, class: "games", label: t("table.pick_game"), options, value, onchange });
}
