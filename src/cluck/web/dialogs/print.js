import { announce, complain } from "../lib/announce.js";
import { backend, request } from "../lib/backend.js";
import { button, choice, stepper, toggle } from "../lib/controls.js";
import { openDialog, refreshDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { fileStem, save } from "../lib/download.js";
import { lacking } from "../lib/frame.js";
import { games, lacks, offer } from "../lib/games.js";
import { recall, remember } from "../lib/storage.js";
import { language, refusal, t } from "../lib/text.js";
import { languages } from "./preferences.js";

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)\b/;
const MOST_BLANKS = 120;

/** @param {{code: string, character: string, code_point: string, text: string}} refused */
function whatCannotBePrinted({ code, character, code_point, text }) {
  const key = text === character ? "table.print.no_font" : "table.print.no_font_in";
  return `${t(key, { character, code_point, text })} ${refusal(code)}`;
}

/** With no `settings`, the kit has those that a new table starts with.
 * @param {{game: string, settings?: Record<string, any>}} what */
export function openPrintDialog({ game, settings }) {
  // A host that cannot make kits has the printed games' own, ready made.
  const ready = lacks("kits");
  if (ready && settings?.variant) return backend.explain("kits");
  /** @type {Record<string, any>} */
  const { variant, bonus } = (!ready && settings) || offer.games[game].settings;
  const title = variant?.title ?? "";
  const usual = LETTER_REGIONS.test(navigator.language) ? "letter" : "a4";
  // The paper and the offset belong to the printer, and are worth keeping.
  const wish = {
    paper: recall("paper", usual),
    x: recall("offset_x", 0),
    y: recall("offset_y", 0),
    lang: language(),
    saving: false,
    backs: false,
    tiled: false,
    blank: 0,
    playtest: false,
  };
  const option = /** @type {"backs" | undefined} */ (games[game].kit?.option?.name);
  let busy = false;
  /** Which character could not be printed. It stays in the dialog, since it has to be looked for. */
  let unprintable = "";
  /** @param {keyof wish} name */
  const sets = (name) => (/** @type {unknown} */ value) => {
    Object.assign(wish, { [name]: value });
    refreshDialogs();
  };

  async function make() {
    const { x, y, saving, ...rest } = wish;
    remember("paper", wish.paper);
    remember("offset_x", x);
    remember("offset_y", y);
    busy = true;
    unprintable = "";
    refreshDialogs();
    try {
      const ink = saving ? "saving" : "colour";
      const response = await (ready
        ? request(`kits/cluck-${game}-${wish.lang}-${wish.paper}.pdf`)
        : request("api/print", { game, settings, ...rest, ink, offset_mm: [x, y] }));
      save(await response.blob(), `${fileStem(title, game)}-${wish.lang}-${wish.paper}.pdf`);
      announce(t("table.print.ready"));
    } catch (/** @type {any} */ error) {
      if (error.code === "no_font") unprintable = whatCannotBePrinted(error);
      else complain(error);
    }
    busy = false;
    refreshDialogs();
  }

  /** @param {"x" | "y"} axis */
  const offset = (axis) =>
    stepper({
      label: t(`table.print.offset.${axis}`),
      value: wish[axis],
      min: -5,
      max: 5,
      step: 0.5,
      shown: t("table.print.mm", { mm: wish[axis] }),
      onchange: sets(axis),
    });
  const papers = [
    { value: "a4", label: "A4" },
    { value: "letter", label: "US Letter" },
  ];
  openDialog(
    () => t("table.print.title", { game: title || t(`game.${game}`) }),
    () => [
      h("p", {}, t(`table.print.holds.${variant || bonus?.length ? "variant" : game}`)),
      choice({
        name: "paper",
        label: t("table.print.paper"),
        options: papers,
        value: wish.paper,
        onchange: sets("paper"),
      }),
      choice({
        name: "print-language",
        label: t("table.language"),
        options: languages(),
        value: wish.lang,
        onchange: sets("lang"),
      }),
      lacking("kits") || [
        toggle({
          icon: "print",
          label: t("table.print.saving"),
          checked: wish.saving,
          onchange: sets("saving"),
        }),
        option &&
          toggle({
            icon: games[game].kit?.option?.icon,
            label: t(`table.print.${option}`),
            note: t(`table.print.${option}_note`),
            checked: wish[option],
            onchange: sets(option),
          }),
        wish.backs && [offset("x"), offset("y")],
        stepper({
          label: t(`table.print.blank.${game}`),
          value: wish.blank,
          min: 0,
          max: MOST_BLANKS,
          onchange: sets("blank"),
        }),
        toggle({
          icon: "star",
          label: t("table.print.playtest"),
          note: t("table.print.playtest_note"),
          checked: wish.playtest,
          onchange: sets("playtest"),
        }),
      ],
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
