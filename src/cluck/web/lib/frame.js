// What every screen has: a bar with the way home, the rules and the menu. Also the plainest screens, for a message
// or a wait.
/** @import { Child } from "./dom.js" */
import { announce } from "./announce.js";
import { art, icon } from "./art.js";
import { backend } from "./backend.js";
import { button, iconButton } from "./controls.js";
import { draw, h } from "./dom.js";
import { lacks } from "./games.js";
import { load } from "./loading.js";
import { t } from "./text.js";

/** No title of ours is longer. A variant's may be, and is then cut to fit the bar. */
const LONG_TITLE = 28;

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

/**
 * @typedef {object} Bar
 * @property {string} [title] The home page has none.
 * @property {boolean} [heading] Whether the title is the page's <h1>.
 * @property {string} [game] Whose rules the Rules button opens, with these `settings`.
 * @property {object} [settings]
 * @property {() => unknown} [rules] What the Rules button does instead.
 * @property {Child} [tools] More buttons.
 * @property {Child} [notice] It takes the title's place, where it covers nothing and seldom moves anything.
 * @property {() => void} [menu] Opens a menu, in place of the preferences.
 * @property {boolean} [underWay] While a game is, the logo is no link, since fingers miss.
 */

/** @param {Bar} bar @param {Child[]} content */
export function showPage(bar, ...content) {
  showTitle(bar.title);
  const hadFocus = page.contains(document.activeElement);
  draw(page, topBar(bar), content);
  // The bar and the window are styled by what is below them.
  document.documentElement.dataset.page = page.querySelector("main")?.className ?? "";
  // What had the focus may have gone, and a screen reader would be left nowhere.
  const lostFocus = hadFocus && document.activeElement === document.body;
  if (lostFocus) page.querySelector("h1")?.focus({ preventScroll: true });
}

/** The tab's title. @param {(string | false | undefined)[]} parts */
export function showTitle(...parts) {
  const title = [...parts, "Cluck"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

export function focusHeading() {
  const heading = page.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus();
  scrollTo(0, 0);
}

/** @param {Bar} bar */
function topBar(bar) {
  const menuButton = bar.menu
    ? iconButton("menu", t("table.menu"), bar.menu)
    : iconButton("settings", t("table.preferences"), openPreferences);
  return h(
    "header",
    { class: ["bar", bar.notice && "noticing"] },
    logo(bar),
    barTitle(bar),
    bar.notice,
    bar.tools,
    iconButton("rules", t("table.rules"), bar.rules ?? (() => openRules(bar))),
    menuButton,
  );
}

/** @param {Bar} bar */
function logo({ title, heading, underWay }) {
  const content = [art("props/logo"), !heading && h("b", {}, "Cluck")];
  if (underWay) return h("span", { class: "logo" }, content);
  if (!title) return null;
  return h("a", { class: "logo", href: "./", "aria-label": `Cluck: ${t("table.home")}` }, content);
}

/** @param {Bar} bar */
function barTitle({ title = "", heading, notice }) {
  if (!heading) return !notice && h("span", { class: "grow" });
  const classes = [notice && "sr-only", title.length > LONG_TITLE && "long"];
  return h("h1", { tabindex: -1, class: classes }, title);
}

/** @param {Bar} bar */
async function openRules({ game, settings }) {
  const dialog = await load(import("../dialogs/rules.js"));
  dialog.openRules(game, settings);
}

async function openPreferences() {
  const dialog = await load(import("../dialogs/preferences.js"));
  dialog.openPreferences();
}

/** A screen that has one thing to say. @param {string} picture @param {string} title @param {Child[]} rest */
export function message(picture, title, ...rest) {
  const drawing = art(picture, { class: "message-art" });
  const panel = h("div", { class: "message panel stack" }, drawing, h("h1", {}, title), rest);
  return h("main", { key: "message", class: "backdrop" }, panel);
}

/** @param {string} text */
export function waiting(text) {
  return h("main", { key: "waiting", class: "backdrop waiting" }, art("props/egg"), h("h1", {}, text));
}

/** A line for the bar, or above a game. @param {string} iconName @param {string} text @param {Child[]} buttons */
export function notice(iconName, text, ...buttons) {
  return h(
    "div",
    { key: text, class: "notice", ref: () => announce(text) },
    icon(iconName),
    h("p", {}, text),
    buttons.some(Boolean) && h("div", {}, buttons),
  );
}

/** Where the backend lacks this, a sentence that says so, and the way to get it. @param {string} ability */
export function lacking(ability) {
  if (!lacks(ability)) return null;
  const howToGetIt = h("button", { type: "button", onclick: () => backend.explain() }, t("site.get"));
  return h("p", { class: "lacking" }, t(`site.lacks.${ability}`), " ", howToGetIt);
}

export const homeButton = () => button({ icon: "home", label: t("table.home"), href: "./" });
