"""One question on the page: a sentence and a chart for each board, how they differ, and the numbers."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from cluck.lab.kitchen.report.answers import answer
from cluck.lab.kitchen.report.figures import Findings, Key
from cluck.lab.kitchen.report.questions import Entry, Question
from cluck.lab.report import charts
from cluck.lab.report.charts import Bar, Group
from cluck.lab.report.tags import join, tag
from cluck.lab.report.texts import Texts, Unit
from cluck.lab.statistics import Estimate, difference, stands_out

Gaps = dict[Key, Estimate | None]
"""The first board less the second, or None where that is inside the noise."""


def section(say: Texts, question: Question, boards: Sequence[Findings], heading: str, final: bool) -> Markup:
    entries = [question.entries(say, board.settings) for board in boards]
    sides = list(zip(boards, entries, strict=True))
    estimates = [estimate for board, own in sides for key, *_ in own if (estimate := board.get(key))]
    # Both boards are drawn to one scale.
    bounds = [bound for estimate in estimates for bound in estimate]
    marks = [0.0, 1.0] if question.measure == "luck" else charts.ticks(bounds)
    panels = []
    for board, own in sides:
        sentence = answer(say, question, board) or say("report.too_few" if final else "report.coming")
        name = tag("p", board.name, class_="board-name") if len(boards) > 1 else ""
        chart = _rows if question.horizontal else _columns
        drawn = any(board.get(entry.key) for entry in own)
        picture = tag("div", chart(say, question, board, own, marks) if drawn else "")
        words = tag("div", name, tag("p", sentence, class_="answer"))
        panels.append(tag("div", words, picture, class_="side"))
    gaps = _gaps(question, boards, entries[0])
    return tag(
        "section",
        tag(heading, say(f"report.question.{question.measure}"), class_="question"),
        tag("div", *panels, class_="sides"),
        estimates and tag("p", say(f"report.caption.{question.measure}"), class_="caption"),
        gaps and tag("p", _verdict(say, gaps), class_="verdict"),
        estimates and _numbers(say, question, boards, entries, gaps),
        class_="sheet",
    )


def gap_words(say: Texts, gap: Estimate | None, unit: Unit) -> Markup:
    if gap is None:
        return say("report.no_difference")
    return say.estimate(gap, "turns" if unit == "turns" else "points", signed=True)


def _columns(
    say: Texts, question: Question, board: Findings, entries: Sequence[Entry], marks: list[float]
) -> Markup:
    if question.measure == "space":
        every = 2 if len(entries) <= 24 else 5
        groups = [
            Group("" if space % every else str(space), [Bar(board.get(entry.key), entry.paint)])
            for space, entry in enumerate(entries)
        ]
    else:
        groups = []
        for players, group in groupby(entries, lambda entry: entry.key.players):
            table = list(group)
            groups.append(Group(str(players), [Bar(board.get(e.key), e.paint) for e in table], table[0].even))
    places = int(marks[1] < (1 if question.unit == "turns" else 0.01))
    about = say(f"report.caption.{question.measure}")
    axis = "report.axis.spaces" if question.measure == "space" else "report.axis.players"
    return join(
        charts.legend({entry.label: entry.paint for entry in entries}.items()),
        charts.columns(groups, marks, lambda mark: say.number(mark, question.unit, places), about),
        tag("p", say(axis), class_="axis"),
    )


def _rows(
    say: Texts, question: Question, board: Findings, entries: Sequence[Entry], marks: list[float]
) -> Markup:
    rows = []
    for key, label, paint, even in entries:
        if estimate := board.get(key):
            noise = "" if estimate.clear_of(even or 0) else tag("em", say("report.no_difference"))
            figure = tag("span", join(say.estimate(estimate, question.unit), noise, between=" "))
            bar = charts.row(Bar(estimate, paint), even or 0, marks)
            rows.append(tag("li", tag("p", tag("span", label), " ", figure), bar))
    scale = tag("p", say("report.axis.points"), class_="caption") if question.unit == "points" else ""
    return join(scale, tag("ul", *rows, class_="bars"))


def _gaps(question: Question, boards: Sequence[Findings], entries: Sequence[Entry]) -> Gaps:
    # Space 7 of one board is not space 7 of another.
    if len(boards) < 2 or question.measure == "space":
        return {}
    gaps = {
        entry.key: difference(first, second)
        for entry in entries
        if (first := boards[0].get(entry.key)) and (second := boards[1].get(entry.key))
    }
    return {key: gap if stands_out(gap, 0, len(gaps)) else None for key, gap in gaps.items()}


def _verdict(say: Texts, gaps: Gaps) -> Markup:
    count = sum(gap is not None for gap in gaps.values())
    return say("report.boards.differ", number=count, total=len(gaps)) if count else say("report.boards.alike")


def _numbers(
    say: Texts, question: Question, boards: Sequence[Findings], entries: list[Sequence[Entry]], gaps: Gaps
) -> Markup:
    """The chart as a table, for a screen reader and for anyone who wants the digits."""
    rows = []
    for key, entry in {entry.key: entry for own in entries for entry in own}.items():
        estimates = [board.get(key) for board in boards]
        if any(estimates):
            cells = [say.estimate(estimate, question.unit) if estimate else "–" for estimate in estimates]
            if gaps:
                cells.append(gap_words(say, gaps[key], question.unit) if key in gaps else "–")
            label = tag("th", _label(say, question, entry, len(boards)), scope="row")
            rows.append(tag("tr", label, *(tag("td", cell) for cell in cells)))
    names = [board.name for board in boards] + [say("report.difference")] * bool(gaps)
    head = tag("tr", tag("td"), *(tag("th", name, scope="col") for name in names))
    table = tag("table", tag("thead", head), tag("tbody", *rows))
    return tag("details", tag("summary", say("report.numbers")), table, data_name=question.measure)


def _label(say: Texts, question: Question, entry: Entry, boards: int) -> str:
    if question.measure == "space":
        space = say("report.space.label", space=entry.key.subject)
        return space if boards > 1 else join(space, entry.label, between=" · ")
    players = "" if question.horizontal else say("report.players", players=entry.key.players)
    return join(players, entry.label, between=" · ")
