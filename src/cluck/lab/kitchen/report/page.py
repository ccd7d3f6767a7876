"""The report as a page of its own, and as a fragment for the board editor."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from cluck.core.description import Item
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import BOTS, DEFAULT_SEED, LAST_LEVEL, Totals
from cluck.lab.kitchen.report.counting import DRAG_TURNS
from cluck.lab.kitchen.report.figures import Findings, findings
from cluck.lab.kitchen.report.questions import QUESTIONS, described, headlines
from cluck.lab.kitchen.report.sections import gap_words, section
from cluck.lab.kitchen.runner import TURN_LIMIT
from cluck.lab.report.document import document, drawing, picture
from cluck.lab.report.tags import join, tag
from cluck.lab.report.texts import Texts
from cluck.lab.statistics import difference
from cluck.locales import text


def for_editor(totals: dict[Settings, Totals], language: str, level: int) -> str:
    """The default board comes last, and alone if it is the one being edited."""
    keys = ("report.your_board", "report.default_board")[-len(totals) :]
    boards = [
        findings(settings.rulebook.title.strip() or text(language, key), settings, own)
        for key, (settings, own) in zip(keys, totals.items(), strict=True)
    ]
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
    shown = (_board(say, board, number) for number, board in enumerate(boards))
    return document(
        language,
        join(say("report.title"), *(board.name for board in boards), between=" · "),
        tag(
            "header",
            tag("div", drawing("props/mama"), aria_hidden="true"),
            tag("div", tag("p", say("game.kitchen")), tag("h1", say("report.title"))),
        ),
        tag("main", *shown, fragment(boards, language, seed, True, "h2")),
        tag("footer", tag("p", say("rules.credit.kitchen"), " ", say("rules.unofficial"))),
    )


def _board(say: Texts, board: Findings, number: int) -> Markup:
    spaces, description = board.settings.board, described(say, board.settings)
    rooms = {id: room for id, room in description.things["rooms"].items() if id in spaces}

    def item(id: str, *label: str, **about: str) -> Markup:
        return tag("li", tag("svg", tag("use", href=f"#{number}-{id}"), **about), *label)

    symbols = (
        tag("symbol", picture(room.name, room.picture), id=f"{number}-{id}") for id, room in rooms.items()
    )
    tiles = (item(id, str(n), role="img", aria_label=rooms[id].name) for n, id in enumerate(spaces))
    counts = (item(id, room.name, f" × {spaces.count(id)}", aria_hidden="true") for id, room in rooms.items())
    size = say("report.board.spaces", spaces=len(spaces))
    return tag(
        "section",
        tag("svg", *symbols, class_="symbols", aria_hidden="true"),
        tag("h2", board.name),
        tag("p", size, " ", say("report.board.eggs", eggs=board.settings.eggs_to_win)),
        tag("ol", *tiles, class_="tiles", start="0"),
        tag("ul", *counts, class_="rooms"),
        description.differences and _listed(map(_item, description.differences)),
        class_="board",
    )


def _named(name: str, about: str) -> Markup:
    return join(name and tag("b", name), about, between=" · ")


def _item(item: Item) -> Markup:
    return _named(item.name, item.text)


def _listed(items: Iterable[Markup]) -> Markup:
    return tag("ul", *(tag("li", item) for item in items), class_="list")


def _game_counts(say: Texts, board: Findings) -> dict[str, str]:
    return {"unfinished": say.count(board.unfinished), "games": say.count(board.games)}


def _unfinished(say: Texts, board: Findings) -> Markup:
    warning = say("report.unfinished", **_game_counts(say, board), limit=say.count(TURN_LIMIT))
    return tag("p", tag("b", board.name), " · ", warning, class_="stopped")


def _glance(say: Texts, boards: Sequence[Findings], heading: str) -> Markup:
    tiles = []
    # Each variant has its own number of eggs that is one short of winning.
    for (key, unit), *theirs in zip(*(headlines(board.settings) for board in boards), strict=True):
        own = boards[0].get(key)
        others = [board.get(its) for board, (its, _) in zip(boards[1:], theirs, strict=True)]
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


def _rulings(say: Texts, boards: Sequence[Findings]) -> list[Markup]:
    """One that holds for just one of two variants has that variant's name."""
    each = [
        [
            item.text
            for part in described(say, board.settings).sections_for("screen")
            for item in part.items
            if item.ruling
        ]
        for board in boards
    ]
    rulings = (
        _named("" if all(ruling in other for other in each) else board.name, ruling)
        for board, own in zip(boards, each, strict=True)
        for ruling in own
    )
    return list(dict.fromkeys(rulings))


def _basis(say: Texts, boards: Sequence[Findings], seed: int, heading: str) -> Markup:
    played = (
        _named(
            board.name,
            join(
                say("report.basis.played", **_game_counts(say, board)),
                say("report.board.eggs", eggs=board.settings.eggs_to_win),
                between=" ",
            ),
        )
        for board in boards
    )
    bots = [_named(say(f"bot.{bot}"), say(f"report.bot.{bot}")) for bot in BOTS]
    method = [
        say("report.basis.turns", limit=say.count(TURN_LIMIT), seed=seed),
        say("report.basis.noise"),
        say("report.basis.twins"),
        say("rules.kitchen.own_board"),
    ]
    lists = {
        "report.basis.bots": bots,
        "report.basis.rulings": _rulings(say, boards),
        "report.basis.method": method,
    }
    return tag(
        "section",
        tag(heading, say("report.basis.title"), class_="question"),
        tag("p", say("report.basis.not_people")),
        _listed(played),
        *(join(tag("p", say(title), class_="topic"), _listed(items)) for title, items in lists.items()),
        class_="sheet basis",
    )
