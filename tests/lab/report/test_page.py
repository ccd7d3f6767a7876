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


def test_the_headline_is_three_figures_in_plain_text(sides):
    headline = for_workshop(sides, "fr", True)["headline"]
    assert [list(line) for line in headline] == [["label", "value", "note"]] * 3
    assert all(
        type(it) is str and not re.search("[<&]|^–?$", it) for line in headline for it in line.values()
    )


def test_the_page_fetches_nothing_and_a_files_name_stays_text(sides):
    for written in (page(sides, "en", 1), page(sides[::-1], "en", 1)):
        assert "&lt;script&gt;&#34;{x}&#34;&amp;.txt" in written
        assert not re.search(r'<script|<link|src=|url\(|@import|href="(?!#)', written)
