"""The "Try other numbers" dialog. Python's answers are made up here, from the variants that it is sent."""

import pytest
from playwright.sync_api import expect

from cluck.locales import text
from tests.browser.checks import check_access, check_fit
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.browser.workshop.test_page import NO_FIGURES, eggs, kept_variants, workshop


def workshop_with_sweeps(party, variant, minutes_of, **device):
    """`minutes_of` a variant is None where it cannot be played."""

    def answer(route):
        minutes = minutes_of(route.request.post_data_json["variant"])
        length = {"topic": "length", "label": "How long", "word": f"{minutes} min", "amount": minutes}
        route.fulfill(json={"verdicts": [length] if minutes else [], "pace": ""})

    def prepare(page):
        NO_FIGURES(page)
        page.route("**/api/sweep", answer)

    return workshop(party, variant, prepare, **device)


def test_values_are_tried_from_the_report_and_a_tap_takes_one(party):
    def minutes_of(variant):
        return None if variant.get("eggs_to_win") == 3 else 2 * variant.get("eggs_to_win", 5)

    page = workshop_with_sweeps(party, {"game": "kitchen", "title": "Ours"}, minutes_of, size=SMALL_PHONE)
    expect(eggs(page)).to_be_visible()
    page.locator(".workshop-strip").click()
    press(page, "sweep.title")
    cells = page.locator(".sweep tbody td")
    expect(cells).to_have_text([words(page, "sweep.unplayable"), "8 min", "10 min", "12 min", "14 min"])
    expect(control(page, "sweep.smaller")).to_be_disabled()
    expect(control(page, "sweep.use", number=3)).to_be_disabled()
    press(page, "sweep.bigger")
    expect(cells.last).to_have_text("18 min")
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    assert all("eggs_to_win" not in variant for variant in kept_variants(page)), "trying changes nothing"

    press(page, "sweep.use", number=8)
    press(page, "wish.title")
    expect(page.locator(".wish h2")).to_be_in_viewport()
    expect(eggs(page)).to_contain_text("8")
    press(page, "workshop.undo")
    expect(eggs(page)).to_contain_text("5")


def test_the_present_number_has_the_same_words_as_the_strip(party):
    def verdicts(word):
        return [{"topic": "luck", "label": "Luck", "word": word, "amount": 0.9}]

    def prepare(page):
        report = {"html": "", "verdicts": verdicts("A lot"), "timings": {}, "last_level": 0}
        sweep = {"verdicts": verdicts("Nearly all"), "pace": ""}
        page.route("**/api/report", lambda route: route.fulfill(json=report))
        page.route("**/api/sweep", lambda route: route.fulfill(json=sweep))

    page = workshop(party, {"game": "kitchen", "title": "Ours"}, prepare)
    control(page, "sweep.title").first.click()
    expect(page.locator(".sweep")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".sweep [aria-current] td")).to_have_text("A lot")
    expect(page.locator(".sweep tbody td", has_text="Nearly all")).to_have_count(4)


def test_a_number_that_is_no_key_is_tried_too_and_leaves_the_rest_as_it_was(party):
    board = ["front_hall", *["kitchen", "hallway"] * 5]
    variant = {"game": "kitchen", "board": board}
    page = workshop_with_sweeps(party, variant, lambda tried: tried["board"].count("kitchen"))
    page.locator("[data-thing='rooms.kitchen']").click()
    spaces = page.locator(".ed-number", has_text=words(page, "editor.room_spaces"))
    spaces.get_by_role("button", name=words(page, "sweep.title")).click()
    expect(page.locator(".sweep tbody td")).to_have_text([f"{count} min" for count in range(3, 8)])
    press(page, "sweep.use", number=6)
    expect(spaces.locator("output")).to_have_text("6")
    (kept,) = kept_variants(page)
    assert sorted(kept["board"]) == sorted([*board, "kitchen"])


@pytest.mark.parametrize(
    "locale", ["fr", *(pytest.param(it, marks=pytest.mark.wide) for it in ("es", "de", "it"))]
)
def test_the_longest_answers_fit_the_smallest_phone(party, locale):
    keys = {"length": "endless", "difficulty": "hard", "fairness": "unfair", "luck": "much"}
    verdicts = [
        {
            "topic": topic,
            "label": text(locale, f"verdict.label.{topic}"),
            "word": text(locale, f"verdict.{topic}.{word}"),
            "amount": 1,
        }
        for topic, word in keys.items()
    ]

    def prepare(page):
        report = {"html": "", "verdicts": verdicts, "timings": {}, "last_level": 0}
        page.route("**/api/report", lambda route: route.fulfill(json=report))
        page.route("**/api/sweep", lambda route: route.fulfill(json={"verdicts": verdicts, "pace": ""}))

    page = workshop(party, {"game": "chicken", "title": "Ours"}, prepare, size=SMALL_PHONE, locale=locale)
    expect(page.locator(".workshop-figure")).to_have_count(4)
    check_fit(page, [SMALL_PHONE])
    control(page, "sweep.title").first.click()
    expect(page.locator(".sweep")).to_have_attribute("aria-busy", "false")
    check_fit(page, [SMALL_PHONE])
