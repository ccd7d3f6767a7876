// A finished game, step by step: from a table's link, or from a file.
/** @import { ReplayStep } from "../lib/game_interface.js" */
/** @import { Replay } from "../lib/protocol.js" */
/** @import { Rights } from "./records.js" */

import { deleteGame } from "../dialogs/deleting.js";
import { verdict } from "../ending/ending.js";
import { icon } from "../lib/art.js";
import { request } from "../lib/backend.js";
import { button, iconButton, pickFile } from "../lib/controls.js";
import { dialogIsOpen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { save } from "../lib/download.js";
import { focusHeading, homeButton, message, showPage, waiting } from "../lib/frame.js";
import { importScreen, lacks } from "../lib/games.js";
import { ownTable } from "../lib/history.js";
import { load, styleSheets } from "../lib/loading.js";
import { go } from "../lib/navigation.js";
import { refusal, region, t } from "../lib/text.js";
import { createDescriptions, rulesOf } from "../table/descriptions.js";
import { stayAtTable } from "../table/side_trip.js";
import { fetchRecord, fetchRights, shareGame } from "./records.js";

export const styles = styleSheets(import.meta.url, "./replay.css");

const STEP_MS = 1200;

/** Without a game's `code` and `number`, it asks for a file. */
export function replayPage(code = "", number = "") {
  /** @type {{replay: Replay, drawStep: (step: ReplayStep) => any, record: Blob, rights?: Rights} | undefined} */
  let opened;
  /** @type {any} */
  let problem;
  let busy = false;
  let gone = false;
  let at = 0;
  let playing = 0;
  const linked = { code, number: Number(number) };
  const descriptions = createDescriptions(() => {
    const awaited = !document.querySelector("main.replay");
    refresh();
    if (awaited) focusHeading();
  });
  const trip = stayAtTable();
  const way = trip ?? ownTable(code);

  /** @param {Blob | Promise<Blob>} file @param {Promise<Rights>} [asked] For the game at this address. */
  async function open(file, asked) {
    stop();
    [opened, problem, busy, at] = [undefined, undefined, true, 0];
    refresh();
    try {
      const [record, rights] = await Promise.all([file, asked]);
      const replay = await (await request("api/replay", record)).json();
      const { loadReplay } = await load(importScreen(replay.game));
      if (replay.steps.length && loadReplay)
        opened = { replay, record, rights, ...(await load(loadReplay())) };
      else problem = { code: "empty_record" };
    } catch (error) {
      problem = error;
    }
    busy = false;
    refresh();
    if (!gone) focusHeading();
  }

  function stop() {
    clearInterval(playing);
    playing = 0;
  }

  /** @param {number} step */
  function seek(step, carryOn = false) {
    const last = (opened?.replay.steps.length ?? 1) - 1;
    at = Math.max(0, Math.min(last, step));
    if (!carryOn || at === last) stop();
    refresh();
  }

  /** @param {number} last */
  function playOrPause(last) {
    if (playing) return seek(at);
    playing = setInterval(() => seek(at + 1, true), STEP_MS);
    seek(at === last ? 0 : at + 1, true);
  }

  const back = (look = {}) =>
    way && button({ icon: "people", label: t("table.replay.back"), href: way.address, ...look });

  function openLinked() {
    const key = /key=(\w{1,64})/.exec(location.hash)?.[1] ?? "";
    open(fetchRecord(linked, key), fetchRights(linked, key));
  }

  /** @param {Rights} rights */
  const remove = (rights) =>
    deleteGame(linked, {
      offerTable: rights.may_delete_table,
      done: () => go((ownTable(code) && trip?.address) || "", {}, { replace: true }),
    });

  function chooser() {
    if (problem?.code === "private_record")
      return message("pawns/owl", t("history.private"), h("p", {}, explain(problem)), back() || homeButton());
    const damaged = problem?.code === "bad_record";
    return message(
      "props/mama",
      t(problem ? "table.replay.failed" : "table.home.record"),
      h("p", {}, problem ? explain(problem) : t("table.replay.pick_note")),
      damaged &&
        h(
          "details",
          { key: problem.message },
          h("summary", {}, t("table.replay.details")),
          h("small", { lang: "en" }, problem.message),
        ),
      button({
        icon: "upload",
        label: t("table.replay.pick"),
        kind: "primary",
        onclick: () => pickFile(open),
      }),
      back() || homeButton(),
    );
  }

  /** @param {NonNullable<typeof opened>} opened @param {ReplayStep["description"]} description */
  function viewer(
    { replay: { steps, seats, settings, ending, game: name, times }, drawStep, record, rights },
    description,
  ) {
    const last = steps.length - 1;
    const place = t("table.replay.step", { step: at + 1, steps: steps.length });
    return h(
      "main",
      { key: "replay", class: "replay" },
      h(
        "div",
        { class: "game-area", "aria-live": playing ? "off" : "polite" },
        h("div", {}, drawStep({ steps, at, seats, settings, description })),
      ),
      h(
        "div",
        { class: "playback panel" },
        h(
          "div",
          { class: "place" },
          h("p", {}, at === last && ending ? verdict(seats, ending) : place),
          times && when(times, steps[at].move, at === 0),
        ),
        h("input", {
          type: "range",
          min: 0,
          max: last,
          value: at,
          "aria-label": t("table.replay"),
          "aria-valuetext": place,
          oninput: (/** @type {any} */ event) => seek(Number(event.target.value)),
        }),
        h(
          "div",
          { class: "row" },
          iconButton("previous", t("table.replay.previous"), () => seek(at - 1), { disabled: at === 0 }),
          iconButton(
            playing ? "pause" : "play",
            t(playing ? "table.pause" : "table.replay.play"),
            () => playOrPause(last),
            { kind: "go" },
          ),
          iconButton("next", t("table.replay.next"), () => seek(at + 1), { disabled: at === last }),
          iconButton("download", t("table.download"), () => save(record, `cluck-${name}.json`)),
          rights &&
            !lacks("devices") &&
            button({
              icon: "link",
              label: t("table.replay.share"),
              onclick: () => shareGame(linked, rights.key),
            }),
          rights?.may_delete_game && iconButton("trash", t("history.delete_game"), () => remove(rights)),
        ),
      ),
    );
  }

  function refresh() {
    if (gone) return;
    const { description, exact } = opened ? descriptions.follow(opened.replay) : {};
    const shown = opened && description && exact && viewer(opened, description);
    const wait = descriptions.trouble ? refusal(descriptions.trouble) : t("table.connecting");
    showPage(
      {
        title: opened?.replay.settings.variant?.title || t("table.replay"),
        heading: Boolean(shown),
        game: opened?.replay.game,
        settings: opened && rulesOf(opened.replay)[1],
        tools: opened && back({ bare: true, kind: "primary" }),
      },
      shown || (opened || busy ? waiting(wait) : chooser()),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && opened && !event.altKey && !dialogIsOpen() && !(event.target instanceof HTMLInputElement))
      seek(at + by);
  }

  addEventListener("keydown", onKey);
  if (number) {
    // A link with a key may be opened in a tab that has just been refused without one.
    addEventListener("hashchange", openLinked);
    openLinked();
  } else refresh();
  return {
    refresh,
    unmount() {
      gone = true;
      trip?.close();
      descriptions.stop();
      stop();
      removeEventListener("keydown", onKey);
      removeEventListener("hashchange", openLinked);
    },
  };
}

/** The date at first, and then the time of play.
 * @param {NonNullable<Replay["times"]>} times @param {number} move @param {boolean} first */
function when({ began, gaps_ms: gaps, stand_in }, move, first) {
  const seconds = Math.round(gaps.slice(0, move).reduce((sum, gap) => sum + gap, 0) / 1000);
  const text =
    first && began
      ? new Date(began).toLocaleString(region(), { dateStyle: "short", timeStyle: "short" })
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h(
    "small",
    { class: "when" },
    icon("clock"),
    text,
    stand_in && icon("bot", t("table.mark.stand_in")),
  );
}

/** @param {{code: string, move?: number}} problem */
function explain({ code, move }) {
  if (code === "bad_record" && move) return t("table.replay.bad_move", { move });
  if (code === "too_big") return t("table.replay.too_long");
  // Games outlive their tables, so a code that is unknown here is no code to type again.
  return refusal(code === "unknown_table" ? "unknown_record" : code);
}
