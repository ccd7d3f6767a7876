"""Charts as SVG. Widths are percentages and heights are pixels, so text keeps its size on any screen.

Each has its numbers beside it as text, so it is hidden from screen readers.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from math import ceil, floor, log10

from markupsafe import Markup

from cluck.lab.report.tags import tag
from cluck.lab.statistics import Estimate

BAR_HEIGHT = 18
HISTOGRAM_HEIGHT = 40
AXIS_HEIGHT = 15
MOST_STEPS = 5
MOST_BINS = 30
BIN_WIDTHS = (0.5, 1, 2, 5, 10, 20, 50)


def ticks(values: Iterable[float]) -> list[float]:
    """Round marks that reach from zero to every value."""
    with_zero = [0.0, *values]
    least = min(with_zero)
    most = max(with_zero)
    span = most - least or 1
    power_of_ten = 10.0 ** floor(log10(span / MOST_STEPS))
    round_steps = [power_of_ten * size for size in (1, 2, 5, 10)]
    step = next(step for step in round_steps if span / step <= MOST_STEPS)
    first = floor(least / step)
    last = max(1, ceil(most / step - 1e-9))
    return [step * number for number in range(first, last + 1)]


def bulk(spread: Mapping[float, float]) -> float:
    """The value that all but the last fiftieth stay within."""
    values = sorted(spread)
    enough = 0.98 * sum(spread.values())
    running_totals = accumulate(spread[value] for value in values)
    return next(value for value, so_far in zip(values, running_totals, strict=True) if so_far >= enough)


def bar(estimate: Estimate, even: float | None, marks: Sequence[float]) -> Markup:
    """A bar from zero, with a whisker for its interval and an upright line at `even`."""

    def x(value: float) -> float:
        return (value - marks[0]) / (marks[-1] - marks[0])

    start, end = sorted((x(0), x(estimate.value)))
    thickness = BAR_HEIGHT - 4
    parts = [
        tag("rect", width="100%", y=2, height=thickness, class_="groove"),
        tag("rect", x=_percent(start), width=_percent(end - start), y=2, height=thickness, class_="amount"),
    ]
    if estimate.low < estimate.high:
        left = _percent(x(estimate.low))
        right = _percent(x(estimate.high))
        for layer in ("halo", "whisker"):
            parts.append(tag("line", x1=left, x2=right, y1=BAR_HEIGHT / 2, y2=BAR_HEIGHT / 2, class_=layer))
    if even is not None:
        parts.append(_upright(x(even), BAR_HEIGHT))
    return tag("svg", *parts, height=BAR_HEIGHT, aria_hidden="true", class_="gauge")


def histogram(
    spread: Mapping[float, float], mean: float, marks: Sequence[float], label: Callable[[float], str]
) -> Markup:
    """Whatever lies past the last mark is in the last bin."""
    top = marks[-1]
    bin_width = _bin_width(spread, top)
    bins = defaultdict[int, float](float)
    for value, weight in spread.items():
        index = max(0, ceil(min(value, top) / bin_width) - 1)
        bins[index] += weight
    tallest = max(bins.values())

    parts = [tag("line", x1="0", x2="100%", y1=HISTOGRAM_HEIGHT, y2=HISTOGRAM_HEIGHT, class_="rule")]
    for index, weight in sorted(bins.items()):
        x = _percent(index * bin_width / top)
        height = round(HISTOGRAM_HEIGHT * weight / tallest, 1)
        y = round(HISTOGRAM_HEIGHT - height, 1)
        parts.append(tag("rect", x=x, width=_percent(bin_width / top), height=height, y=y, class_="amount"))
    parts.append(_upright(min(1, mean / top), HISTOGRAM_HEIGHT))
    whole_height = HISTOGRAM_HEIGHT + AXIS_HEIGHT
    for mark in marks:
        parts.append(tag("text", label(mark), x=_percent(mark / top), y=whole_height - 2))
    return tag("svg", *parts, height=whole_height, aria_hidden="true", class_="histogram")


def _bin_width(values: Iterable[float], top: float) -> float:
    width = next((width for width in BIN_WIDTHS if top / width <= MOST_BINS), top)
    # Half-width bins of whole numbers would be empty by turns.
    if all(value == int(value) for value in values):
        return max(1, width)
    return width


def _upright(x: float, height: int) -> Markup:
    return tag("line", x1=_percent(x), x2=_percent(x), y1="0", y2=height, class_="even")


def _percent(share: float) -> str:
    return f"{100 * share:.2f}%"
