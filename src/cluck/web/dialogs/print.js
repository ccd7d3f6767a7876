// The dialog that makes a print-and-play kit.
import { announce, complain } from "../lib/announce.js";
import { backend, request } from "../lib/backend.js";
import { button, choice, stepper, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { fileStem, save } from "../lib/download.js";
import { games, offer } from "../lib/games.js";
import { withPictures } from "../lib/own_pictures.js";
import { recall, remember } from "../lib/storage.js";
import { language, refusal, t } from "../lib/text.js";
import { languageOptions } from "./preferences.js";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "US Letter" },
];
const PURPOSES = ["home", "shop", "tabletop"];
const MOST_BLANKS = 120;
const MOST_OFFSET_MM = 5;

/** @typedef {{game: string, settings?: Record<string, any>}} Rules */
/** @typedef {ReturnType<typeof firstChoices>} Choices */
/** @typedef {(name: keyof Choices) => (value: unknown) => void} Setter Gives the `onchange` for one of them. */

/** With no `settings`, the kit has those that a new table starts with. @param {Rules} rules */
export function openPrintDialog(rules) {
  const { game } = rules;
  const settings = rules.settings ?? offer.games[game].settings;
  const variantTitle = settings.variant?.title ?? "";
  const isChanged = settings.variant || games[game].kit?.isChanged?.(settings);
  const choices = firstChoices();
  let busy = false;
  /** Which character could not be printed. It stays in the dialog, since it has to be looked for. */
  let unprintable = "";

  /** @type {Setter} */
  const setter = (name) => (value) => {
    Object.assign(choices, { [name]: value });
    dialog.refresh();
  };

  const isForHome = () => choices.purpose === "home";

  function whatItHolds() {
    if (!isForHome()) return t(`table.print.for.${choices.purpose}.holds`);
    return isChanged ? t("table.print.holds.variant") : t(`table.print.holds.${game}`);
  }

  function makeLabel() {
    if (busy) return t("table.print.busy");
    return t(isForHome() ? "table.print.make" : "table.print.make_zip");
  }

  async function make() {
    rememberPrinter(choices);
    busy = true;
    unprintable = "";
    dialog.refresh();
    try {
      const ending = isForHome() ? `${choices.paper}.pdf` : `${choices.purpose}.zip`;
      const name = `${fileStem(variantTitle, game)}-${choices.lang}-${ending}`;
      const response = await requestKit(rules, choices);
      save(await response.blob(), name);
      announce(t("table.print.ready"));
    } catch (/** @type {any} */ error) {
      if (error.code === "no_font") unprintable = whatCannotBePrinted(error);
      else complain(error);
    }
    busy = false;
    dialog.refresh();
  }

  const dialog = openDialog(
    () => t("table.print.title", { game: variantTitle || t(`game.${game}`) }),
    () => [
      purposeChoice(choices, setter),
      h("p", {}, whatItHolds()),
      isForHome() && paperChoice(choices, setter),
      languageChoice(choices, setter),
      isForHome() && furtherChoices(game, choices, setter),
      unprintable && h("p", { class: "problem", role: "alert" }, unprintable),
      button({
        icon: busy ? "wait" : "download",
        label: makeLabel(),
        kind: "go",
        big: true,
        class: "dialog-action",
        disabled: busy,
        onclick: make,
      }),
      busy && h("small", { role: "status" }, t("table.print.takes_a_while")),
      !busy && isForHome() && h("small", {}, t("table.print.true_size")),
    ],
  );
}

function firstChoices() {
  const usualPaper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  return {
    purpose: "home",
    paper: recall("paper", usualPaper),
    x: recall("offset_x", 0),
    y: recall("offset_y", 0),
    lang: language(),
    saveInk: false,
    /** The game's own switch. */
    option: false,
    blank: 0,
    playtest: false,
  };
}

