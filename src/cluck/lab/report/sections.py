"""The body of a report: plain answers and advice first, and then all the numbers, under one fold.

The numbers start with the bots that they name. Then come the differences, and a sheet for each question.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from cluck.lab.report import charts
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.figure import Figure
from cluck.lab.report.overview import overview
from cluck.lab.report.prose import Prose, Row
from cluck.lab.report.tags import NOTHING, join, listed, named, tag


class Sections:
    """`heading` is the tag of each sheet's title. Until the report is `final`, more is said to be coming."""

    def __init__(self, comparison: Comparison, heading: str, final: bool = True) -> None:
        self.comparison = comparison
        self.sides = comparison.sides
        self.say = comparison.say
        self.heading = heading
        self.final = final

    def html(self, seed: int, real_games: Markup = NOTHING, unfolded: bool = False) -> Markup:
        plain = [*overview(self.comparison, self.heading), self._advice(), real_games]
        numbers = tag("div", self._basis(seed), self._differences(), *self._questions(), class_="sheets")
        summary = tag("summary", self.say("report.numbers"))
        state = {"open": ""} if unfolded else {}
        fold = tag("details", summary, numbers, class_="numbers", data_name="numbers", **state)
        return tag("div", tag("div", *plain, class_="sheets"), fold, class_="report")

    def _sheet(self, title: str, *parts: Markup, class_: str = "sheet") -> Markup:
        return tag("section", tag(self.heading, title, class_="question"), *parts, class_=class_)

    def _nothing_found(self, key: str) -> Markup:
        return tag("p", self.say(key if self.final else "report.coming"))

    def _advice(self) -> Markup:
        advice = list(self.comparison.prose.advice(self.comparison.judge))
        body = listed(advice) if advice else self._nothing_found("report.advice.none")
        return self._sheet(self.say("report.advice.title"), body, class_="sheet lead")

    # How two sides differ

    def _differences(self) -> Markup:
        if not self.comparison.has_two_sides:
            return NOTHING
        topics = []
        for question, rows in self.comparison.rows.items():
            changes = [self._change(row) for row in rows if row.key in self.comparison.differences]
            if changes:
                label = tag("p", self.say(f"report.topic.{question}"), class_="label")
                topics.append(tag("div", label, listed(changes)))
        body = tag("div", *topics, class_="parts") if topics else self._nothing_found("report.alike")
        return self._sheet(self.say("report.against", name=self.sides[1].name), body, class_="sheet lead")

    def _change(self, row: Row) -> Markup:
        own, other = (self.say.value(side.figures[row.key], row.unit) for side in self.sides)
        return self.say("report.change", label=row.label, own=tag("b", own), other=other)

    # The questions and their charts

    def _questions(self) -> Iterator[Markup]:
        """Those that have a figure to show."""
        prose = self.comparison.prose
        questions = prose.questions()
        answers = prose.answers(self.comparison.judge)
        for id, rows in self.comparison.rows.items():
            chart = self._chart(rows)
            if not chart:
                continue
            answer = tag("p", answers[id], class_="answer") if answers.get(id) else NOTHING
            caption = tag("p", questions[id].caption, class_="caption")
            yield self._sheet(self.say(f"report.question.{id}"), answer, self._legend(), chart, caption)

    def _legend(self) -> Markup:
        if not self.comparison.has_two_sides:
            return NOTHING
        names = [tag("li", side.name, class_=f"side-{index}") for index, side in enumerate(self.sides)]
        return tag("ul", *names, class_="legend", aria_hidden="true")

    def _chart(self, rows: Sequence[Row]) -> Markup:
        scales = self._scales(rows)
        items = []
        for row in rows:
            figures = [
                self._figure(index, row, figure, scales[row.unit])
                for index, figure in self._shown(row).items()
            ]
            if figures:
                items.append(tag("li", self._label(row), *figures))
        return tag("ul", *items, class_="rows") if items else NOTHING

    def _shown(self, row: Row) -> dict[int, Figure]:
        """A row's figures, by the index of their side."""
        figures = [side.shown(row.key) for side in self.sides]
        return {index: figure for index, figure in enumerate(figures) if figure}

    def _scales(self, rows: Sequence[Row]) -> dict[str, list[float]]:
        """The marks of each unit's scale, which all its figures share."""
        values: dict[str, list[float]] = defaultdict(list)
        for row in rows:
            for figure in self._shown(row).values():
                if figure.spread:
                    values[row.unit].append(charts.bulk(figure.spread))
                else:
                    values[row.unit].extend(figure.estimate)
        scales = {unit: charts.ticks(in_unit) for unit, in_unit in values.items()}
        scales["percent"] = [0.0, 1.0]
        return scales

    def _label(self, row: Row) -> Markup:
        differs = row.key in self.comparison.differences
        mark = tag("em", self.say("report.differs")) if differs else NOTHING
        return tag("p", row.label, " ", mark, class_="label")

    def _figure(self, index: int, row: Row, figure: Figure, marks: list[float]) -> Markup:
        if figure.spread:
            places = 1 if marks[1] < 1 else 0
            chart = charts.histogram(
                figure.spread, figure.value, marks, lambda mark: self.say.number(mark, row.unit, places)
            )
        else:
            chart = charts.bar(figure.estimate, row.even, marks)
        whose = NOTHING
        if self.comparison.has_two_sides:
            whose = tag("span", self.sides[index].name, " ", class_="whose")
        sample = tag("small", self.say.sample(figure))
        numbers = tag("p", whose, self.say.estimate(figure.estimate, row.unit), " ", sample)
        thin = " thin" if figure.thin else ""
        return tag("div", chart, numbers, class_=f"figure side-{index}{thin}")

    # What the figures rest on

    def _basis(self, seed: int) -> Markup:
        say = self.say
        warning = tag("p", say("report.basis.not_people"), " ", say("report.basis.noise", seed=seed))
        bots = [named(name, about) for name, about in self.comparison.prose.bots().items()]
        body = join(warning, listed(bots), self._rulings_fold())
        return self._sheet(say("report.basis.title"), body, class_="sheet basis")

    def _rulings_fold(self) -> Markup:
        rulings = self._rulings()
        if not rulings:
            return NOTHING
        summary = tag("summary", self.say("report.basis.rulings"))
        return tag("details", summary, listed(rulings), data_name="rulings")

    def _rulings(self) -> list[Markup]:
        """One that holds for just one of two variants has that variant's name."""
        rulings_by_side = [_rulings_of(prose) for prose in self.comparison.proses]
        items = []
        for side, rulings in zip(self.sides, rulings_by_side, strict=True):
            for ruling in rulings:
                shared = all(ruling in other for other in rulings_by_side)
                items.append(named("" if shared else side.name, ruling))
        return list(dict.fromkeys(items))


def _rulings_of(prose: Prose[Any]) -> list[str]:
    sections = prose.description.sections_for("screen")
    return [item.text for section in sections for item in section.items if item.ruling]
