/** @import { Description } from "../lib/description.js" */
/** @import { PageModule } from "../lib/game_interface.js" */
/** @import { Design } from "./draft.js" */

import { BoardEditor } from "../kitchen/editor/board.js";
import { loadBoard, saveBoard } from "../kitchen/editor/board_file.js";
import { houseRules } from "../kitchen/house_rules.js";
import { complain, toast } from "../lib/announce.js";
import { go, host, offer, openTable } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button, pickFile } from "../lib/controls.js";
import { describe } from "../lib/description.js";
import { confirmThen } from "../lib/dialog.js";
import { draw, h } from "../lib/dom.js";
import { load } from "../lib/loading.js";
import { recall, remember } from "../lib/storage.js";
import { loadTextsOf, refusal, t } from "../lib/text.js";
import { openShare } from "../shell/share.js";
import { stayAtTable } from "../shell/side_trip.js";
import { Draft, designOf, SPACES } from "./draft.js";
import { fromFragment, toFragment } from "./link.js";
import { LiveReport } from "./report.js";

export const styles = [
  "kitchen/house.css",
  "kitchen/editor/board.css",
  "editor/editor.css",
  "../api/report.css",
];
export const prepare = () => loadTextsOf("editor");

/** It opens once the rooms have been described, and they are again in each new language.
 * @type {PageModule["mount"]} */
export function mount(root) {
  /** @type {ReturnType<typeof lab> | undefined} */
  let page;
  let mounted = true;
  const refresh = () =>
    describe("kitchen").then((description) => {
      if (!mounted) return;
      page ??= lab(root, description);
      page.retell(description);
    }, complain);
  refresh();
  return {
    refresh,
    unmount() {
      mounted = false;
      page?.unmount();
    },
  };
}

/** The board editor. The address always holds the design, and the device remembers its own draft.
 * A design from a link or a table takes that draft's place only when it is asked to.
 * @param {HTMLElement} root @param {Description} description */
function lab(root, description) {
  const rooms = Object.keys(description.things.rooms);
  const usual = designOf(offer.games.kitchen.settings);
  const draft = new Draft(ownDraft() ?? usual);
  const editor = new BoardEditor(refresh);
  const report = new LiveReport(refresh);
  const trip = stayAtTable();
  /** Why the link could not be opened, and the design that is on show in its place. */
  let badLink = { why: "", design: draft.design };
  /** The last design that needed no saving: another tab may have saved a later one. */
  let settled = draft.design;
  /** Whether the design on show came from elsewhere, with the device's own draft set aside. */
  let borrowed = false;

  function ownDraft() {
    const stored = fromFragment(recall("board", ""), rooms);
    return typeof stored === "string" || toFragment(stored) === toFragment(usual) ? undefined : stored;
  }

  /** @param {Design} design */
  function open(design) {
    const own = ownDraft();
    borrowed = own !== undefined && toFragment(own) !== toFragment(design);
    // Undo must not lead from one's own draft into someone else's, and save that.
    if (toFragment(design) !== toFragment(draft.design)) draft.restart(design);
    settled = draft.design;
  }

  function followLink() {
    const linked = location.hash ? fromFragment(location.hash, rooms) : draft.design;
    if (typeof linked !== "string") open(linked);
    badLink = { why: typeof linked === "string" ? linked : "", design: draft.design };
    refresh();
  }

  function borrowedNote() {
    const back = () => [open(ownDraft() ?? usual), refresh()];
    const keep = () => {
      remember("board", toFragment(draft.design));
      borrowed = false;
      refresh();
    };
    const replace = { icon: "check", label: t("editor.borrowed.keep"), onclick: keep };
    return h(
      "div",
      { class: "editor-note stack" },
      h("p", {}, t("editor.borrowed")),
      h(
        "div",
        { class: "pair" },
        button({ icon: "edit", label: t("editor.borrowed.back"), onclick: back }),
        button({ ...replace, onclick: () => confirmThen(t("editor.borrowed.sure"), replace) }),
      ),
    );
  }

  /** @param {NonNullable<typeof trip>} trip */
  async function bringBack({ send, address }) {
    const refused = await send("choose", { game: "kitchen", settings: draft.design });
    if (refused) toast(refusal(refused));
    else go(address);
  }

  /** @param {Partial<typeof usual>} part */
  function change(part) {
    draft.change(part);
    refresh();
  }

  function refresh() {
    const { design, board } = draft;
    const fragment = toFragment(design);
    const link = new URL(host.address(`lab${fragment}`), document.baseURI);
    try {
      if (location.hash !== fragment) history.replaceState(history.state, "", link);
    } catch {
      // Safari refuses more than a hundred of these in a row, as when a key is held down.
    }
    if (!borrowed && design !== settled) remember("board", fragment);
    settled = design;
    report.follow(design);
    const print = async () =>
      (await load(import("../shell/print.js"))).openPrintDialog({ game: "kitchen", board });
    const play = button({
      icon: "play",
      label: trip ? t("editor.play_at", { code: trip.code }) : t("editor.play"),
      kind: "go",
      onclick: () =>
        trip ? bringBack(trip) : openTable({ game: "kitchen", settings: design }).catch(complain),
    });
    const share = () =>
      openShare({ path: "lab", fragment, label: "editor.share.link", about: "editor.share.about" });
    const pick = () => pickFile((file) => loadBoard(file, (board) => change({ board })));
    draw(
      root,
      h(
        "div",
        { class: "editor" },
        h(
          "header",
          { class: "stack" },
          h("h1", {}, t("editor.title")),
          h("p", {}, t("editor.intro")),
          badLink.why &&
            badLink.design === design &&
            h(
              "p",
              { class: "editor-warning", role: "alert" },
              icon("warning"),
              t(`editor.link.${badLink.why}`),
            ),
          trip &&
            h(
              "div",
              { class: "pair" },
              play,
              button({ icon: "people", label: t("table.replay.back"), href: trip.address }),
            ),
          borrowed && !trip && borrowedNote(),
        ),
        h(
          "div",
          { class: "editor-main stack" },
          editor.sketch(
            { description, board, limit: SPACES, change: (board) => change({ board }) },
            /** @type {const} */ (["undo", "redo"]).map((tool) =>
              button({
                icon: "again",
                label: t(`editor.tool.${tool}`),
                class: `editor-${tool}`,
                disabled: !draft.can[tool],
                onclick: () => [draft[tool](), refresh()],
              }),
            ),
          ),
          h(
            "section",
            { class: "panel stack" },
            h("h2", {}, t("rules.title.house_rules")),
            houseRules(design, change),
          ),
          h(
            "div",
            { class: "editor-actions" },
            play,
            button({ icon: "link", label: t("table.share"), onclick: share }),
            button({
              icon: "download",
              label: t("editor.save"),
              onclick: () => saveBoard(board, description),
            }),
            button({ icon: "upload", label: t("editor.load"), onclick: pick }),
            button({ icon: "print", label: t("editor.print"), onclick: print }),
            button({ icon: "home", label: t("editor.usual"), onclick: () => change(usual) }),
          ),
          h("p", {}, h("small", {}, t("rules.kitchen.own_board"))),
        ),
        report.sketch(),
      ),
    );
  }

  addEventListener("hashchange", followLink);
  followLink();
  return {
    /** @param {Description} told */
    retell(told) {
      description = told;
      refresh();
    },
    unmount() {
      removeEventListener("hashchange", followLink);
      report.stop();
      trip?.close();
    },
  };
}
