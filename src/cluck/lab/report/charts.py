"""Charts as SVG. Widths are percentages and heights are pixels, so text keeps its size on any screen."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from markupsafe import Markup

from cluck.lab.report.tags import join, tag
from cluck.lab.statistics import Estimate

TOP, BASE, HEIGHT = 10, 170, 194
ROW = 22


class Bar(NamedTuple):
    estimate: Estimate | None
    paint: str


class Group(NamedTuple):
    label: str
    bars: Sequence[Bar]
    even: float | None = None
    """Where the bars would end if nothing made a difference."""


def ticks(values: Iterable[float]) -> list[float]:
    """Round marks that reach from zero to every value."""
    spread = [0.0, *values]
    least, most = min(spread), max(spread)
    span = most - least or 1
    power = 10.0 ** floor(log10(span / 5))
    step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= 5)
    return [step * n for n in range(floor(least / step), max(1, ceil(most / step - 1e-9)) + 1)]


def columns(
    groups: Sequence[Group], marks: Sequence[float], name: Callable[[float], str], about: str
) -> Markup:
    def y(value: float) -> float:
        return round(BASE - (BASE - TOP) * value / marks[-1], 1)

    parts = []
    for mark in marks:
        parts.append(tag("line", x1="0", x2="100%", y1=y(mark), y2=y(mark), class_="rule"))
        parts.append(tag("text", name(mark), x=-6, y=y(mark) + 4, class_="mark"))
    gap = 0.25 if len(groups[0].bars) == 1 else 1.0
    width = 1 / sum(len(group.bars) + gap for group in groups)
    left = width * gap / 2
    for group in groups:
        right = left + width * len(group.bars)
        for place, (estimate, paint) in enumerate(group.bars):
            if estimate:
                # Even a bar of nothing keeps a sliver, to show whose interval stands on it.
                x, top = left + place * width, min(y(estimate.value), BASE - 2)
                middle = _percent(x + width / 2)
                box = {"x": _percent(x), "width": _percent(width), "y": top, "height": round(BASE - top, 1)}
                parts.append(tag("rect", **box, class_=f"amount paint-{paint}"))
                parts.append(_whisker(middle, y(estimate.low), middle, y(estimate.high)))
        if group.even is not None:
            ends = {"x1": _percent(left - width * gap / 2), "x2": _percent(right + width * gap / 2)}
            parts.append(tag("line", **ends, y1=y(group.even), y2=y(group.even), class_="even"))
        parts.append(tag("text", group.label, x=_percent((left + right) / 2), y=HEIGHT - 6, class_="under"))
        left = right + width * gap
    picture = tag("svg", *parts, height=HEIGHT, role="img", aria_label=about)
    return tag("div", picture, class_="columns")


def row(bar: Bar, even: float, marks: Sequence[float]) -> Markup:
    """One horizontal bar. Its label and number stand over it as text, so it adds nothing to hear."""

    def x(value: float) -> float:
        return (value - marks[0]) / (marks[-1] - marks[0])

    parts = [tag("rect", width="100%", y=3, height=ROW - 6, class_="groove")]
    if estimate := bar.estimate:
        start, end = sorted((x(0), x(estimate.value)))
        box = {"x": _percent(start), "width": _percent(end - start), "y": 3, "height": ROW - 6}
        parts.append(tag("rect", **box, class_=f"amount paint-{bar.paint}"))
        parts.append(_whisker(_percent(x(estimate.low)), ROW / 2, _percent(x(estimate.high)), ROW / 2))
    parts.append(tag("line", x1=_percent(x(even)), x2=_percent(x(even)), y1="0", y2=ROW, class_="even"))
    return tag("svg", *parts, height=ROW, aria_hidden="true")


def legend(entries: Iterable[tuple[str, str]]) -> Markup:
    items = (tag("li", tag("span", class_=f"dab paint-{paint}"), label) for label, paint in entries)
    return tag("ul", *items, class_="legend")


def _whisker(x1: object, y1: object, x2: object, y2: object) -> Markup:
    return join(*(tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=kind) for kind in ("halo", "whisker")))


def _percent(share: float) -> str:
    return f"{100 * share:.2f}%"
