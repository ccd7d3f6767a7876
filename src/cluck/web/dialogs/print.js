// The dialog that makes a print-and-play kit.
import { announce, complain } from "../lib/announce.js";
import { backend, request } from "../lib/backend.js";
import { button, choice, stepper, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { fileStem, save } from "../lib/download.js";
import { lacking } from "../lib/frame.js";
import { games, lacks, offer } from "../lib/games.js";
import { withPictures } from "../lib/own_pictures.js";
import { recall, remember } from "../lib/storage.js";
import { language, refusal, t } from "../lib/text.js";
import { languageOptions } from "./preferences.js";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "US Letter" },
];
const MOST_BLANKS = 120;
const MOST_OFFSET_MM = 5;

/** @typedef {{game: string, settings?: Record<string, any>}} Rules */
/** @typedef {ReturnType<typeof firstChoices>} Choices */
/** @typedef {(name: keyof Choices) => (value: unknown) => void} Setter Gives the `onchange` for one of them. */

/** With no `settings`, the kit has those that a new table starts with. @param {Rules} rules */
export function openPrintDialog(rules) {
  const { game } = rules;
  // A backend that cannot make kits has the printed games' own, ready made.
  const readyMade = lacks("kits");
  if (readyMade && rules.settings?.variant) return backend.explain("kits");
  const settings = readyMade || !rules.settings ? offer.games[game].settings : rules.settings;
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

  async function make() {
    rememberPrinter(choices);
    busy = true;
    unprintable = "";
    dialog.refresh();
    try {
      const name = `${fileStem(variantTitle, game)}-${choices.lang}-${choices.paper}.pdf`;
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
      h("p", {}, isChanged ? t("table.print.holds.variant") : t(`table.print.holds.${game}`)),
      paperAndLanguage(choices, setter),
      readyMade ? lacking("kits") : furtherChoices(game, choices, setter),
      unprintable && h("p", { class: "problem", role: "alert" }, unprintable),
      button({
        icon: busy ? "wait" : "download",
        label: t(busy ? "table.print.busy" : "table.print.make"),
        kind: "go",
        big: true,
        disabled: busy,
        onclick: make,
      }),
      h("small", {}, t("table.print.true_size")),
    ],
  );
}

function firstChoices() {
  const usualPaper = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  return {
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
  const { paper, lang, blank, playtest } = choices;
  if (lacks("kits")) return request(`kits/cluck-${game}-${lang}-${paper}.pdf`);
  const ink = choices.saveInk ? "saving" : "colour";
  /** @type {Record<string, unknown>} */
  const body = { game, settings, paper, lang, blank, playtest, ink, offset_mm: [choices.x, choices.y] };
  if (settings?.variant) body.settings = { ...settings, variant: withPictures(settings.variant) };
  const option = games[game].kit?.option;
  if (option) body[option.name] = choices.option;
  return request("api/print", body);
}

/** @param {Choices} choices @param {Setter} setter */
function paperAndLanguage(choices, setter) {
  return [
    choice({
      name: "paper",
      label: t("table.print.paper"),
      options: PAPERS,
      value: choices.paper,
      onchange: setter("paper"),
    }),
    choice({
      name: "print-language",
      label: t("table.language"),
      options: languageOptions(),
      value: choices.lang,
      onchange: setter("lang"),
    }),
  ];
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
