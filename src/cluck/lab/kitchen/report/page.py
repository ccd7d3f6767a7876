"""The report as a page of its own, and as a fragment for the board editor."""

import json
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import BOTS, DEFAULT_SEED, LAST_LEVEL, Totals
from cluck.lab.kitchen.report.counting import DRAG_TURNS
from cluck.lab.kitchen.report.figures import Findings, findings
from cluck.lab.kitchen.report.questions import QUESTIONS, headlines
from cluck.lab.kitchen.report.sections import gap_words, section
from cluck.lab.kitchen.runner import TURN_LIMIT
from cluck.lab.report.document import WEB, document, drawing
from cluck.lab.report.tags import join, tag
from cluck.lab.report.texts import Texts
from cluck.lab.statistics import difference
from cluck.locales import text


def for_editor(totals: dict[Settings, Totals], language: str, level: int) -> str:
    """The default board comes last, and alone if it is the one being edited."""
    names = [text(language, key) for key in ("report.your_board", "report.default_board")[-len(totals) :]]
    boards = [findings(name, *board) for name, board in zip(names, totals.items(), strict=True)]
    return str(fragment(boards, language, DEFAULT_SEED, level == LAST_LEVEL))


def fragment(boards: Sequence[Findings], language: str, seed: int, final: bool, heading: str = "h3") -> str:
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

    def item(room: str, *label: str, **about: str) -> Markup:
        return tag("li", tag("svg", tag("use", href=f"#{room}"), **about), *label)

    tiles = (item(room, str(n), role="img", aria_label=say(f"room.{room}")) for n, room in enumerate(rooms))
    present = (room for room in ROOMS if room in rooms)
    counts = (item(r, say(f"room.{r}"), f" × {rooms.count(r)}", aria_hidden="true") for r in present)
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


def _game_counts(say: Texts, board: Findings) -> dict[str, str]:
    return {"unfinished": say.count(board.unfinished), "games": say.count(board.games)}


def _unfinished(say: Texts, board: Findings) -> Markup:
    warning = say("report.unfinished", **_game_counts(say, board), limit=say.count(TURN_LIMIT))
    return tag("p", tag("b", board.name), " · ", warning, class_="stopped")


def _glance(say: Texts, boards: Sequence[Findings], heading: str) -> Markup:
    tiles = []
    for key, unit in headlines(boards[0].settings):
        own, *others = (board.get(key) for board in boards)
        lines = [tag("dd", say.estimate(own, unit) if own else "–", class_="own")]
        if own and others and (other := others[0]):
            gap = difference(own, other)
            verdict = gap_words(say, gap if gap.clear_of(0) else None, unit)
            name = tag("span", boards[1].name)
            lines.append(tag("dd", name, " ", say.estimate(other, unit), class_="other"))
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

    def named(name: str, about: str) -> Markup:
        return join(tag("b", name), about, between=" · ")

    def listed(items: Iterable[Markup]) -> Markup:
        return tag("ul", *(tag("li", item) for item in items), class_="list")

    played = (named(b.name, say("report.basis.played", **_game_counts(say, b))) for b in boards)
    bots = [named(say(f"bot.{bot}"), say(f"report.bot.{bot}")) for bot in BOTS]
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
        listed(played),
        *(join(tag("p", say(title), class_="topic"), listed(items)) for title, items in lists.items()),
        class_="sheet basis",
    )
