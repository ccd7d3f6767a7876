"""Charts as SVG. Widths are percentages and heights are pixels, so text keeps its size on any screen.

Each has its numbers beside it as text, so it adds nothing to hear.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from math import ceil, floor, log10

from markupsafe import Markup

from cluck.lab.report.tags import join, tag
from cluck.lab.statistics import Estimate

BAR, HISTOGRAM, AXIS = 18, 40, 15
MOST_BINS = 30


def ticks(values: Iterable[float]) -> list[float]:
    """Round marks that reach from zero to every value."""
    spread = [0.0, *values]
    least, most = min(spread), max(spread)
    span = most - least or 1
    power = 10.0 ** floor(log10(span / 5))
    step = next(power * size for size in (1, 2, 5, 10) if span / (power * size) <= 5)
    return [step * n for n in range(floor(least / step), max(1, ceil(most / step - 1e-9)) + 1)]


def bulk(spread: Mapping[float, float]) -> float:
    """The value that all but the last fiftieth stay within."""
    values, whole = sorted(spread), sum(spread.values())
    so_far = accumulate(spread[value] for value in values)
    return next(value for value, part in zip(values, so_far, strict=True) if part >= 0.98 * whole)


def bar(estimate: Estimate, even: float | None, marks: Sequence[float]) -> Markup:
    def x(value: float) -> float:
        return (value - marks[0]) / (marks[-1] - marks[0])

    start, end = sorted((x(0), x(estimate.value)))
    whisker = {
        "x1": _percent(x(estimate.low)),
        "x2": _percent(x(estimate.high)),
        "y1": BAR / 2,
        "y2": BAR / 2,
    }
    return tag(
        "svg",
        tag("rect", width="100%", y=2, height=BAR - 4, class_="groove"),
        tag("rect", x=_percent(start), width=_percent(end - start), y=2, height=BAR - 4, class_="amount"),
        estimate.low < estimate.high
        and join(*(tag("line", **whisker, class_=c) for c in ("halo", "whisker"))),
        even is not None and _upright(x(even), BAR),
        height=BAR,
        aria_hidden="true",
        class_="gauge",
    )


def histogram(
    spread: Mapping[float, float], mean: float, marks: Sequence[float], name: Callable[[float], str]
) -> Markup:
    """Whatever lies past the last mark is in the last bin."""
    top = marks[-1]
    width = next(w for w in (0.5, 1, 2, 5, 10, 20, 50, top) if top / w <= MOST_BINS)
    if all(value == int(value) for value in spread):
        width = max(1, width)
    bins = defaultdict[int, float](float)
    for value, weight in spread.items():
        bins[max(0, ceil(min(value, top) / width) - 1)] += weight
    parts = [tag("line", x1="0", x2="100%", y1=HISTOGRAM, y2=HISTOGRAM, class_="rule")]
    for at, weight in sorted(bins.items()):
        height = round(HISTOGRAM * weight / max(bins.values()), 1)
        box = {"x": _percent(at * width / top), "width": _percent(width / top), "height": height}
        parts.append(tag("rect", **box, y=round(HISTOGRAM - height, 1), class_="amount"))
    parts.append(_upright(min(1, mean / top), HISTOGRAM))
    parts += (tag("text", name(mark), x=_percent(mark / top), y=HISTOGRAM + AXIS - 2) for mark in marks)
    return tag("svg", *parts, height=HISTOGRAM + AXIS, aria_hidden="true", class_="histogram")


def _upright(x: float, height: int) -> Markup:
    return tag("line", x1=_percent(x), x2=_percent(x), y1="0", y2=height, class_="even")


def _percent(share: float) -> str:
    return f"{100 * share:.2f}%"
