"""The report as a page of its own, and as a fragment for the workshop."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from cluck.lab.report.comparison import Comparison
from cluck.lab.report.document import document, drawing, picture
from cluck.lab.report.findings import DEFAULT_SEED, Findings
from cluck.lab.report.tags import join, listed, named, tag
from cluck.lab.report.texts import Texts


def for_workshop(sides: Sequence[Findings], language: str, final: bool) -> dict[str, object]:
    report = Comparison(sides, language, final)
    headline = [line._asdict() for line in report.headline()]
    return {"html": str(report.html("h3", DEFAULT_SEED)), "headline": headline}


def page(sides: Sequence[Findings], language: str, seed: int) -> str:
    report, own = Comparison(sides, language), sides[0]
    say, game = report.say, own.game.name
    tiles = (
        tag("div", tag("dt", label), tag("dd", tag("b", value)), tag("dd", note))
        for label, value, note in report.headline()
    )
    about = join(say(f"game.{game}"), say("report.players", players=own.players), between=" · ")
    return document(
        language,
        join(say(f"game.{game}"), *(side.name for side in sides), between=" · "),
        tag(
            "header",
            tag("div", drawing(own.mascot), aria_hidden="true"),
            tag("div", tag("p", about), tag("h1", own.name)),
        ),
        tag(
            "main",
            tag("dl", *tiles, class_="glance"),
            report.html("h2", seed),
            *(_rules(say, side, number) for number, side in enumerate(sides)),
        ),
        tag("footer", tag("p", say(f"rules.credit.{game}"), " ", say("rules.unofficial"))),
    )


def _rules(say: Texts, side: Findings, number: int) -> Markup:
    """The board or the deck, and how the rules differ from the printed ones."""
    (kind, ids, in_order), description = side.pieces(), side.described(say)
    things, copies = description.things[kind], Counter(ids)

    def item(id: str, *label: str, **about: str) -> Markup:
        return tag("li", tag("svg", tag("use", href=f"#{number}-{id}"), **about), *label)

    symbols = (
        tag("symbol", picture(things[id].name, things[id].picture), id=f"{number}-{id}") for id in copies
    )
    tiles = (item(id, str(n), role="img", aria_label=things[id].name) for n, id in enumerate(ids))
    counts = (item(id, things[id].name, f" × {n}", aria_hidden="true") for id, n in copies.items())
    return tag(
        "section",
        tag("svg", *symbols, class_="symbols", aria_hidden="true"),
        tag("h2", side.name),
        in_order and tag("ol", *tiles, class_="tiles", start="0"),
        tag("ul", *counts, class_="rooms"),
        listed([named(change.name, change.text) for change in description.differences]),
        class_="board",
    )
