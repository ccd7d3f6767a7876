"""One variant's findings, or those of two side by side, as the sheets of a report."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from cluck.lab.report import charts
from cluck.lab.report.figure import Figure, Key
from cluck.lab.report.findings import Findings, Headline, Row
from cluck.lab.report.judge import Judge
from cluck.lab.report.tags import join, listed, named, tag
from cluck.lab.report.texts import Texts


class Comparison:
    """Its sentences are about the first variant. Until it is `final`, more is said to be coming."""

    def __init__(self, sides: Sequence[Findings], language: str, final: bool = True) -> None:
        self.sides, self.own, self.say, self.final = sides, sides[0], Texts(language), final
        self.questions: dict[str, dict[Key, Row]] = {}
        for side in sides:
            for question, rows in side.rows(self.say).items():
                for row in rows:
                    self.questions.setdefault(question, {}).setdefault(row.key, row)
        self.judge = Judge(sum(map(len, self.questions.values())))
        self.differences = {
            key
            for rows in self.questions.values()
            for key, row in rows.items()
            if len(sides) > 1 and self._differ(row)
        }

    def _differ(self, row: Row) -> bool:
        """Two exact figures may differ by less than is shown of them."""
        first, second = (side.shown(row.key) for side in self.sides)
        alike = first and second and self.say.value(first, row.unit) == self.say.value(second, row.unit)
        return not alike and self.judge.differ(first, second)

    def headline(self) -> list[Headline]:
        """As plain text."""
        lines = self.own.headline(self.say, self.judge)
        return [Headline(*(Markup(part).unescape() for part in line)) for line in lines]

    def html(self, heading: str, seed: int) -> Markup:
        say, own = self.say, self.own
        answers, captions = own.answers(say, self.judge), own.captions(say)

        def sheet(title: str, *parts: object, kind: str = "") -> Markup:
            return tag(
                "section", tag(heading, title, class_="question"), *parts, class_=f"sheet {kind}".strip()
            )

        advice = list(own.advice(say, self.judge))
        quiet = tag("p", say("report.advice.none" if self.final else "report.coming"))
        sheets = [sheet(say("report.advice.title"), listed(advice) or quiet, kind="lead")]
        sheets += own.more
        if len(self.sides) > 1:
            sheets.append(sheet(say("report.against", name=self.sides[1].name), self._changes(), kind="lead"))
        for question, rows in self.questions.items():
            if drawn := self._rows(rows.values()):
                answer = question in answers and tag("p", answers[question], class_="answer")
                caption = tag("p", captions[question], class_="caption")
                sheets.append(
                    sheet(say(f"report.question.{question}"), answer, self._legend(), drawn, caption)
                )
        sheets.append(sheet(say("report.basis.title"), self._basis(seed), kind="basis"))
        return tag("div", *sheets, class_="report")

    def _changes(self) -> Markup:
        say, items = self.say, []
        for question, rows in self.questions.items():
            changes = []
            for row in (row for key, row in rows.items() if key in self.differences):
                own, other = (say.value(side.figures[row.key], row.unit) for side in self.sides)
                changes.append(say("report.change", label=row.label, own=tag("b", own), other=other))
            if changes:
                items.append(
                    tag("div", tag("p", say(f"report.topic.{question}"), class_="label"), listed(changes))
                )
        if items:
            return tag("div", *items, class_="parts")
        return tag("p", say("report.alike" if self.final else "report.coming"))

    def _legend(self) -> Markup | bool:
        names = (tag("li", side.name, class_=f"side-{at}") for at, side in enumerate(self.sides))
        return len(self.sides) > 1 and tag("ul", *names, class_="legend", aria_hidden="true")

    def _rows(self, rows: Iterable[Row]) -> Markup | None:
        """Figures of one unit share a scale."""
        found = {row: [side.shown(row.key) for side in self.sides] for row in rows}
        reach: dict[str, list[float]] = {row.unit: [] for row in found}
        for row, figures in found.items():
            for figure in filter(None, figures):
                reach[row.unit] += [charts.bulk(figure.spread)] if figure.spread else figure.estimate
        items = []
        for row, figures in found.items():
            marks = [0.0, 1.0] if row.unit == "percent" else charts.ticks(reach[row.unit])
            if drawn := [self._figure(at, row, it, marks) for at, it in enumerate(figures) if it]:
                differs = row.key in self.differences and tag("em", self.say("report.differs"))
                items.append(tag("li", tag("p", row.label, " ", differs, class_="label"), *drawn))
        return tag("ul", *items, class_="rows") if items else None

    def _figure(self, at: int, row: Row, figure: Figure, marks: list[float]) -> Markup:
        say = self.say
        if figure.spread:
            places = int(marks[1] < 1)
            chart = charts.histogram(
                figure.spread, figure.estimate.value, marks, lambda mark: say.number(mark, row.unit, places)
            )
        else:
            chart = charts.bar(figure.estimate, row.even, marks)
        whose = len(self.sides) > 1 and tag("span", self.sides[at].name, " ", class_="whose")
        numbers = tag(
            "p", whose, say.estimate(figure.estimate, row.unit), " ", tag("small", say.sample(figure))
        )
        return tag("div", chart, numbers, class_=f"figure side-{at}{' thin' * figure.thin}")

    def _basis(self, seed: int) -> Markup:
        say = self.say
        lists = {
            "bots": [named(name, about) for name, about in self.own.bots(say).items()],
            "rulings": self._rulings(),
        }
        return join(
            tag("p", say("report.basis.not_people"), " ", say("report.basis.noise", seed=seed)),
            *(
                tag("details", tag("summary", say(f"report.basis.{name}")), listed(items), data_name=name)
                for name, items in lists.items()
                if items
            ),
        )

    def _rulings(self) -> list[Markup]:
        """One that holds for just one of two variants has that variant's name."""
        parts = (side.described(self.say).sections_for("screen") for side in self.sides)
        each = [[item.text for part in own for item in part.items if item.ruling] for own in parts]
        rulings = (
            named("" if all(ruling in other for other in each) else side.name, ruling)
            for side, own in zip(self.sides, each, strict=True)
            for ruling in own
        )
        return list(dict.fromkeys(rulings))
