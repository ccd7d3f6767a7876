"""A share of a whole that varies from game to game, such as the eggs that came from one room.

What happens within one game is not independent, so the samples are the games (the ratio estimator).
"""

from cluck.lab.report.batches import Totals
from cluck.lab.report.figure import Figure
from cluck.lab.statistics import Estimate, mean, share


def count_whole(totals: Totals, name: tuple[str, ...], whole: int) -> None:
    """Once for each game."""
    totals[*name, "games"] += 1
    totals[*name, "whole"] += whole
    totals[*name, "whole²"] += whole * whole


def count_part(totals: Totals, name: tuple[str, ...], subject: str, part: int, whole: int) -> None:
    """A game in which the part is 0 need not be counted here."""
    totals[*name, subject, "part"] += part
    totals[*name, subject, "part²"] += part * part
    totals[*name, subject, "product"] += part * whole


def ratio_of(totals: Totals, name: tuple[str, ...], subject: str) -> Figure:
    games = totals[*name, "games"]
    whole = totals[*name, "whole"]
    whole_squares = totals[*name, "whole²"]
    part = totals[*name, subject, "part"]
    part_squares = totals[*name, subject, "part²"]
    products = totals[*name, subject, "product"]

    def interval(z: float) -> Estimate:
        if games > 1 and part in (0, whole):
            return share(part, whole, z)
        value = part / whole
        residual_squares = part_squares - 2 * value * products + value**2 * whole_squares
        margin = mean(0, residual_squares, games, z).high * games / whole
        return Estimate(value, value - margin, value + margin).within(0, 1)

    return Figure(interval, games if whole else 0)
