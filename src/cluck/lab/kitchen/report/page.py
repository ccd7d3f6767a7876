"""The report as a page of its own, and as a fragment for the board editor."""

import json
from collections.abc import Sequence

from markupsafe import Markup

from cluck.games.kitchen.board import ROOMS
from cluck.lab.kitchen.report.batches import BOTS
from cluck.lab.kitchen.report.counting import DRAG_TURNS
from cluck.lab.kitchen.report.figures import Findings
from cluck.lab.kitchen.report.questions import QUESTIONS, headlines
from cluck.lab.kitchen.report.sections import gap_words, section
from cluck.lab.kitchen.runner import TURN_LIMIT
from cluck.lab.report.document import WEB, document, drawing
from cluck.lab.report.tags import join, tag
from cluck.lab.report.texts import Texts
from cluck.lab.statistics import difference


def fragment(
    boards: Sequence[Findings], language: str, seed: int, final: bool, heading: str = "h3"
) -> Markup:
    """Until the figures are `final`, a question with no answer yet says that one is coming."""
    say = Texts(language)
    return tag(
        "div",
        *(_unfinished(say, board) for board in boards if board.unfinished),
        _glance(say, boards, heading),
        *(section(say, question, boards, heading, final) for question in QUESTIONS),
        _basis(say, boards, seed, heading),
        class_="report",
    )


def page(boards: Sequence[Findings], language: str, seed: int) -> str:
    say = Texts(language)
    rooms = (tag("symbol", drawing(f"rooms/{room}"), id=room) for room in ROOMS)
    return document(
        language,
        join(say("report.title"), *(board.name for board in boards), between=" · "),
        tag("svg", *rooms, class_="symbols", aria_hidden="true"),
        tag(
            "header",
            tag("div", drawing("props/mama"), aria_hidden="true"),
            tag("div", tag("p", say("game.kitchen")), tag("h1", say("report.title"))),
        ),
        tag("main", *(_board(say, board) for board in boards), fragment(boards, language, seed, True, "h2")),
        tag("footer", tag("p", say("rules.credit.kitchen"), " ", say("rules.unofficial"))),
    )


def _board(say: Texts, board: Findings) -> Markup:
    rooms = board.settings.board
    tiles = (
        tag(
            "li",
            tag("svg", tag("use", href=f"#{room}"), role="img", aria_label=say(f"room.{room}")),
            str(space),
        )
        for space, room in enumerate(rooms)
    )
    counts = (
        tag(
            "li",
            tag("svg", tag("use", href=f"#{room}"), aria_hidden="true"),
            say(f"room.{room}"),
            f" × {count}",
        )
        for room in ROOMS
        if (count := rooms.count(room))
    )
    return tag(
        "section",
        tag("h2", board.name),
        tag("p", say("report.board.spaces", spaces=len(rooms)), " ", _house_rules(say, board)),
        tag("ol", *tiles, class_="tiles", start="0"),
        tag("ul", *counts, class_="rooms"),
        class_="board",
    )


def _house_rules(say: Texts, board: Findings) -> Markup:
    settings = board.settings
    card = say("report.board.redraws" if settings.bathroom_redraw else "report.board.keeps")
    return join(say("report.board.eggs", eggs=settings.eggs_to_win), card, between=" ")


def _unfinished(say: Texts, board: Findings) -> Markup:
    numbers = {"unfinished": say.count(board.unfinished), "games": say.count(board.games)}
    warning = say("report.unfinished", **numbers, limit=say.count(TURN_LIMIT))
    return tag("p", tag("b", board.name), " · ", warning, class_="stopped")


def _glance(say: Texts, boards: Sequence[Findings], heading: str) -> Markup:
    tiles = []
    for key, unit in headlines(boards[0].settings):
        own, *others = (board.get(key) for board in boards)
        lines = [tag("dd", say.estimate(own, unit) if own else "–", class_="own")]
        if own and others and (other := others[0]):
            gap = difference(own, other)
            verdict = gap_words(say, gap if gap.clear_of(0) else None, unit)
            lines.append(
                tag("dd", tag("span", boards[1].name), " ", say.estimate(other, unit), class_="other")
            )
            label = tag("span", say("report.difference")) if gap.clear_of(0) else ""
            lines.append(tag("dd", label, " ", verdict, class_="gap differs" if label else "gap"))
        tiles.append(tag("div", tag("dt", say(f"report.glance.{key.measure}", turns=DRAG_TURNS)), *lines))
    return tag(
        "section",
        tag(heading, say("report.at_a_glance"), class_="question"),
        tag("p", boards[0].name, class_="board-name") if len(boards) > 1 else "",
        tag("dl", *tiles, class_="glance"),
        tag("p", say("report.reading"), class_="caption"),
        class_="sheet",
    )


def _basis(say: Texts, boards: Sequence[Findings], seed: int, heading: str) -> Markup:
    outline = json.loads((WEB / "rules" / "outline.json").read_text(encoding="utf-8"))["kitchen"]
    rulings = [say(item["text"]) for part in outline for item in part["items"] if item.get("ruling")]
    played = [
        join(
            tag("b", board.name),
            say("report.basis.played", games=say.count(board.games), unfinished=say.count(board.unfinished)),
            between=" · ",
        )
        for board in boards
    ]
    bots = [join(tag("b", say(f"bot.{bot}")), say(f"report.bot.{bot}"), between=" · ") for bot in BOTS]
    method = [
        say("report.basis.turns", limit=say.count(TURN_LIMIT), seed=seed),
        say("report.basis.noise"),
        say("report.basis.twins"),
        say("rules.kitchen.own_board"),
    ]
    lists = {"report.basis.bots": bots, "report.basis.rulings": rulings, "report.basis.method": method}
    return tag(
        "section",
        tag(heading, say("report.basis.title"), class_="question"),
        tag("p", say("report.basis.not_people"), " ", _house_rules(say, boards[0])),
        tag("ul", *(tag("li", line) for line in played), class_="list"),
        *(
            join(
                tag("p", say(title), class_="topic"), tag("ul", *(tag("li", i) for i in items), class_="list")
            )
            for title, items in lists.items()
        ),
        class_="sheet basis",
    )
