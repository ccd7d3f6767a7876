"""The one test that decides what a report may claim."""

from statistics import NormalDist

from cluck.lab.report.batches import LAST_LEVEL
from cluck.lab.report.figure import Figure
from cluck.lab.statistics import difference

FALSE_ALARMS = 0.05
LOOKS = LAST_LEVEL + 1
"""The workshop shows the figures once at each level, and each look at them could raise a false alarm."""


class Judge:
    """Shares the chance of a false alarm among every figure and every look (Bonferroni).

    Nothing is concluded from a figure that is missing or thin.
    """

    def __init__(self, figures: int) -> None:
        self.z = NormalDist().inv_cdf(1 - FALSE_ALARMS / (2 * LOOKS * figures))

    def above(self, figure: Figure | None, value: float) -> bool:
        if figure is None or figure.thin:
            return False
        return figure.interval(self.z).low > value

    def below(self, figure: Figure | None, value: float) -> bool:
        if figure is None or figure.thin:
            return False
        return figure.interval(self.z).high < value

    def differ(self, first: Figure | None, second: Figure | None) -> bool:
        if first is None or second is None or first.thin or second.thin:
            return False
        return difference(first.interval(self.z), second.interval(self.z)).clear_of(0)
