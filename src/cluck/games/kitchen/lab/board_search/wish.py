"""What is wished for, and how well some games meet it."""

import re
import unicodedata
from collections.abc import Mapping
from math import log
from typing import Literal, NamedTuple

from cluck.engine.errors import BadInput, quote
from cluck.games.kitchen.lab.board_search.boards import USUAL_SPACES, Design, clamp
from cluck.games.kitchen.lab.board_search.trials import Kind, Sample
from cluck.lab.report.profile import MOST_LUCK, luck_of, seat_tolerance
from cluck.lab.statistics import Estimate, average, mean, share, stands_out

MAIN_BOT: Kind = "wary"
"""Seats are judged by its games."""
OTHER_BOTS: tuple[Kind, ...] = ("bold", "random")
STYLES = (MAIN_BOT, *OTHER_BOTS)
ABOUT = 0.2
"""One number stands for this much either way."""
SHARPEST = 0.08
"""However narrow a range is, the interval of a length may reach this far from its middle."""
MOST_UNFINISHED = 0.01

Miss = Literal["short", "long", "unsure", "endless", "seats", "choices"]
Samples = Mapping[Kind, Sample]

_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,2})?)"
_DASH_OR_TO = r"(?:[-\u2010-\u2015\u2212]{1,2}|\.{2,3}|to)"
_RANGE = re.compile(rf"{_NUMBER}(?:\s*{_DASH_OR_TO}\s*{_NUMBER})?")


def read_range(typed: str, unit: str) -> tuple[float, float]:
    """
    >>> read_range("8 to 12", "minutes"), read_range("10", "minutes")
    ((8.0, 12.0), (8.0, 12.0))
    """
    plain = unicodedata.normalize("NFKC", typed).strip().lower()
    unit_at_the_end = rf"\s*(?:{unit}?|{unit[:3]}s?|{unit[0]})$"  # Such as "minutes", "min" or "m".
    found = _RANGE.fullmatch(re.sub(unit_at_the_end, "", plain))
    if not found:
        raise BadInput(f'"{quote(typed)}" is not a range of {unit}. Give one such as 8-12, or one number.')
    low = float(found[1].replace(",", "."))
    high = float(found[2].replace(",", ".")) if found[2] else low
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


def skill_of(games: Sample) -> Estimate:
    """The expert's share of the wins."""
    finished = max(0, games.count - games.unfinished)
    return share(min(games.total, finished), finished)


class Wish(NamedTuple):
    players: int
    turns: tuple[float, float]
    """The range for a game's mean length."""
    fair_seats: bool = True
    choices_matter: bool = True
    styles: tuple[Kind, ...] = STYLES
    """Its length is the mean of theirs."""

    @property
    def middle(self) -> float:
        return max(1, sum(self.turns) / 2)

    def length(self, samples: Samples) -> Estimate:
        return average([length_of(samples[style]) for style in self.styles])

    def misses(self, samples: Samples) -> tuple[Miss, ...]:
        """The parts of the wish that these games do not meet."""
        games = samples[MAIN_BOT]
        skill = skill_of(samples["skill"])
        misses: list[Miss] = []
        if length_miss := self._length_miss(self.length(samples)):
            misses.append(length_miss)
        if self._share_unfinished(samples) > MOST_UNFINISHED:
            misses.append("endless")
        if self.fair_seats and any(map(self._is_unfair, seats_of(games, self.players))):
            misses.append("seats")
        may_be_luck = skill.low <= 1 / self.players
        if self.choices_matter and (may_be_luck or luck_of(skill.value, self.players) > MOST_LUCK):
            misses.append("choices")
        return tuple(misses)

    def longer(self, samples: Samples) -> float:
        """How many times as long the game should be."""
        return self.middle / max(1, self.length(samples).value)

    def penalty(self, design: Design, samples: Samples) -> float:
        """Lower is better. Each part of the wish adds 1 or 2 where it is only just met.

        A small sample is pulled towards a middling figure, so that luck alone does not put a design first.
        """
        games = samples[MAIN_BOT]
        penalty = self._length_penalty(samples) + self._share_unfinished(samples) / MOST_UNFINISHED
        if self.fair_seats:
            penalty += self._seat_penalty(games)
        if self.choices_matter:
            penalty += _luck_penalty(samples.get("skill", Sample()), self.players)
        # The rest is taste: a game that lasts as long however it is played, in a house of the usual size.
        for bot in OTHER_BOTS:
            if bot in samples:
                penalty += _style_penalty(samples[bot], games)
        return penalty + _size_penalty(len(design.board))

    def _length_miss(self, turns: Estimate) -> Miss | None:
        shortest, longest = self.turns
        if turns.value < shortest:
            return "short"
        if turns.value > longest:
            return "long"
        margin = max((longest - shortest) / 2, SHARPEST * self.middle)
        if turns.low < self.middle - margin or turns.high > self.middle + margin:
            return "unsure"
        return None

    def _share_unfinished(self, samples: Samples) -> float:
        return max(samples[style].unfinished / samples[style].count for style in self.styles)

    def _is_unfair(self, wins: Estimate) -> bool:
        even = 1 / self.players
        return abs(wins.value - even) > seat_tolerance(self.players) and stands_out(
            wins, even, among=self.players
        )

    def _length_penalty(self, samples: Samples) -> float:
        tolerance = clamp(1 - self.turns[0] / self.middle, SHARPEST, ABOUT / 2)
        error = (log(self.longer(samples)) / tolerance) ** 2
        variance = sum(0.2 / samples[style].count for style in self.styles) / len(self.styles) ** 2
        noise = variance / tolerance**2
        return 2 * (error + noise)

    def _seat_penalty(self, games: Sample) -> float:
        even_wins = games.count / self.players
        furthest = max(abs(won - even_wins) for won in games.wins[: self.players])
        unfairness = _mean_with_prior(
            furthest / seat_tolerance(self.players), games.count, prior=0.5, weight=600
        )
        return 2 * min(unfairness, 3) ** 2


def _luck_penalty(games: Sample, players: int) -> float:
    measured = luck_of(skill_of(games).value, players)
    luck = _mean_with_prior(measured * games.count, games.count, prior=MOST_LUCK - 0.06, weight=60)
    excess = max(0, luck - (MOST_LUCK - 0.2))
    return (excess / 0.2) ** 2


def _style_penalty(other_games: Sample, main_games: Sample) -> float:
    ratio = _mean_turns(other_games) / _mean_turns(main_games)
    return 3 * min(log(ratio) ** 2, 1)


def _size_penalty(spaces: int) -> float:
    return max(0, log(USUAL_SPACES[0] / spaces), log(spaces / USUAL_SPACES[-1]))


def _mean_turns(games: Sample) -> float:
    return max(1, length_of(games).value)


def _mean_with_prior(total: float, count: int, prior: float, weight: int) -> float:
    """As if there had also been `weight` values of `prior`."""
    return (total + prior * weight) / (count + weight)
