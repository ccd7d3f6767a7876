"""What the released page left in a browser, and a link that it made, opened with today's page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.party import LAPTOP, Party, control, press, words

FIXTURES = Path(__file__).parent / "fixtures"
STORED = (FIXTURES / "browser-storage.json").read_text(encoding="utf-8")
PLAYERS_TABLE = {"code": "KRZFW", "token": "iX5XJEI7Zvqp3TaFfkQ6JhZYarD1dZo5"}
SCREENS_TABLE = {"code": "JWNJT", "token": "xtCVDSNyyWvT40SSlOysT3EjqJ3uCQ2i"}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def party(browser, server):
    with Party(browser, server) as party:
        yield party
    assert party.errors == []


def come_back(party, path="", stored=STORED):
    """An English browser in a light theme, whose owner once chose French and the dark."""
    items = [{"name": name, "value": value} for name, value in json.loads(stored).items()]
    state = {"origins": [{"origin": party.url.rstrip("/"), "localStorage": items}]}
    page = party.open(path, size=LAPTOP, storage_state=state, color_scheme="light")
    page.language = "fr"
    return page


def saved_board(page):
    with page.expect_download() as download:
        press(page, "editor.save_board")
    return download.value.path().read_text(encoding="utf-8").splitlines()


def test_the_language_theme_sound_and_printer_are_as_they_were_left(party):
    page = come_back(party)
    press(page, "table.preferences")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(control(page, "table.sound", "switch")).not_to_be_checked()
    expect(control(page, "table.vibration", "switch")).not_to_be_checked()
    party.close_dialogs(page)

    control(page, "table.home.print").first.click()
    expect(page.get_by_role("radio", name="US Letter")).to_be_checked()
    press(page, "table.print.backs", "switch")
    expect(control(page, "table.print.offset.x", "group")).to_contain_text("1,5")
    expect(control(page, "table.print.offset.y", "group")).to_contain_text("-0,5")


def test_a_player_and_a_screen_are_known_at_their_tables(party):
    # A server makes its own codes and tokens, so today's take the place of the stored ones.
    stored, api = STORED, party.open().request
    players, screens = (
        api.post(f"{party.server.url}api/tables", data={"game": "chicken"}).json() for _ in range(2)
    )
    for then, now in ((PLAYERS_TABLE, players), (SCREENS_TABLE, screens)):
        stored = stored.replace(then["code"], now["code"]).replace(then["token"], now["token"])

    page = come_back(party, stored=stored)
    listed = page.get_by_role("region", name=words(page, "table.past.tables")).get_by_role("link")
    expect(listed).to_have_count(2)
    assert {link.get_attribute("href") for link in listed.all()} == {
        f"t/{players['code']}",
        f"t/{screens['code']}?screen",
    }
    press(page, "table.home.back", "link", code=players["code"])
    expect(page.get_by_label(words(page, "table.name"))).to_have_value("Zoë")
    expect(control(page, "pawn.owl", "radio")).to_be_checked()
    page.get_by_label(words(page, "table.name")).press("Enter")
    # Only the host, whom the table knows by their token, may add a bot.
    expect(control(page, "table.add_bot")).to_be_visible()
    page.goto(f"{party.url}t/{screens['code']}?screen")
    expect(control(page, "table.add_bot")).to_be_visible()


def test_the_trainer_knows_both_best_scores_and_the_cards_already_met(party):
    page = come_back(party)
    press(page, "table.home.trainer")
    best = page.get_by_role("listitem").filter(has_text=words(page, "chicken.trainer.best"))
    expect(best).to_contain_text("2")
    party.server.chance.script("dog")
    press(page, "chicken.settings.bonus")
    for card in ("disguised_fox", "duck", "worm", "ostrich_egg", "farmer"):
        new_card = words(page, "chicken.new_card", card=words(page, f"card.{card}"))
        expect(page.locator(".ck-new-cards h3")).to_have_text(new_card)
        page.locator("[data-action=meet]").click()
    # The clock stays where it is: its next wake-up would time the card out.
    expect(control(page, "card.dog", "img")).to_be_visible()
    expect(best).to_contain_text("1")


def test_the_lab_opens_its_last_draft(party):
    page = come_back(party, "lab")
    rooms = "front_hall hallway hallway kitchen kitchen bathroom bathroom living_room roll_again kitchen"
    assert saved_board(page)[1:] == [words(page, f"room.{room}") for room in rooms.split()]
    expect(control(page, "house_rule.eggs_to_win", "group")).to_contain_text("3")


def test_a_lab_link_opens_its_board_and_house_rules(party):
    page = party.open("lab" + (FIXTURES / "browser-lab-link.txt").read_text().strip(), size=LAPTOP)
    assert saved_board(page)[1:] == (FIXTURES / "browser-lab-board.txt").read_text().splitlines()[1:]
    expect(control(page, "house_rule.eggs_to_win", "group")).to_contain_text("7")
    expect(control(page, "house_rule.bathroom_redraw", "switch")).to_be_checked()
