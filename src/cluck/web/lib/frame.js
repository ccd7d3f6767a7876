// What every page has: a bar with the way home, the rules and the menu.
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

/** @param {string} [game] @param {object} [settings] Those of the table or the replay on show. */
export const openRules = async (game, settings) =>
  (await load(import("../dialogs/rules.js"))).openRules(game, settings);

const openPreferences = async () => (await load(import("../dialogs/preferences.js"))).openPreferences();

/** @param {(string | false | undefined)[]} parts */
export function showTitle(...parts) {
  const title = [...parts, "Cluck"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

/** `heading` makes the title the page's <h1>. While a game is `underWay` the logo is no link, since fingers miss.
 * A `notice` takes the title's place, where it covers nothing and seldom moves anything.
 * @param {{title?: string, heading?: boolean, game?: string, settings?: object, tools?: Child, notice?: Child,
 *   menu?: () => void, underWay?: boolean}} bar
 * @param {Child[]} content */
export function showPage({ title, heading, game, settings, tools, notice, menu, underWay }, ...content) {
  showTitle(title);
  const focused = page.contains(document.activeElement);
  const logo = [art("props/logo"), !heading && h("b", {}, "Cluck")];
  draw(
    page,
    h(
      "header",
      { class: ["bar", notice && "noticing"] },
      underWay
        ? h("span", { class: "logo" }, logo)
        : title && h("a", { class: "logo", href: "./", "aria-label": `Cluck: ${t("table.home")}` }, logo),
      heading
        ? h(
            "h1",
            { tabindex: -1, class: [notice && "sr-only", title && title.length > LONG_TITLE && "long"] },
            title,
          )
        : !notice && h("span", { class: "grow" }),
      notice,
      tools,
      iconButton("rules", t("table.rules"), () => openRules(game, settings)),
      menu
        ? iconButton("menu", t("table.menu"), menu)
        : iconButton("settings", t("table.preferences"), openPreferences),
    ),
    content,
  );
  // The bar and the window are styled by what is below them.
  document.documentElement.dataset.page = page.querySelector("main")?.className ?? "";
  // What had the focus may have gone, and a screen reader would be left nowhere.
  if (focused && document.activeElement === document.body)
    page.querySelector("h1")?.focus({ preventScroll: true });
}

export function focusHeading() {
  const heading = page.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus();
  scrollTo(0, 0);
}

/** A page that has one thing to say. @param {string} picture @param {string} title @param {Child[]} rest */
export const message = (picture, title, ...rest) =>
  h(
    "main",
    { key: "message", class: "backdrop" },
    h(
      "div",
      { class: "message panel stack" },
      art(picture, { class: "message-art" }),
      h("h1", {}, title),
      rest,
    ),
  );

/** A line for the bar, or above a game. @param {string} picture @param {string} text @param {Child[]} buttons */
export const notice = (picture, text, ...buttons) =>
  h(
    "div",
    { key: text, class: "notice", ref: () => announce(text) },
    icon(picture),
    h("p", {}, text),
    buttons.some(Boolean) && h("div", {}, buttons),
  );

/** Where the host lacks this, a sentence that says so, and the way to get it. @param {string} ability */
export const lacking = (ability) =>
  lacks(ability) &&
  h(
    "p",
    { class: "lacking" },
    t(`site.lacks.${ability}`),
    " ",
    h("button", { type: "button", onclick: () => backend.explain() }, t("site.get")),
  );

export const homeButton = () => button({ icon: "home", label: t("table.home"), href: "./" });

/** @param {string} text */
export const waiting = (text) =>
  h("main", { key: "waiting", class: "backdrop waiting" }, art("props/egg"), h("h1", {}, text));
