"""A report's texts and numbers, in its reader's language."""

from typing import Literal

from markupsafe import Markup, escape

from cluck.lab.report.tags import join, tag
from cluck.lab.statistics import Estimate
from cluck.locales import text

Unit = Literal["turns", "percent", "points"]
"""Points are a change in a share: wins gained in 100 games."""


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
        scaled = round(value if unit == "turns" else 100 * value, places) or 0.0
        digits = f"{scaled:{'+' if signed and scaled else ''}.{places}f}"
        digits = digits.replace(".", self("report.number.decimal")).replace("-", "−")
        return self("report.number.percent", number=digits) if unit == "percent" else digits

    def estimate(self, estimate: Estimate, unit: Unit, signed: bool = False) -> Markup:
        """The value and its interval, with no more digits than the interval can bear."""
        width = (estimate.high - estimate.low) * (1 if unit == "turns" else 100)
        value, low, high = (
            self.number(n, unit, int(width < 5), signed or unit == "points") for n in estimate
        )
        interval = tag("span", self("report.number.interval", low=low, high=high), class_="interval")
        return join(tag("b", value), interval, between=" ")
