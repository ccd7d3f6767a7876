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


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> Markup:
        """The catalogue is trusted, and what goes into it is not."""
        escaped = {name: value if isinstance(value, int) else escape(value) for name, value in values.items()}
        return Markup(text(self.language, key, **escaped))

    def count(self, number: int) -> str:
        if number < 1000:
            return str(number)
        return self(
            "report.number.thousands", thousands=self.count(number // 1000), units=f"{number % 1000:03}"
        )

    def number(self, value: float, unit: Unit, places: int = 0, signed: bool = False) -> str:
        scaled = round(100 * value if unit in SHARES else value, places) or 0.0
        digits = f"{scaled:{'+' if signed and scaled else ''}.{places}f}"
        digits = digits.replace(".", self("report.number.decimal")).replace("-", "−")
        return self("report.number.percent", number=digits) if unit == "percent" else digits

    def digits(self, estimate: Estimate, unit: Unit, signed: bool = False) -> list[str]:
        """The value and its bounds, with no more digits than the interval can bear."""
        width = (estimate.high - estimate.low) * (100 if unit in SHARES else 1)
        places, signed = int(width < (2 if unit in SHARES else 5)), signed or unit == "points"
        # The sign for per cent is written just once.
        units = (unit, *["points" if unit in SHARES else unit] * 2)
        return [self.number(n, its, places, signed) for n, its in zip(estimate, units, strict=True)]

    def estimate(self, estimate: Estimate, unit: Unit, signed: bool = False) -> Markup:
        value, low, high = self.digits(estimate, unit, signed)
        interval = tag("span", self("report.number.interval", low=low, high=high), class_="interval")
        return join(tag("b", value), low != high and interval, between=" ")

    def value(self, figure: Figure, unit: Unit) -> str:
        return self.digits(figure.estimate, unit)[0]

    def sample(self, figure: Figure) -> Markup:
        """What a figure rests on."""
        if figure.exact:
            return self("report.sample.exact")
        size = self(f"report.sample.{figure.of}", count=figure.samples, number=self.count(figure.samples))
        return self("report.sample.thin", sample=size) if figure.thin else size
