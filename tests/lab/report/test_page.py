import re
from xml.etree import ElementTree

import pytest

from cluck.games.chicken.settings import Settings as Deck
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.page import for_workshop, page
from cluck.lab.report.sections import Sections
from cluck.locales import LANGUAGES
from tests.games.kitchen.lab.report.small import TINY
from tests.lab.reporting import played

NAME = '<script>"{x}"&.txt'
PAIRS = {
    "kitchen": (TINY, Settings(TINY.board + TINY.board[1:], 3)),
    "chicken": (Deck(bonus=("rooster",), variant={"pieces": 1}), Deck(variant={"pieces": 1})),
}


@pytest.fixture(scope="module", params=PAIRS)
def sides(request):
    return [played(request.param, *side, 4) for side in zip((NAME, "b"), PAIRS[request.param], strict=True)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_has_charts_and_every_figure_its_sample(sides, language):
    report = Comparison(sides, language)
    drawn = ElementTree.fromstring(Sections(report, "h2").html(1))
    assert len(drawn.findall(".//ul[@class='rows']")) == len(report.rows)
    assert drawn.findall(".//svg[@class='histogram']")
    for figure in drawn.findall(".//ul[@class='rows']/li/div"):
        assert figure.find("svg") is not None
        assert figure.findtext("p/small")
    assert not drawn.findall(".//*[@style]")


def test_the_strip_gets_four_answers_in_plain_text(sides):
    verdicts = for_workshop(sides, "fr", True)["verdicts"]
    assert [verdict["topic"] for verdict in verdicts] == ["length", "difficulty", "fairness", "luck"]
    for verdict in verdicts:
        for text in (verdict["label"], verdict["word"], verdict["sentence"]):
            assert type(text) is str
            assert not re.search("[<&]|^$", text)


def test_bots_names_intervals_and_seeds_are_all_under_the_fold(sides):
    report = ElementTree.fromstring(for_workshop(sides, "en", True)["html"])
    plain, fold = ("".join(part.itertext()) for part in report)
    jargon = r"\b(Dozy|Keen|Sharp|Random|Bold|Wary|[Ee]xpert|[Ss]eed|interval|noise|pairs?|Seat)\b|\d to \d"
    assert re.findall(jargon, plain) == []
    assert {"seed", "interval"} <= set(re.findall(jargon, fold))
    assert "open" not in report[1].attrib
    assert len(report.findall(".//ul[@class='bars']/li")) >= 4


def test_the_page_fetches_nothing_and_a_files_name_stays_text(sides):
    for written in (page(sides, "en", 1), page(sides[::-1], "en", 1)):
        assert "&lt;script&gt;&#34;{x}&#34;&amp;.txt" in written
        assert not re.search(r'<script|<link|src=|url\(|@import|href="(?!#)', written)
