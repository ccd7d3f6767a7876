"""The report as a page of its own, and as a fragment for the workshop."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup
from msgspec.structs import asdict

from cluck.lab.report.batches import DEFAULT_SEED
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.findings import Findings
from cluck.lab.report.html_file import document, drawing, picture
from cluck.lab.report.prose import Prose
from cluck.lab.report.sections import Sections
from cluck.lab.report.tags import NOTHING, join, listed, named, tag


def for_workshop(
    sides: Sequence[Findings[Any]], language: str, final: bool, real_games: Markup = NOTHING
) -> dict[str, object]:
    comparison = Comparison(sides, language)
    html = Sections(comparison, "h3", final).html(DEFAULT_SEED, real_games)
    verdicts = [
        asdict(verdict) | {"change": comparison.changes.get(verdict.topic, "")}
        for verdict in comparison.verdicts[0]
    ]
    return {"html": str(html), "verdicts": verdicts}


def page(sides: Sequence[Findings[Any]], language: str, seed: int, real_games: Markup = NOTHING) -> str:
    comparison = Comparison(sides, language)
    say = comparison.say
    own = sides[0]
    game_title = say(f"game.{own.game_name}")
    title = join(game_title, *(side.name for side in sides), between=" · ")

    subtitle = join(game_title, say("report.players", players=own.players), between=" · ")
    header = tag(
        "header",
        tag("div", drawing(comparison.prose.mascot), aria_hidden="true"),
        tag("div", tag("p", subtitle), tag("h1", own.name)),
    )
    main = tag(
        "main",
        Sections(comparison, "h2").html(seed, real_games, unfolded=True),
        *(_rules(prose, index) for index, prose in enumerate(comparison.proses)),
    )
    footer = tag("footer", tag("p", say(f"rules.credit.{own.game_name}"), " ", say("rules.unofficial")))
    return document(language, title, header, main, footer)


def _rules(prose: Prose[Any], side_index: int) -> Markup:
    """The board or the deck, and how the rules differ from the printed ones."""
    components = prose.components()
    things = prose.description.things[components.kind]

    def item(id: str, *label: str, **attributes: str) -> Markup:
        icon = tag("svg", tag("use", href=f"#{side_index}-{id}"), **attributes)
        return tag("li", icon, *label)

    symbols = []
    counts = []
    for id, copies in Counter(components.ids).items():
        thing = things[id]
        symbols.append(tag("symbol", picture(thing.name, thing.picture), id=f"{side_index}-{id}"))
        counts.append(item(id, thing.name, f" × {copies}", aria_hidden="true"))

    in_order = NOTHING
    if components.in_order:
        tiles = [
            item(id, str(place), role="img", aria_label=things[id].name)
            for place, id in enumerate(components.ids)
        ]
        in_order = tag("ol", *tiles, class_="tiles", start="0")

    differences = [named(change.name, change.text) for change in prose.description.differences]
    return tag(
        "section",
        tag("svg", *symbols, class_="symbols", aria_hidden="true"),
        tag("h2", prose.findings.name),
        in_order,
        tag("ul", *counts, class_="counts"),
        listed(differences),
        class_="components",
    )
