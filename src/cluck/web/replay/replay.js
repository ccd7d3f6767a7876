// A finished game, step by step: from a table's link, or from a file. The game itself draws each step.
// playback.js has the controls, and records.js fetches and shares what the backend keeps.
/** @import { Child } from "../lib/dom.js" */
/** @import { ReplayStep } from "../lib/game_interface.js" */
/** @import { Replay } from "../lib/protocol.js" */
/** @import { Rights } from "./records.js" */

import { deleteGame } from "../dialogs/deleting.js";
import { requestJson } from "../lib/backend.js";
import { button, iconButton, pickFile } from "../lib/controls.js";
import { dialogIsOpen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { focusHeading, homeButton, message, showPage, waiting } from "../lib/frame.js";
import { importScreen, lacks } from "../lib/games.js";
import { load, styleSheets } from "../lib/loading.js";
import { go } from "../lib/navigation.js";
import { ownTable } from "../lib/own_games.js";
import { refusal, t } from "../lib/text.js";
import { createDescriptions, rulesOf } from "../table/descriptions.js";
import { stayAtTable } from "../table/side_trip.js";
import { Playback } from "./playback.js";
import { fetchRecord, fetchRights, shareGame } from "./records.js";

export const styles = styleSheets(import.meta.url, "./replay.css");

/**
 * @typedef {{replay: Replay, playback: Playback, drawStep: (step: ReplayStep) => Child, record: Blob,
 *   rights?: Rights}} Opened Only a game that the backend keeps has `rights`.
 * @typedef {{code: string, message?: string, move?: number}} Problem
 */

/** Without a game's `code` and `number`, it asks for a file. */
export function replayPage(code = "", number = "") {
  /** @type {Opened | undefined} */
  let opened;
  /** @type {Problem | undefined} */
  let problem;
  let opening = false;
  let unmounted = false;
  const linkedGame = { code, number: Number(number) };
  const descriptions = createDescriptions(descriptionCame);
  const trip = stayAtTable();
  const tableToReturnTo = trip ?? ownTable(code);

  function descriptionCame() {
    const wasWaiting = !document.querySelector("main.replay");
    refresh();
    if (wasWaiting) focusHeading();
  }

  /** @param {Blob | Promise<Blob>} file @param {Promise<Rights>} [comingRights] */
  async function open(file, comingRights) {
    opened?.playback.stop();
    opened = undefined;
    problem = undefined;
    opening = true;
    refresh();
    try {
      const [record, rights] = await Promise.all([file, comingRights]);
      const replay = await requestJson("api/replay", record);
      const { loadReplay } = await load(importScreen(replay.game));
      if (replay.steps.length && loadReplay) {
        const { drawStep } = await load(loadReplay());
        opened = { replay, playback: new Playback(replay, refresh), drawStep, record, rights };
      } else {
        problem = { code: "empty_record" };
      }
    } catch (/** @type {any} */ error) {
      problem = error;
    }
    opening = false;
    refresh();
    if (!unmounted) focusHeading();
  }

  function openLinkedGame() {
    const key = /key=(\w{1,64})/.exec(location.hash)?.[1] ?? "";
    open(fetchRecord(linkedGame, key), fetchRights(linkedGame, key));
  }

  /** @param {Rights} rights */
  function deleteLinkedGame(rights) {
    const done = () => {
      // The table may have been deleted along with the game.
      const address = trip && ownTable(code) ? trip.address : "";
      go(address, {}, { replace: true });
    };
    deleteGame(linkedGame, { offerTable: rights.may_delete_table, done });
  }

  async function sendToDesigners() {
    const { openSending } = await load(import("../ending/send.js"));
    openSending(linkedGame);
  }

  function backButton(props = {}) {
    if (!tableToReturnTo) return null;
    return button({ icon: "people", label: t("table.replay.back"), href: tableToReturnTo.address, ...props });
  }

  /** Asks for a file, and says what was wrong with the last one. */
  function fileChooser() {
    const wayOut = backButton() ?? homeButton();
    if (problem?.code === "private_record") {
      return message("pawns/owl", t("history.private"), h("p", {}, explain(problem)), wayOut);
    }
    return message(
      "props/mama",
      t(problem ? "table.replay.failed" : "table.home.record"),
      h("p", {}, problem ? explain(problem) : t("table.replay.pick_note")),
      problem?.code === "bad_record" && technicalDetails(problem),
      button({
        icon: "upload",
        label: t("table.replay.pick"),
        kind: "primary",
        onclick: () => pickFile(open),
      }),
      wayOut,
    );
  }

  /** @param {Opened} game @param {ReplayStep["description"]} description */
  function viewer(game, description) {
    const { playback, drawStep } = game;
    const { steps, seats, settings } = game.replay;
    const step = drawStep({ steps, at: playback.at, seats, settings, description });
    return h(
      "main",
      { key: "replay", class: "replay" },
      h(
        "div",
        { class: "game-area", "aria-live": playback.isRunning ? "off" : "polite" },
        h("div", {}, step),
      ),
      playback.sketch(recordButtons(game)),
    );
  }

  /** @param {Opened} game */
  function recordButtons({ replay, record, rights }) {
    const download = iconButton("download", t("table.download"), () =>
      save(record, `cluck-${replay.game}.json`),
    );
    if (!rights) return download;
    const share = () => shareGame(linkedGame, rights.key);
    return [
      download,
      !lacks("replay_links") && button({ icon: "link", label: t("table.replay.share"), onclick: share }),
      rights.may_send && button({ icon: "upload", label: t("table.end.send"), onclick: sendToDesigners }),
      rights.may_delete_game && iconButton("trash", t("history.delete_game"), () => deleteLinkedGame(rights)),
    ];
  }

  function placeholder() {
    if (!opened && !opening) return fileChooser();
    return waiting(descriptions.trouble ? refusal(descriptions.trouble) : t("table.connecting"));
  }

  function refresh() {
    if (unmounted) return;
    const { description, exact } = opened ? descriptions.follow(opened.replay) : {};
    const game = opened && description && exact && viewer(opened, description);
    const bar = {
      title: opened?.replay.settings.variant?.title || t("table.replay"),
      heading: Boolean(game),
      game: opened?.replay.game,
      settings: opened && rulesOf(opened.replay).settings,
      tools: opened && backButton({ bare: true, kind: "primary" }),
    };
    showPage(bar, game || placeholder());
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const keyIsTaken = event.altKey || dialogIsOpen() || event.target instanceof HTMLInputElement;
    if (!opened || keyIsTaken) return;
    const { playback } = opened;
    if (event.key === "ArrowLeft") playback.seek(playback.at - 1);
    if (event.key === "ArrowRight") playback.seek(playback.at + 1);
  }

  addEventListener("keydown", onKey);
  if (number) {
    // A link with a key may be opened in a tab that has just been refused without one.
    addEventListener("hashchange", openLinkedGame);
    openLinkedGame();
  } else {
    refresh();
  }
  return {
    refresh,
    unmount() {
      unmounted = true;
      trip?.close();
      descriptions.stop();
      opened?.playback.stop();
      removeEventListener("keydown", onKey);
      removeEventListener("hashchange", openLinkedGame);
    },
  };
}

/** @param {Problem} problem */
function explain({ code, move }) {
  if (code === "bad_record" && move) return t("table.replay.bad_move", { move });
  if (code === "too_big") return t("table.replay.too_long");
  // Games outlive their tables, so a code that is unknown here is no code to type again.
  return refusal(code === "unknown_table" ? "unknown_record" : code);
}

/** @param {Problem} problem */
function technicalDetails(problem) {
  return h(
    "details",
    { key: problem.message },
    h("summary", {}, t("table.replay.details")),
    h("small", { lang: "en" }, problem.message),
  );
}
