import re
from html import unescape
from xml.etree import ElementTree

import pytest

from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import Batch
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.figures import findings
from cluck.lab.kitchen.report.page import fragment, page
from cluck.lab.report.charts import ticks
from cluck.locales import LANGUAGES, text
from tests.lab.kitchen.report.small import ENDLESS, TINY, played, told


def reads(*boards, language="en", final=True):
    return unescape(re.sub("<[^>]*>", "", fragment(boards, language, 1, final)))


@pytest.mark.parametrize(
    ("seats", "sentence"),
    [
        ((260, 245, 250, 245), "No difference between the seats"),
        (
            (26_000, 24_500, 25_000, 24_500),
            "Only a slight one. At its widest, with 4 players, seat 1 wins 26.0%",
        ),
        ((280, 280, 280, 160), "Yes. At its widest, with 4 players, seat 4 wins 16.0% (13.9% to 18.4%)"),
    ],
)
def test_a_seat_has_an_edge_only_beyond_the_noise(seats, sentence):
    assert sentence in reads(told(seats=seats))


def test_skill_is_claimed_only_beyond_the_noise():
    assert "No, skill counts" in reads(told(duel=(85, 100)))
    assert "No difference from a coin toss" in reads(told(duel=(55, 100)))


def test_each_choice_is_said_to_pay_to_cost_or_to_make_no_difference():
    said = reads(told(pairs={"show": (90, 10), "accuse": (80, 10), "redraw": (10, 60), "swap": (22, 20)}))
    assert "What wins games: showing, accusing. What is better left alone: redrawing. No difference" in said
    assert "Swapping places (Living Room) 0 (−3 to +4) no difference" in said


def test_skipping_the_bathroom_is_advised_only_where_it_was_seen_to_pay():
    assert "Usually, show" in reads(told(pairs={"quiet": (60, 10), "both": (20, 24)}))
    assert "pay here: “Both dangers at once”" in reads(told(pairs={"quiet": (60, 10), "both": (10, 60)}))


def test_two_boards_differ_only_beyond_the_noise():
    ours, close, far = (told(seats=(100,) * 4, turns=turns) for turns in (40, 41, 60))
    assert "really differ" not in reads(ours, close)
    assert "Difference −20 (−23 to −17)" in reads(ours, far)
    assert "really differ in 1 of these 1 figures" in reads(ours, far)


def test_what_is_still_to_come_says_so_until_the_last_level():
    assert "still playing" in reads(told(duel=(85, 100)), final=False)
    assert "still playing" not in reads(told(duel=(85, 100)))


def test_a_board_on_which_nobody_wins_says_so_and_has_no_infinite_figure():
    said = reads(findings("ours.txt", ENDLESS, play(ENDLESS, 1, Batch("table", "wary", 2, 1, 1))))
    assert "Unfinished games: 1 of 1. They were stopped after 1,000 turns" in said
    assert "This board has no bathroom with that choice." in said
    assert not re.search(r"\b(inf|nan)\b", said)


@pytest.fixture(scope="module")
def boards():
    return [played('<script>"{x}"&.txt', TINY), played("b.txt", Settings(TINY.board + TINY.board[1:], 3))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_has_a_sentence_and_a_chart_for_each_board(boards, language):
    report = ElementTree.fromstring(fragment(boards, language, 1, final=True))
    sides = report.findall(".//div[@class='side']")
    assert len(sides) == 9 * 2
    for side in sides:
        assert side.find(".//p[@class='answer']").text != text(language, "report.too_few")
        assert side.findall(".//svg/line[@class='whisker']")
    assert not report.findall(".//*[@style]")
    assert text(language, "rules.kitchen.swap") in reads(*boards, language=language)


def test_numbers_are_written_as_the_language_writes_them():
    assert "85,0\xa0% (84,3\xa0% bis 85,7\xa0%)" in reads(told(duel=(8500, 10_000)), language="de")
    assert "Gespielte Partien: 10.000." in reads(told(duel=(8500, 10_000)), language="de")


def test_the_page_fetches_nothing_and_a_files_name_stays_text(boards):
    written = page(boards, "en", 1)
    assert "&lt;script&gt;&#34;{x}&#34;&amp;.txt" in written
    assert not re.search(r'<script|<link|src=|url\(|@import|href="(?!#)', written)


@pytest.mark.parametrize(
    ("values", "marks"),
    [
        ([43.6], [0, 10, 20, 30, 40, 50]),
        ([-0.07, 0.22], [-0.1, 0, 0.1, 0.2, 0.3]),
        ([1], [0, 0.2, 0.4, 0.6, 0.8, 1]),
    ],
)
def test_a_charts_scale_has_round_marks_and_holds_every_value(values, marks):
    assert ticks(values) == pytest.approx(marks)