/** The paper and the offset belong to the printer, and are worth keeping. @param {Choices} choices */
function rememberPrinter({ paper, x, y }) {
  remember("paper", paper);
  remember("offset_x", x);
  remember("offset_y", y);
}

/** @param {Rules} rules @param {Choices} choices */
function requestKit({ game, settings }, choices) {
  const { purpose, paper, lang } = choices;
  /** @type {Record<string, unknown>} */
  const body = { game, settings, purpose, paper, lang };
  // A table's settings only name the variant's own pictures.
  if (settings?.variant) body.settings = { ...settings, variant: withPictures(settings.variant) };
  if (purpose === "home") Object.assign(body, homeOptions(game, choices));
  return request("api/print", body);
}

/** @param {string} game @param {Choices} choices */
function homeOptions(game, choices) {
  const { blank, playtest } = choices;
  const ink = choices.saveInk ? "saving" : "colour";
  // A server knows a better address, and puts that in its place.
  const workshop = new URL(backend.address("lab"), document.baseURI).href;
  /** @type {Record<string, unknown>} */
  const options = { blank, playtest, workshop, ink, offset_mm: [choices.x, choices.y] };
  const option = games[game].kit?.option;
  if (option) options[option.name] = choices.option;
  return options;
}

/** @param {Choices} choices @param {Setter} setter */
function purposeChoice(choices, setter) {
  const options = PURPOSES.map((value) => ({ value, label: t(`table.print.for.${value}`) }));
  return choice({
    name: "purpose",
    label: t("table.print.for"),
    options,
    value: choices.purpose,
    onchange: setter("purpose"),
  });
}

/** @param {Choices} choices @param {Setter} setter */
function paperChoice(choices, setter) {
  return choice({
    name: "paper",
    label: t("table.print.paper"),
    options: PAPERS,
    value: choices.paper,
    onchange: setter("paper"),
  });
}

/** @param {Choices} choices @param {Setter} setter */
function languageChoice(choices, setter) {
  return choice({
    name: "print-language",
    label: t("table.language"),
    options: languageOptions(),
    value: choices.lang,
    onchange: setter("lang"),
  });
}

/** @param {string} game @param {Choices} choices @param {Setter} setter */
function furtherChoices(game, choices, setter) {
  return [
    toggle({
      icon: "print",
      label: t("table.print.saving"),
      checked: choices.saveInk,
      onchange: setter("saveInk"),
    }),
    gameOption(game, choices, setter),
    stepper({
      label: t(`table.print.blank.${game}`),
      value: choices.blank,
      min: 0,
      max: MOST_BLANKS,
      onchange: setter("blank"),
    }),
    toggle({
      icon: "star",
      label: t("table.print.playtest"),
      note: t("table.print.playtest_note"),
      checked: choices.playtest,
      onchange: setter("playtest"),
    }),
  ];
}

/** @param {string} game @param {Choices} choices @param {Setter} setter */
function gameOption(game, choices, setter) {
  const option = games[game].kit?.option;
  if (!option) return null;
  /** @param {"x" | "y"} axis */
  const offset = (axis) =>
    stepper({
      label: t(`table.print.offset.${axis}`),
      value: choices[axis],
      min: -MOST_OFFSET_MM,
      max: MOST_OFFSET_MM,
      step: 0.5,
      shown: t("table.print.mm", { mm: choices[axis] }),
      onchange: setter(axis),
    });
  return [
    toggle({
      icon: option.icon,
      label: t(`table.print.${option.name}`),
      note: t(`table.print.${option.name}_note`),
      checked: choices.option,
      onchange: setter("option"),
    }),
    choices.option && option.twoSided && [offset("x"), offset("y")],
  ];
}

/** @param {{code: string, character: string, code_point: string, text: string}} refused */
function whatCannotBePrinted({ code, character, code_point, text }) {
  const key = text === character ? "table.print.no_font" : "table.print.no_font_in";
  return `${t(key, { character, code_point, text })} ${refusal(code)}`;
}
