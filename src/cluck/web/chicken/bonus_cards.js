// Introduces each bonus card the first time that it is in a deck on this device.

/** @import { Child } from "../lib/dom.js" */
import { art, icon } from "../lib/art.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { figure } from "./pile.js";

/** @param {string} card */
const stopped = (card) => h("span", { class: "ck-stopped" }, figure(card), icon("close"));

/** What each one does, for those who cannot read. @type {Record<string, () => Child>} */
const IN_PICTURES = {
  farmer: () => stopped("egg"),
  dog: () => stopped("fox"),
  disguised_fox: () => ["=", figure("fox")],
  duck: () => icon("quack"),
  rooster: () => [art("props/hand"), figure("egg"), "?"],
  worm: () => stopped("hen"),
  ostrich_egg: () => ["=", figure("egg"), figure("egg")],
};

export const BONUS_CARDS = Object.keys(IN_PICTURES);

/** @param {string[]} bonus */
export const unseenAmong = (bonus) => bonus.filter((card) => !recall(`met_${card}`, false));

/** @param {string} card */
export const markSeen = (card) => remember(`met_${card}`, true);

/** @param {string} card */
export const explain = (card) =>
  `${t("chicken.new_card", { card: t(`card.${card}`) })} ${t(`rules.card.${card}`)}`;

/** @param {string[]} cards */
export const introduce = (cards) =>
  h(
    "div",
    { class: ["ck-new-cards", cards.length > 1 && "several", cards.length > 4 && "many"] },
    cards.map((card) =>
      h(
        "section",
        { key: card },
        art(`cards/${card}`, { class: "ck-card" }),
        h("div", { class: "ck-meaning", "aria-hidden": true }, IN_PICTURES[card]()),
        h("h3", {}, t("chicken.new_card", { card: t(`card.${card}`) })),
        h("p", {}, t(`rules.card.${card}`)),
      ),
    ),
  );
