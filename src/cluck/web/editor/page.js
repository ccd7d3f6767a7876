/** @import { PageModule } from "../lib/game_interface.js" */

import { houseRules } from "../kitchen/house_rules.js";
import { complain } from "../lib/announce.js";
import { offer, openTable } from "../lib/api.js";
import { icon } from "../lib/art.js";
import { button, pickFile } from "../lib/controls.js";
import { draw, h } from "../lib/dom.js";
import { load } from "../lib/loading.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { BoardEditor } from "./board_editor.js";
import { loadBoard, saveBoard } from "./board_file.js";
import { Draft, designOf } from "./draft.js";
import { fromFragment, toFragment } from "./link.js";
import { LiveReport } from "./report.js";
import { openShare } from "./share.js";

export const styles = ["kitchen/house.css", "editor/editor.css", "../api/report.css"];

/** The board editor. The address always holds the design, and the device remembers the last one.
 * @type {PageModule["mount"]} */
export function mount(root) {
  const usual = designOf(offer.games.kitchen.settings);
  const last = fromFragment(recall("board", ""));
  const draft = new Draft(typeof last === "string" ? usual : last);
  const editor = new BoardEditor(draft, refresh);
  const report = new LiveReport(refresh);
  /** Why the link could not be opened, and the design that is on show in its place. */
  let badLink = { why: "", design: draft.design };

  function followLink() {
    const linked = location.hash ? fromFragment(location.hash) : draft.design;
    if (typeof linked !== "string") draft.change(linked);
    badLink = { why: typeof linked === "string" ? linked : "", design: draft.design };
    refresh();
  }

  /** @param {Partial<typeof usual>} part */
  function change(part) {
    draft.change(part);
    refresh();
  }

  function refresh() {
    const { design, board } = draft;
    const fragment = toFragment(design);
    const link = new URL(`lab${fragment}`, document.baseURI);
    try {
      if (location.hash !== fragment) history.replaceState(null, "", link);
    } catch {
      // Safari refuses more than a hundred of these in a row, as when a key is held down.
    }
    remember("board", fragment);
    report.follow(design);
    const print = async () =>
      (await load(import("../shell/print.js"))).openPrintDialog({ game: "kitchen", board });
    const play = () => openTable({ game: "kitchen", settings: design }).catch(complain);
    const open = () => pickFile((file) => loadBoard(file, (board) => change({ board })));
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
        ),
        h(
          "div",
          { class: "editor-main stack" },
          editor.sketch(),
          h(
            "section",
            { class: "panel stack" },
            h("h2", {}, t("rules.title.house_rules")),
            houseRules(design, change),
          ),
          h(
            "div",
            { class: "editor-actions" },
            button({ icon: "play", label: t("editor.play"), kind: "go", onclick: play }),
            button({
              icon: "link",
              label: t("editor.share.title"),
              onclick: () => openShare(link),
            }),
            button({ icon: "download", label: t("editor.save"), onclick: () => saveBoard(board) }),
            button({ icon: "upload", label: t("editor.load"), onclick: open }),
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
    refresh,
    unmount() {
      removeEventListener("hashchange", followLink);
      report.stop();
    },
  };
}
