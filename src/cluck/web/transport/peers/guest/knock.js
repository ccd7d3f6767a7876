// The page of a device that has only a table's code. It shows nothing of the table, and asks the host for the
// link's secret. host/door.js is the other end.
/** @import { Screen } from "../../transport.js" */
/** @import { Line } from "../line.js" */
import { codeForm } from "../../../home/code_form.js";
import { button } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { focusHeading, homeButton, message, showPage, waiting } from "../../../lib/frame.js";
import { go, tableAddress } from "../../../lib/navigation.js";
import { t } from "../../../lib/text.js";
import { bigNumber } from "../check_number.js";
import { fragmentFor, keptInvitation, secretFor } from "../invitations.js";
import { Unreachable } from "../line.js";
import { checkNumber, hash, randomHex } from "../proof.js";
import { doorId } from "../signalling.js";
import { dial } from "./dial.js";
import { troublePage } from "./trouble.js";

const NONCE_MS = 8000;

/** There is no secret if the host says no. @param {Line} line @param {(number: string) => void} show */
async function askForSecret(line, show) {
  line.send(["knock"]);
  const [promise] = await line.expect("promise");
  const nonce = randomHex();
  line.send(["nonce", nonce]);
  const [hostsNonce] = await line.expect("nonce", NONCE_MS);
  const verdict = line.expect("verdict").catch(() => undefined);
  if ((await hash("promise", hostsNonce)) !== promise) throw new Unreachable("false_host");
  show(await checkNumber(line.fingerprints, hostsNonce, nonce));
  const [secret, kind] = (await verdict) ?? [];
  return { secret, kind };
}

/** It never tries again by itself, or somebody in between could try for a number that matches.
 * @param {string} code @param {() => Screen} openTable It takes this page's place. @returns {Screen} */
export function knockPage(code, openTable) {
  const cameByLink = location.hash.startsWith("#invite") && !secretFor(code);
  /** @type {Screen | undefined} */
  let table;
  /** @type {Line | undefined} */
  let line;
  let number = "";
  /** A refusal's code, or "refused". */
  let failure = "";
  let unmounted = false;

  async function knock() {
    show("", "");
    try {
      line = await dial(doorId(code));
      if (unmounted || table) return;
      const { secret, kind } = await askForSecret(line, (checked) => show(checked, ""));
      if (unmounted) return;
      if (!secret) return show("", "refused");
      const mustBecomeScreen = kind === "screen" && !location.search.endsWith("?screen");
      if (mustBecomeScreen) return go(tableAddress(code, kind) + fragmentFor(secret), {}, { replace: true });
      history.replaceState({}, "", location.pathname + location.search + fragmentFor(secret));
      enter();
    } catch (/** @type {any} */ error) {
      if (error.message === "host_away" && keptInvitation(code)) waitForHost();
      else show("", error.message);
    } finally {
      line?.close();
    }
  }

  /** The host is away, so this guest's link may be good after all. The table's page goes on trying it. */
  function waitForHost() {
    if (unmounted) return;
    history.replaceState({}, "");
    enter();
  }

  function enter() {
    if (unmounted || table || !secretFor(code)) return;
    line?.close();
    table = openTable();
  }

  /** @param {string} nextNumber @param {string} nextFailure */
  function show(nextNumber, nextFailure) {
    if (unmounted || table) return;
    number = nextNumber;
    failure = nextFailure;
    refresh();
    focusHeading();
  }

  function main() {
    const again = button({ icon: "again", label: t("table.retry"), kind: "primary", onclick: knock });
    const brokenLink = cameByLink && h("p", {}, t("site.knock.broken_link"));
    if (failure === "refused") return message("props/mama", t("site.knock.refused"), again, homeButton());
    if (failure === "host_away") {
      const about = h("p", {}, t("site.knock.nobody_note"));
      return message("pawns/owl", t("site.knock.nobody", { code }), about, codeForm(), again, homeButton());
    }
    if (failure) return troublePage(failure, again);
    if (!number) return waiting(t("site.knock.asking"));
    const compare = h("p", {}, t("site.knock.compare"));
    return message("props/mama", t("site.knock.title"), brokenLink, compare, bigNumber(number));
  }

  function refresh() {
    if (table) table.refresh();
    else showPage({ title: code }, main());
  }

  // The whole link may be opened in this same tab.
  addEventListener("hashchange", enter);
  knock();
  return {
    refresh,
    unmount() {
      unmounted = true;
      removeEventListener("hashchange", enter);
      line?.close();
      table?.unmount?.();
    },
  };
}
