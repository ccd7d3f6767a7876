import tomllib

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.party import SMALL_PHONE, control, press
from tests.games.variants import EXAMPLES


def test_a_bad_file_is_refused_with_its_cause_and_a_good_one_brings_its_game(party):
    party.expected_errors.append("400")
    host = party.host("chicken", "Ann")
    party.open_variant(host, b'game = "chicken"\ntargte = 4', name="<i>ours.toml")
    expect(host.locator("dialog .variant-fault")).to_contain_text(["<i>ours.toml"])
    expect(host.locator("dialog .variant-fault")).to_contain_text("target")
    party.close_dialogs(host)
    expect(control(host, "table.variant.remove")).to_have_count(0)

    party.open_variant(host, EXAMPLES["pantry-raid"].read_bytes())
    expect(control(host, "game.kitchen", "radio")).to_be_checked()
    expect(host.locator("#toast")).to_have_text("Now playing: Pantry raid")
    expect(host.locator(".variant")).to_be_in_viewport(ratio=1)
    expect(host.get_by_role("heading", level=1)).to_have_text("Pantry raid")
    host.locator(".variant summary").click()
    expect(host.locator(".differences")).to_contain_text("Pantry")
    check_access(host)
    check_fit(host, [SMALL_PHONE])
    press(host, "table.variant.remove")
    expect(host.locator("dialog")).to_contain_text("Go back to the printed game?")
    press(host, "table.variant.remove")
    expect(host.locator(".variant")).to_have_count(0)
    assert party.table.saved.settings["kitchen"].get("variant") is None


def test_a_slip_is_told_in_the_language_of_the_page(party):
    party.expected_errors.append("400")
    host = party.host("chicken", "Ann", locale="fr")
    party.open_variant(host, 'game = "chicken"\ntitle = "Dragon”'.encode("utf-16"))
    fault = host.locator("dialog .variant-fault")
    expect(fault).to_contain_text("ours.toml : ligne 2 : un guillemet n’est pas droit")


def test_a_tv_tells_the_rules_of_the_examples_and_never_needs_to_scroll(party):
    host = party.host("chicken", "Ann")
    screen = party.screen(size=(1280, 720), locale="de")
    for example in EXAMPLES.values():
        variant = tomllib.loads(example.read_text(encoding="utf-8"))
        party.open_variant(host, example.read_bytes())
        expect(screen.get_by_role("heading", level=1)).to_have_text(variant["title"])
        for name in (
            thing["name"]
            for kind in ("cards", "rooms")
            for thing in variant.get(kind, {}).values()
            if "name" in thing
        ):
            expect(screen.locator(".differences")).to_contain_text(name)
        expect(screen.locator(".differences")).to_be_visible()
        if example.stem in ("badger-night", "pantry-raid"):
            expect(screen.locator(".differences b + span").first).to_be_visible()
        assert screen.evaluate("document.documentElement.scrollHeight") == 720, example.name


def test_a_game_waits_for_its_rules_and_asks_again_when_they_fail_to_come(party):
    party.expected_errors.append("ERR_FAILED")
    host = party.host("chicken", "Ann")
    party.add_bot(host, "easy")
    party.start(host)
    host.route("**/api/rules", lambda route: route.abort(), times=1)
    host.reload()
    expect(host.locator("main.waiting")).to_contain_text("Can’t reach Cluck")
    expect(control(host, "chicken.do.start")).to_be_visible()
