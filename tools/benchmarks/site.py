"""How soon the static site starts, against a bare Pyodide, and the bytes of its first visit."""

import gzip
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from cluck.games.chicken.pacing.timing import COUNTDOWN_MS
from tests.browser.chromium import launch
from tests.hosting.browser.file_server import TYPES, FileServer
from tools.benchmarks.figures import main
from tools.site.build import build
from tools.site.downloads import downloads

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
WAYS = {
    "chicken": (1, [["start", "[data-action=start]"], ["card", '.ck-pile[data-number="1"]']]),
    "kitchen": (2, [["card", ".kitchen-peek"]]),
}


def measure(visits: int = 7, site: str = "") -> dict[str, Any]:
    """Second visits to the site and to a bare Pyodide take turns, in one browser. `site` is a built one."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, bare = Path(site or f"{scratch}/site"), Path(scratch, "bare")
        if not site:
            build(folder)
        shutil.copytree(downloads() / "pyodide", bare)
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "worker.js").write_text(BARE_WORKER)
        TYPES.update({".mjs": "text/javascript", ".wasm": "application/wasm"})
        with (
            FileServer(folder) as ours,
            FileServer(bare) as theirs,
            sync_playwright() as playwright,
            launch(playwright, "--disable-gpu") as browser,
        ):
            context = browser.new_context(viewport={"width": 390, "height": 844}, locale="en")
            context.set_default_timeout(PATIENCE_MS)
            figures = _first_visit(context, ours)
            _bare_start(context, theirs.url)
            ours.stop()
            rounds = [
                (_bare_start(context, theirs.url), *(_visit(context, ours.url, game) for game in WAYS))
                for _ in range(visits)
            ]
    times = [
        {
            "bare_pyodide": bare["done"],
            "home_page": kitchen["home"],
            "kitchen_first_card": kitchen["card"],
            "chicken_start_button": chicken["start"],
            "chicken_first_card": chicken["card"],
            "chicken_first_card_less_countdown": chicken["card"] - COUNTDOWN_MS,
        }
        for bare, chicken, kitchen in rounds
    ]
    figures |= {f"{name}_ms": median(each[name] for each in times) for name in times[0]}
    ratios = [{name: ms / each["bare_pyodide"] for name, ms in each.items()} for each in times]
    return figures | {f"{name}_ratio": median(each[name] for each in ratios) for name in list(times[0])[2:]}


def _first_visit(context: BrowserContext, files: Any) -> dict[str, float]:
    """From a server that compresses nothing, and as one would send it that does."""
    page = context.new_page()
    page.goto(files.url)
    page.wait_for_selector("#site-offline [data-state=ready]")
    page.close()
    names = [name or "index.html" for name, _ in files.sent]
    python, kept = (
        names.index("static/web/transport/browser_backend/worker.js"),
        names.index("service_worker.js"),
    )
    plain = [size for _, size in files.sent]
    zipped = [len(gzip.compress((files.folder / name).read_bytes())) for name in names]
    stages = {"home_page": python, "playable": kept, "offline": len(names)}
    return {
        f"{stage}_{how}_kb": sum(sizes[:end]) / 1000
        for stage, end in stages.items()
        for how, sizes in (("plain", plain), ("gzip", zipped))
    }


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
