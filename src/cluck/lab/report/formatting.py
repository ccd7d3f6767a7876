"""A report's texts and numbers, in its reader's language."""

from typing import Literal

from markupsafe import Markup, escape

from cluck.lab.report.figure import Figure
from cluck.lab.report.tags import join, tag
from cluck.lab.statistics import Estimate
from cluck.locales import text

Unit = Literal["turns", "minutes", "cards", "percent", "points"]
"""Points are a change in a share: wins gained in 100 games."""
SHARES: tuple[Unit, ...] = ("percent", "points")
"""These are kept as fractions, and written in hundredths."""


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> Markup:
        """The catalogue is trusted, and what goes into it is not. A count stays a number, for its plural."""
        escaped = {name: value if isinstance(value, int) else escape(value) for name, value in values.items()}
        return Markup(text(self.language, key, **escaped))

    def count(self, number: int) -> str:
        """A whole number, with its thousands parted."""
        if number < 1000:
            return str(number)
        thousands, units = divmod(number, 1000)
        return self("report.number.thousands", thousands=self.count(thousands), units=f"{units:03}")

    def place(self, seat: int) -> str:
        """In the order of play, from 1: "first", "second" and so on."""
        return text(self.language, "report.places").split()[seat - 1]

    def decimal(self, value: float, places: int = 0, signed: bool = False) -> str:
        rounded = round(value, places) or 0.0  # Zero has no sign.
        sign = "+" if signed and rounded else ""
        digits = f"{rounded:{sign}.{places}f}"
        return digits.replace(".", self("report.number.decimal")).replace("-", "−")

    def percent(self, share: float, places: int = 0) -> str:
        return self("report.number.percent", number=self.decimal(100 * share, places))

    def number(self, value: float, unit: Unit, places: int = 0) -> str:
        if unit == "percent":
            return self.percent(value, places)
        if unit == "points":
            return self.decimal(100 * value, places, signed=True)
        return self.decimal(value, places)

    def value(self, figure: Figure, unit: Unit) -> str:
        return self.number(figure.value, unit, _places(figure.estimate, unit))

    def estimate(self, estimate: Estimate, unit: Unit) -> Markup:
        """The value, and its interval unless that is too narrow to show."""
        places = _places(estimate, unit)
        value = tag("b", self.number(estimate.value, unit, places))
        low = self._bound(estimate.low, unit, places)
        high = self._bound(estimate.high, unit, places)
        if low == high:
            return value
        interval = tag("span", self("report.number.interval", low=low, high=high), class_="interval")
        return join(value, interval, between=" ")

    def sample(self, figure: Figure) -> Markup:
        """What a figure rests on."""
        if figure.exact:
            return self("report.sample.exact")
        size = self(f"report.sample.{figure.of}", count=figure.samples, number=self.count(figure.samples))
        return self("report.sample.thin", sample=size) if figure.thin else size

    def _bound(self, value: float, unit: Unit, places: int) -> str:
        """The sign for per cent is written just once, after the value."""
        if unit == "percent":
            return self.decimal(100 * value, places)
        return self.number(value, unit, places)


def _places(estimate: Estimate, unit: Unit) -> int:
    """No more decimal places than the interval can bear."""
    width = estimate.high - estimate.low
    narrow = 100 * width < 2 if unit in SHARES else width < 5
    return 1 if narrow else 0
