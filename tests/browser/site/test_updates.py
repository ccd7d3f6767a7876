from playwright.sync_api import expect

from tests.browser.kitchen.turns import option
from tests.browser.party import press, words
from tests.browser.site.versions import keep_fewer_files, next_version
from tests.browser.site.visiting import until

LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
}"""
# For each time that the page asks for the new version, whether its Python had loaded.
NOTE_THE_ASKING = """{
    let hasLoaded = false;
    window.Worker = class extends Worker {
        constructor(...script) {
            super(...script);
            this.addEventListener("message", ({ data: [name] }) => { hasLoaded ||= name === "ready" });
        }
    };
    window.asks = [];
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (message) {
        postMessage.call(this, message);
        if (message === "take over") asks.push(hasLoaded);
    };
}"""
# A tab asks as it closes, and is gone by the time that the service worker looks.
A_CLOSED_TAB_ASKS = """async () => {
    let taken = false;
    self.skipWaiting = () => (taken = true);
    await takeOver("a closed tab");
    delete self.skipWaiting;
    return taken;
}"""
TEXTS = "fetch('locales/en.json').then((response) => response.json())"


def test_an_update_is_taken_whole_and_never_during_a_game_which_outlasts_it_and_its_tab(family):
    page, files = family.visit(offline_copy=True), family.files
    family.wait_until_kept()
    family.take_clock()
    family.solo("kitchen", "wary")
    family.until(option(page, "roll"))
    inputs = family.play_a_turn()
    page.evaluate("window.sameLoad = true")
    changed, old = next_version(files), words(page, "table.home.tagline")

    family.expected_errors.append("integrity")
    files.changed = {path: body for path, body in changed.items() if path != "licences.txt"}
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant", "half of a version is not installed"
    files.changed = changed
    files.sent.clear()
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert {name for name, _ in files.sent} <= set(changed), "only what has changed is fetched"

    # Nor does another tab take it, though that one is idle.
    assert not page.context.service_workers[0].evaluate(A_CLOSED_TAB_ASKS)
    other = family.visit(prepare=lambda page: page.add_init_script(NOTE_THE_ASKING))
    asks = until(other, lambda: other.evaluate("asks"), "the tab to ask")
    assert all(asks), "a file that is fetched meanwhile would put the switch off, perhaps into a game"
    expect(other.get_by_text(old)).to_be_visible()
    assert page.evaluate(LOOK_FOR_AN_UPDATE) == "installed"
    assert (page.evaluate("window.sameLoad"), page.evaluate(TEXTS)["table.home.tagline"]) == (True, old)

    expect(other.get_by_role("region", name=words(other, "table.past.tables"))).to_be_visible()
    files.stop()
    page.close()
    # It asks whenever it is looked at, and the closed tab takes a moment to go.
    other.evaluate("setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 200)")
    expect(other.get_by_text("New and improved")).to_be_visible()
    press(other, "table.home.back", "link", code=family.code)
    assert family.resume() == inputs
    other.goto(f"{family.url}replay")
    expect(other).to_have_url(f"{family.url}?replay")


def test_a_copy_whose_lost_files_the_server_no_longer_has_is_replaced_by_the_new_version(family):
    family.expected_errors += ["integrity", "ERR_FAILED", "Failed to fetch"]
    family.files.headers = {"Cache-Control": "no-store"}
    keep_fewer_files(family.files)
    page = family.visit(offline_copy=True)
    family.wait_until_kept()
    family.files.changed = next_version(family.files)
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    expect(page.get_by_text("New and improved")).to_be_visible()
    family.wait_until_kept()
