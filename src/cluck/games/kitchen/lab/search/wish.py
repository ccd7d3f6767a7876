"""What is wished for, and how well some games meet it."""

import re
import unicodedata
from collections.abc import Mapping
from math import log
from typing import Literal, NamedTuple

from cluck.engine.errors import BadInput, quote
from cluck.games.kitchen.lab.search.boards import USUAL_SPACES, Design
from cluck.games.kitchen.lab.search.trials import Kind, Sample
from cluck.lab.statistics import Estimate, mean, share, stands_out

BOT: Kind = "wary"
"""Length and seats are judged by its games."""
OTHER_BOTS: tuple[Kind, ...] = ("bold", "random")
ABOUT = 0.2
"""One number stands for this much either way."""
SHARPEST = 0.08
"""However narrow a range is, the interval of a length may reach this far from its middle."""
SKILFUL = 0.56
MOST_UNFINISHED = 0.01

Miss = Literal["short", "long", "unsure", "endless", "seats", "choices"]
Samples = Mapping[Kind, Sample]

_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,2})?)"
_RANGE = re.compile(rf"{_NUMBER}(?:\s*(?:[-\u2010-\u2015\u2212]{{1,2}}|\.{{2,3}}|to)\s*{_NUMBER})?")


def read_range(typed: str, unit: str) -> tuple[float, float]:
    """
    >>> read_range("8 to 12", "minutes"), read_range("10", "minutes")
    ((8.0, 12.0), (8.0, 12.0))
    """
    plain = unicodedata.normalize("NFKC", typed).strip().lower()
    found = _RANGE.fullmatch(re.sub(rf"\s*(?:{unit}?|{unit[:3]}s?|{unit[0]})$", "", plain))
    if not found:
        raise BadInput(f'"{quote(typed)}" is not a range of {unit}. Give one such as 8-12, or one number.')
    low, high = (float(number.replace(",", ".")) for number in (found[1], found[2] or found[1]))
    if low > high:
        raise BadInput(f'"{quote(typed)}" runs backwards. Put the smaller number first: {high:g}-{low:g}.')
    if not high:
        raise BadInput(f"A game takes more than 0 {unit}.")
    return about(low) if low == high else (low, high)


def about(length: float) -> tuple[float, float]:
    return round(length * (1 - ABOUT), 3), round(length * (1 + ABOUT), 3)


def length_of(sample: Sample) -> Estimate:
    return mean(sample.total, sample.squares, sample.count)


def seats_of(sample: Sample, players: int) -> list[Estimate]:
    return [share(min(won, sample.count), sample.count) for won in sample.wins[:players]]


def skill_of(duels: Sample) -> Estimate:
    return mean(duels.total / 4, duels.squares / 16, duels.count).within(0, 1)


class Wish(NamedTuple):
    players: int
    turns: tuple[float, float]
    """The range for a game's mean length."""
    fair_seats: bool = True
    choices_matter: bool = True

    @property
    def middle(self) -> float:
        return max(1, sum(self.turns) / 2)

    @property
    def fair(self) -> float:
        """How far a seat's share of the wins may be from an even one."""
        return min(0.05, 0.2 / self.players)

    def misses(self, samples: Samples) -> tuple[Miss, ...]:
        games, (low, high), even = samples[BOT], self.turns, 1 / self.players
        turns, skill = length_of(games), skill_of(samples["duel"])
        reach = max((high - low) / 2, SHARPEST * self.middle)
        sure = self.middle - reach <= turns.low and turns.high <= self.middle + reach
        unfair = (
            abs(seat.value - even) > self.fair and stands_out(seat, even, self.players)
            for seat in seats_of(games, self.players)
        )
        missed: dict[Miss, bool] = {
            "short": turns.value < low,
            "long": turns.value > high,
            "unsure": low <= turns.value <= high and not sure,
            "endless": games.unfinished > MOST_UNFINISHED * games.count,
            "seats": self.fair_seats and any(unfair),
            "choices": self.choices_matter and (skill.value < SKILFUL or skill.low <= 0.5),
        }
        return tuple(miss for miss, is_missed in missed.items() if is_missed)

    def longer(self, samples: Samples) -> float:
        """How many times as long the game should be."""
        return self.middle / max(1, length_of(samples[BOT]).value)

    def penalty(self, design: Design, samples: Samples) -> float:
        """Lower is better. Each part of the wish adds 1 or 2 where it is only just met.

        A small sample is pulled towards a middling figure, so that luck alone does not put a design first.
        """
        games, duels = samples[BOT], samples.get("duel", Sample())
        reach = min(max(1 - self.turns[0] / self.middle, SHARPEST), ABOUT / 2)
        length = (log(self.longer(samples)) / reach) ** 2 + 0.2 / reach**2 / games.count  # With its noise.
        penalty = 2 * length + games.unfinished / games.count / MOST_UNFINISHED
        if self.fair_seats:
            off = max(abs(won - games.count / self.players) for won in games.wins[: self.players])
            penalty += 2 * min(_pulled(off / self.fair, games.count, 0.5, 600), 3) ** 2
        if self.choices_matter:
            skill = _pulled(duels.total / 4, duels.count, SKILFUL + 0.03, 30)
            penalty += (max(0, SKILFUL + 0.1 - skill) / 0.1) ** 2
        # The rest is taste: a game that lasts as long however it is played, in a house of the usual size.
        for bot in OTHER_BOTS:
            if bot in samples:
                ratio = max(1, length_of(samples[bot]).value) / max(1, length_of(games).value)
                penalty += 3 * min(log(ratio) ** 2, 1)
        spaces = len(design.board)
        return penalty + max(0, log(USUAL_SPACES[0] / spaces), log(spaces / USUAL_SPACES[-1]))


def _pulled(total: float, count: int, prior: float, weight: int) -> float:
    return (total + prior * weight) / (count + weight)
