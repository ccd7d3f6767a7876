from playwright.sync_api import expect

from cluck.hosting.server.http import pages
from tests.browser.checks import check_access, check_fit
from tests.browser.party import SMALL_PHONE, control, press
from tests.games.variants import EXAMPLES


def test_the_rules_are_the_tables_own_and_open_with_no_connection(party, monkeypatch):
    monkeypatch.setattr(pages, "lazy_modules", lambda: ["web/dialogs/rules.js"])
    party.expected_errors.append("ERR_FAILED")
    host = party.host("chicken", "Ann")
    party.open_variant(host, EXAMPLES["badger-night"].read_bytes())
    expect(host.locator(".variant")).to_contain_text("Badger night")
    party.add_bot(host, "easy")
    party.start(host)
    expect(control(host, "chicken.got_it")).to_be_visible()
    expect(host.locator("link[href$='rules.css']")).to_have_count(1)
    host.wait_for_function("() => document.querySelector(`link[href$='rules.css']`).sheet")
    host.route("**/*", lambda route: route.abort())
    press(host, "table.rules")
    dialog = host.get_by_role("dialog", name="Rules")
    expect(dialog.locator("h3").first).to_have_text("Badger night")
    expect(dialog.locator("[data-section=cards]")).to_contain_text("If a dog is waiting, the dog leaves:")
    expect(dialog).not_to_contain_text("rooster")
    check_access(host)
    check_fit(host, [SMALL_PHONE])
    host.unroute("**/*")
    control(host, "game.kitchen", "radio").last.check(force=True)
    expect(dialog).to_contain_text("first with five eggs")
    expect(dialog.locator(".rules-title")).to_have_count(0)
