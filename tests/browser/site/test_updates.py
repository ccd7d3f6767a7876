import json
import re

from playwright.sync_api import expect

from sitebuild.page import SERVICE_WORKER, service_worker
from tests.browser.kitchen.turns import option
from tests.browser.party import words

LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
}"""
TEXTS = "fetch('locales/en.json').then((response) => response.json())"


def next_version(folder):
    """Its changed files: two of them, and the service worker that names them."""
    listed = json.loads(re.search(r"\{.*?\}", (folder / SERVICE_WORKER).read_text(), re.DOTALL)[0])
    files = {path: (folder / path).read_bytes() for path in listed}
    texts = json.loads(files["locales/en.json"]) | {"table.home.tagline": "New and improved"}
    changed = {"locales/en.json": json.dumps(texts).encode(), "licences.txt": files["licences.txt"] + b"\n"}
    return changed | {SERVICE_WORKER: service_worker(files | changed)}


def test_an_update_is_taken_whole_and_never_during_a_game(family):
    page, files = family.visit(), family.files
    family.wait_until_kept()
    family.take_clock()
    family.solo("kitchen", "wary")
    family.until(option(page, "roll"))
    page.evaluate("window.sameLoad = true")
    changed, old = next_version(files.folder), words(page, "table.home.tagline")

    family.expected_errors.append("integrity")
    files.changed = {path: body for path, body in changed.items() if path != "licences.txt"}
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant", "half of a version is not installed"
    files.changed = changed
    files.sent.clear()
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert {name for name, _ in files.sent} <= set(changed), "only what has changed is fetched"

    # Nor does another tab take it, though that one is idle.
    other = family.visit()
    family.wait_until_kept()
    expect(other.get_by_text(old)).to_be_visible()
    assert (page.evaluate("window.sameLoad"), page.evaluate(TEXTS)["table.home.tagline"]) == (True, old)

    files.stop()
    page.close()
    other.reload()
    expect(other.get_by_text("New and improved")).to_be_visible()
    other.goto(f"{family.url}replay")
    expect(other).to_have_url(f"{family.url}?replay")
