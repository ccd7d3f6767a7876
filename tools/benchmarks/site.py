"""How soon the static site starts, against a bare Pyodide, and the bytes of its first visit.

`guests.py` adds the figures of those who join it.
"""

import gzip
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from cluck.games.chicken.pacing.timing import COUNTDOWN_MS
from tests.browser.chromium import launch
from tests.hosting.browser.file_server import TYPES, FileServer
from tools.benchmarks.command_line import main
from tools.benchmarks.guests import measure_guests
from tools.site.build import build
from tools.site.downloads import downloads
from tools.site.servers import Servers

PATIENCE_MS = 120_000

BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => { window.done = performance.now() };
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""

# A player who presses each button as soon as it appears, and notes the time of each step.
HURRY = """(panel, steps) => {
    window.marks = {};
    steps.unshift(["home", `.game-panel:nth-child(${panel}) .button.go`], ["opponents", "dialog .level"]);
    new MutationObserver(() => {
        const found = steps.length && document.querySelector(steps[0][1]);
        if (!found) return;
        marks[steps.shift()[0]] = performance.now();
        if (steps.length) found.click();
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""
# For each game, its place on the home page, and the steps from the choice of opponents to its first card.
WAYS = {
    "chicken": (1, [["start", "[data-action=start]"], ["card", '.ck-pile[data-number="1"]']]),
    "kitchen": (2, [["card", ".kitchen-peek"]]),
}


def measure(visits: int = 7, races: int = 40, site: str = "", only: str = "") -> dict[str, Any]:
    """The site's start, and its guests. `site` is a built one, and `only` is `start` or `guests`."""
    if only not in ("", "start", "guests"):
        raise SystemExit("--only takes start or guests.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(site or f"{scratch}/site")
        if not site:
            build(folder, Servers())
        figures: dict[str, Any] = {}
        with sync_playwright() as playwright, launch(playwright, "--disable-gpu") as browser:
            if only != "guests":
                figures |= _measure_start(browser, folder, Path(scratch), visits)
            if only != "start":
                figures |= measure_guests(browser, folder, Path(scratch), visits, races)
    return figures


def _measure_start(browser: Browser, site: Path, scratch: Path, visits: int) -> dict[str, float]:
    """Second visits to the site and to a bare Pyodide take turns."""
    bare = scratch / "bare"
    shutil.copytree(downloads() / "pyodide", bare)
    (bare / "index.html").write_text(BARE_PAGE)
    (bare / "worker.js").write_text(BARE_WORKER)
    TYPES.update({".mjs": "text/javascript", ".wasm": "application/wasm"})
    with (
        FileServer(site) as ours,
        FileServer(bare) as theirs,
        browser.new_context(viewport={"width": 390, "height": 844}, locale="en") as context,
    ):
        context.set_default_timeout(PATIENCE_MS)
        figures = _first_visit(context, ours)
        _bare_start(context, theirs.url)
        ours.stop()
        rounds = [_time_visits(context, ours.url, theirs.url) for _ in range(visits)]
    for name in rounds[0]:
        figures[f"{name}_ms"] = median(times[name] for times in rounds)
    for name in rounds[0]:
        if name not in ("bare_pyodide", "home_page"):
            figures[f"{name}_ratio"] = median(times[name] / times["bare_pyodide"] for times in rounds)
    return figures


def _time_visits(context: BrowserContext, site_url: str, bare_url: str) -> dict[str, float]:
    """One start of the bare Pyodide and one of each game, in milliseconds."""
    bare = _bare_start(context, bare_url)
    chicken = _visit(context, site_url, "chicken")
    kitchen = _visit(context, site_url, "kitchen")
    return {
        "bare_pyodide": bare["done"],
        "home_page": kitchen["home"],
        "kitchen_first_card": kitchen["card"],
        "chicken_start_button": chicken["start"],
        "chicken_first_card": chicken["card"],
        "chicken_first_card_less_countdown": chicken["card"] - COUNTDOWN_MS,
    }


def _first_visit(context: BrowserContext, files: Any) -> dict[str, float]:
    """Its size from a server that compresses nothing, and from one that gzips."""
    page = context.new_page()
    page.goto(files.url)
    page.wait_for_selector("#site-offline [data-state=ready]")
    page.close()
    names = [name or "index.html" for name, _ in files.sent]
    plain = [size for _, size in files.sent]
    zipped = [len(gzip.compress((files.folder / name).read_bytes())) for name in names]
    # Each stage ends where the first file of the next is sent.
    ends = {
        "home_page": names.index("static/web/transport/browser_backend/worker.js"),
        "playable": names.index("service_worker.js"),
        "offline": len(names),
    }
    figures = {}
    for stage, end in ends.items():
        figures[f"{stage}_plain_kb"] = sum(plain[:end]) / 1000
        figures[f"{stage}_gzip_kb"] = sum(zipped[:end]) / 1000
    return figures


def _bare_start(context: BrowserContext, url: str) -> dict[str, float]:
    return _wait(context.new_page(), url, "window.done && { done }")


def _visit(context: BrowserContext, url: str, game: str) -> dict[str, float]:
    page = context.new_page()
    page.add_init_script(f"({HURRY})(...{json.dumps(WAYS[game])})")
    return _wait(page, url, "marks.card && marks")


def _wait(page: Page, url: str, expression: str) -> dict[str, float]:
    page.goto(url)
    while not (found := page.evaluate(expression)):
        page.wait_for_timeout(200)
    page.close()
    return dict(found)


if __name__ == "__main__":
    main(measure)
