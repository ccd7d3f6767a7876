"""A TV cannot scroll, so its lobby fits whatever is chosen."""

import pytest
from playwright.sync_api import expect

from cluck.games.chicken.rulebook import BONUS_CARDS, OPTIONS
from cluck.locales import LANGUAGES
from cluck.variants import example_variants, load_variant
from tests.browser.checks import OVERFLOWS, check_access
from tests.browser.party import TV, control, press
from tests.matrices import wide

SMALL_TV = (1280, 720)
HOUSE_RULES = list(OPTIONS["house_rules"])
EVERY_RULE = {"bonus": list(BONUS_CARDS), "house_rules": HOUSE_RULES, "pace_ms": 2500, "patience": 5}
EVERY_KITCHEN_RULE = {"eggs_to_win": 10, "bathroom_redraw": True, "turn_seconds": 45, "first": 0}
VARIANTS = [load_variant(file) for file in example_variants().values()]
# Up to four rules are told in full, so the longest four take more room than all of them.
CHOICES = {
    "chicken": [
        {"bonus": ["dog", "duck", "worm", "disguised_fox"], "patience": 2},
        {"bonus": ["duck", "rooster"], "house_rules": ["calm", "loud_rooster"]},
        EVERY_RULE,
        *({"variant": each} | EVERY_RULE for each in VARIANTS if each["game"] == "chicken"),
    ],
    "kitchen": [
        EVERY_KITCHEN_RULE,
        *({"variant": each} | EVERY_KITCHEN_RULE for each in VARIANTS if each["game"] == "kitchen"),
    ],
}

SPY = """{
    window.pending = 0;
    const plain = fetch;
    window.fetch = async (...asked) => {
        pending++;
        const response = await plain(...asked);
        await response.clone().blob();
        pending--;
        return response;
    };
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            window.socket = this;
            this.addEventListener("message", ({ data }) => {
                const { type, id, settings } = JSON.parse(data);
                if (type === "table") window.settings = JSON.stringify(settings);
                if (type === "done") window.done = id;
            });
        }
    };
}"""
"""Lets a test choose settings without the taps, and tell when the page has caught up."""

SPEAK = """async (language) => {
    (await import("./static/web/lib/storage.js")).remember("language", language);
    await (await import("./static/web/lib/text.js")).loadTexts();
    dispatchEvent(new Event("preferences"));
}"""

MEASURE = """async () => {
    for (let quiet = 0; quiet < 3; quiet = pending ? 0 : quiet + 1) await new Promise(requestAnimationFrame);
    const boxes = [document.documentElement, ...document.querySelectorAll("dialog")];
    const hidden = Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight));
    return { hidden, fit: Number(document.documentElement.style.getPropertyValue("--fit")) };
}"""


def open_tv_table(party):
    host = party.open(size=SMALL_TV, prepare=lambda page: page.add_init_script(SPY))
    press(host, "table.home.screen")
    expect(control(host, "table.add_bot")).to_be_visible()
    party.code = host.url.rpartition("/")[2].removesuffix("?screen")
    return host


def command(page, **message):
    number = page.evaluate("(window.done ?? 100) + 1")
    page.evaluate("(message) => socket.send(JSON.stringify(message))", message | {"id": number})
    page.wait_for_function("(number) => window.done === number", arg=number)


def check_fits(page, about):
    found = page.evaluate(MEASURE)
    assert found["hidden"] == 0, about
    assert found["fit"] >= 0.7, f"too small to read: {about}"
    assert page.evaluate(OVERFLOWS) == [], about


@pytest.mark.parametrize("every", [False, *wide(True)], ids=["the fullest in German", "every one"])
@pytest.mark.parametrize(("game", "players"), [("chicken", 8), ("kitchen", 6)])
def test_a_full_table_fits_with_any_settings_in_any_language(party, game, players, every):
    host = open_tv_table(party)
    guest = party.screen(size=SMALL_TV, prepare=lambda page: page.add_init_script(SPY))
    command(host, type="choose", game=game, settings={})
    for _ in range(players):
        command(host, type="add_bot")
    choices = CHOICES[game] if every else [CHOICES[game][0], CHOICES[game][-1]]
    for number, settings in enumerate(choices):
        command(host, type="choose", game=game, settings=settings)
        guest.wait_for_function("(chosen) => window.settings === chosen", arg=host.evaluate("settings"))
        for page in host, guest:
            expect(page.locator(".own-settings > *")).to_be_attached()
            expect(page.locator(".differences")).to_have_count(int("variant" in settings))
            for language in LANGUAGES if every and "variant" not in settings else ["de"]:
                page.evaluate(SPEAK, language)
                check_fits(page, (number, language, page is host))
    for page in host, guest:
        page.set_viewport_size({"width": TV[0], "height": TV[1]})
        check_fits(page, "a large TV")
    host.locator(".variant summary").click()
    check_fits(host, "the variant unfolded")


@pytest.mark.parametrize("languages", [["de"], *wide(list(LANGUAGES))])
def test_a_tv_that_is_host_changes_folded_settings_in_a_dialog(party, languages):
    host = open_tv_table(party)
    party.add_bot(host, "easy")
    check_fits(host, "one bot")
    check_access(host)
    press(host, "chicken.settings.bonus")
    press(host, "card.dog", "switch")
    expect(host.locator("dialog [data-meaning='Dog true']")).to_be_visible()
    assert list(party.table.saved.settings["chicken"]["bonus"]) == ["dog"]
    party.close_dialogs(host)
    for language in languages:
        host.evaluate(SPEAK, language)
        for fold in host.locator(".ck-fold").all():
            fold.click()
            check_fits(host, language)
            party.close_dialogs(host)
