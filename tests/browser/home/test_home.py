import pytest
from playwright.sync_api import expect

from cluck.locales import LANGUAGES, text
from tests.browser.party import control, press
from tools.benchmarks.page import first_visit


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {target}")


def enter(page, target):
    tab_to(page, target)
    page.keyboard.press("Enter")


def test_a_table_is_opened_and_started_by_keyboard_alone(party):
    page = party.open()
    enter(page, control(page, "table.home.host").first)
    expect(page.get_by_role("heading", name="Who’s playing?")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Tab")
    page.keyboard.type("Keys\n")
    expect(page.get_by_role("heading", level=1, name="Chicken Chicken")).to_be_focused()

    enter(page, control(page, "table.add_bot"))
    enter(page, control(page, "bot.medium"))
    expect(page.locator(".seat-tile .name")).to_have_text(["Keys", "Horse"])
    expect(control(page, "table.add_bot")).to_be_focused()
    enter(page, control(page, "table.start"))
    enter(page, control(page, "table.rules"))
    expect(page.get_by_role("dialog", name="Rules").get_by_text("Ruling").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(control(page, "table.rules")).to_be_focused()


def test_calm_mode_is_on_the_way_to_a_game_against_bots(party):
    page = party.open()
    control(page, "table.home.solo").first.click()
    press(page, "house_rule.calm", "switch")
    press(page, "bot.easy")
    expect(control(page, "table.pause")).to_be_visible()
    settings = party.server.table(page.url.rpartition("/")[2]).game.match.settings
    assert settings.calm
    assert settings.pace_ms is None


def test_each_player_gets_their_own_language_and_keeps_their_choices(party):
    page = party.open(locale="it-CH")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    press(page, "table.preferences")
    for language, name in zip(
        LANGUAGES, ["English", "Français", "Español", "Deutsch", "Italiano"], strict=True
    ):
        page.get_by_role("radio", name=name).click()
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator(".hero p")).to_have_text(text(language, "table.home.tagline"))
        expect(page.get_by_role("dialog")).to_contain_text(text(language, "table.sound"))
    press(page, "table.theme.dark", "radio")
    page.get_by_role("radio", name="Français").click()
    page.language = "fr"
    press(page, "table.sound", "switch")

    page.reload()
    press(page, "table.preferences")
    expect(control(page, "table.sound", "switch")).not_to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    say = """async () => {
            const { t } = await import("./static/web/lib/text.js");
            return [0, 1, 2].map((count) => t("table.wins", { count }));
        }"""
    assert page.evaluate(say) == ["0 victoire", "1 victoire", "2 victoires"]


def test_a_language_that_cluck_lacks_gives_english(party):
    page = party.open(locale="ja-JP")
    expect(page.locator(".hero p")).to_have_text(text("en", "table.home.tagline"))


def test_sound_starts_after_a_touch_and_can_be_muted(party):
    count = "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++"
    heard = """async () => {
        window.tones = 0;
        (await import("./static/web/lib/sound.js")).sound("win");
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        return tones > 0;
    }"""
    page = party.open(prepare=lambda page: page.add_init_script(count))
    assert not page.evaluate(heard)
    press(page, "table.preferences")
    assert any(page.evaluate(heard) for _ in range(600))
    press(page, "table.sound", "switch")
    assert not page.evaluate(heard)


def test_a_kit_is_printed_as_it_was_asked_for(party):
    page = party.open(locale="en-US")
    control(page, "table.home.print").first.click()
    press(page, "table.print.backs", "switch")
    page.get_by_role("group", name="Move the backs down").get_by_role("button", name="Less").click()
    page.route("**/api/print", lambda route: route.fulfill(body=b"%PDF"))
    with page.expect_request("**/api/print") as asked, page.expect_download() as download:
        press(page, "table.print.make")
    wish = asked.value.post_data_json
    assert (wish["game"], wish["paper"], wish["backs"], wish["offset_mm"]) == (
        "chicken",
        "letter",
        True,
        [0, -0.5],
    )
    assert download.value.path().read_bytes() == b"%PDF"


@pytest.mark.parametrize("game", ["chicken", "kitchen"])
def test_the_first_visit_is_light(party, game):
    assert 50 < first_visit(party, game, "de") <= 150


def test_what_starts_a_game_is_in_view_on_a_low_screen(party):
    page = party.open(size=(740, 360))
    expect(control(page, "table.home.solo").first).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 500})
    control(page, "table.home.host").first.click()
    party.sit(page)
    page.evaluate("scrollTo(0, 0)")
    expect(control(page, "table.start")).to_be_in_viewport(ratio=1)
