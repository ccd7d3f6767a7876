"""Browsers that the tests cannot run, played by a Chromium that has lost what they lack."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from cluck.locales import text
from tests.browser.party import control, press

CHROMIUM_87 = {"user_agent": "Mozilla/5.0 (Web0S; Linux/SmartTV) AppleWebKit/537.36 Chrome/87.0.4280.88"}
SAFARI_14 = {"prepare": lambda page: page.add_init_script("CSS.supports = () => false")}
NO_DIALOG = """for (const name of ["show", "showModal", "close"]) delete HTMLDialogElement.prototype[name];
delete window.HTMLDialogElement;"""


@pytest.mark.parametrize(
    ("browser_like", "locale", "language"), [(CHROMIUM_87, "de-AT", "de"), (SAFARI_14, "ja", "en")]
)
def test_a_browser_that_is_too_old_is_told_so_and_the_game_never_starts(
    party, browser_like, locale, language
):
    party.expected_errors = ["404"]
    page = party.open("t/BCDFH", locale=locale, **browser_like)
    expect(page.get_by_role("alert")).to_have_text(text(language, "table.too_old"))
    expect(page.locator("html")).to_have_attribute("lang", language)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.initiatorType)")
    assert "script" in fetched
    assert "fetch" not in fetched


def test_dialogs_open_and_close_where_there_is_no_dialog_element(party):
    page = party.open(prepare=lambda page: page.add_init_script(NO_DIALOG))
    rules, dialog = control(page, "table.rules"), page.get_by_role("dialog", name="Rules")
    rules.press("Enter")
    expect(dialog).to_be_in_viewport(ratio=1)
    for _ in range(3):
        page.keyboard.press("Shift+Tab")
        assert dialog.evaluate("(dialog) => dialog.matches(':focus-within')")
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    expect(rules).to_be_focused()

    rules.press("Enter")
    expect(dialog).to_be_visible()
    page.mouse.click(2, 2)
    expect(dialog).to_have_count(0)
    press(page, "table.preferences")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_file_is_asked_for_by_an_input_that_is_in_the_page(party):
    page = party.open("replay")
    for _ in range(2):
        with page.expect_file_chooser() as chooser:
            press(page, "table.replay.pick")
        assert chooser.value.element.evaluate("(input) => input.isConnected")
    expect(page.locator("input[type=file]")).to_have_count(1)


def test_a_forced_dark_mode_leaves_the_light_theme_alone(painting_browser, party):
    party.browser = painting_browser
    page = party.open(
        color_scheme="dark",
        prepare=lambda page: page.add_init_script("localStorage['cluck.1.theme'] = '\"light\"'"),
    )

    def colours():
        button = Image.open(BytesIO(control(page, "table.home.learn").first.screenshot()))
        return [colour for _, colour in sorted(button.getcolors(10_000))[-2:]]

    before = colours()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert colours() == before
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert colours() != before, "this Chromium did not force its dark mode"
