"""The parts that are fetched late, when the network has gone or the server has another version."""

from playwright.sync_api import expect

from cluck.hosting.server.http import pages
from cluck.hosting.server.lazy_modules import lazy_modules
from tests.browser.party import control, press, words

LOAD_ALL = """async (paths) => {
    const { load } = await import("./static/web/lib/loading.js");
    const stuck = new Promise((resolve) => addEventListener("dialogchange", () => resolve("stuck")));
    const loaded = Promise.all(paths.map((path) => load(import(`./static/${path}`))));
    return Promise.race([stuck, loaded.then(() => "loaded")]);
}"""
STYLED = (
    "[...document.styleSheets].filter((sheet) => sheet.media.mediaText !== 'not all').map(({ href }) => href)"
)


def test_every_part_opens_with_no_network_once_the_page_has_been_up_a_while(party, monkeypatch):
    # One more at the end tells when all the others are in.
    monkeypatch.setattr(pages, "lazy_modules", lambda: [*lazy_modules(), "web/lib/protocol.js?last"])
    asked = []
    page = party.host("kitchen", prepare=lambda page: page.on("request", lambda it: asked.append(it.url)))
    while not any(url.endswith("?last") for url in asked):
        page.wait_for_event("request")
    assert not [sheet for sheet in page.evaluate(STYLED) if "workshop" in sheet]

    party.expected_errors.append("net::ERR_")
    page.context.set_offline(True)
    press(page, "table.menu")
    expect(control(page, "table.lock", "switch")).to_be_visible()
    party.close_dialogs(page)
    assert page.evaluate(LOAD_ALL, lazy_modules()) == "loaded"
    assert [sheet for sheet in page.evaluate(STYLED) if "workshop" in sheet]


def test_trying_again_keeps_the_page_until_a_reload_would_work(party):
    page = party.host("kitchen")
    party.expected_errors += ["net::ERR_", "Failed to fetch"]
    page.context.set_offline(True)
    press(page, "table.menu")
    press(page, "table.retry")
    expect(page.locator("#toast")).to_have_text(words(page, "refusal.offline"))
    expect(page.locator(".lobby")).to_be_attached()

    page.context.set_offline(False)
    with page.expect_event("load"):
        press(page, "table.retry")
    press(page, "table.menu")
    expect(control(page, "table.lock", "switch")).to_be_visible()


def test_a_part_of_another_version_asks_for_a_reload_and_giving_up_leads_home(party):
    page = party.open()
    party.expected_errors.append("does not provide an export")
    newer = 'import { novelty } from "../lib/dom.js";'
    page.route("**/workshop/page.js", lambda route: route.fulfill(body=newer, content_type="text/javascript"))
    press(page, "table.home.lab", "link")
    expect(page.get_by_role("dialog", name=words(page, "lobby.reload"))).to_be_visible()
    press(page, "table.close")
    expect(page).to_have_url(party.url)
    expect(page.locator(".home")).to_be_visible()
