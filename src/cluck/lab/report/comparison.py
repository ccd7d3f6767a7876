"""One variant's findings, or those of two side by side, with the figures in which they really differ."""

from collections.abc import Sequence
from typing import Any

from cluck.lab.report.figure import Key
from cluck.lab.report.findings import Findings, report_of
from cluck.lab.report.formatting import Texts
from cluck.lab.report.prose import Row
from cluck.lab.report.significance import Judge


class Comparison:
    """A report's sentences are about the first side."""

    def __init__(self, sides: Sequence[Findings[Any]], language: str) -> None:
        self.sides = sides
        self.say = Texts(language)
        self.proses = [report_of(side.game).prose(side, self.say) for side in sides]
        self.prose = self.proses[0]
        self.rows = self._rows_of_any_side()
        """For each question."""
        every_row = [row for rows in self.rows.values() for row in rows]
        self.judge = Judge(len(every_row))
        self.differences = {row.key for row in every_row if self._differs(row)}

        own, *others = sides
        words = report_of(own.game).verdicts(own.game_name, language, self.judge)
        self.verdicts = [words.on(side.profile) for side in sides]
        self.changes = words.changes(own.profile, others[0].profile) if others else {}
        """How the first side differs from the second, in a word."""

    @property
    def has_two_sides(self) -> bool:
        return len(self.sides) > 1

    def _rows_of_any_side(self) -> dict[str, list[Row]]:
        found: dict[str, dict[Key, Row]] = {}
        for prose in self.proses:
            for id, question in prose.questions().items():
                for row in question.rows:
                    found.setdefault(id, {}).setdefault(row.key, row)
        return {id: list(rows.values()) for id, rows in found.items()}

    def _differs(self, row: Row) -> bool:
        if not self.has_two_sides:
            return False
        first, second = (side.shown(row.key) for side in self.sides)
        if first is None or second is None:
            return False
        # Two exact figures may differ by less than is shown of them.
        look_alike = self.say.value(first, row.unit) == self.say.value(second, row.unit)
        return not look_alike and self.judge.differ(first, second)
