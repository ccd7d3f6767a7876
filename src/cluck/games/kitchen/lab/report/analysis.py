"""From the Kitchen's totals to its figures."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from cluck.games.kitchen.bots.expert.study import is_rough
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME, TurnTime
from cluck.games.kitchen.lab.report.subjects import (
    BOTS,
    WATCHED_BOT,
    measured_choices,
    measured_sources,
    milestones,
)
from cluck.games.kitchen.lab.run import TURN_LIMIT
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import Totals
from cluck.lab.report.figure import Figure, Key, mean_of, share_of
from cluck.lab.report.findings import Analysis, Figures
from cluck.lab.report.ratio import ratio_of
from cluck.lab.report.timing import RealTiming
from cluck.lab.statistics import paired_difference, share

DRAG_TURNS = 100
"""A longer game drags."""

SWAYED = Key("swayed", 2, "expert")
"""The share of deals whose winner depends on where the expert sits. It shows luck sooner than skill does."""


def turn_time(timing: RealTiming | None) -> TurnTime:
    return TurnTime(timing.seconds) if timing else ASSUMED_TURN_TIME


def at_tables(totals: Totals, name: str) -> int:
    """How many `games`, or `unfinished` ones, there were with the same bot in every seat."""
    return sum(totals[name, bot] for bot in BOTS)


class KitchenAnalysis(Analysis[Settings]):
    constants: ClassVar[Mapping[str, int]] = {"turn_limit": TURN_LIMIT, "drag_turns": DRAG_TURNS}
    assumed_seconds = ASSUMED_TURN_TIME.seconds
    difficulty_steps = (0.1, 0.35)

    @property
    def skill_key(self) -> Key:
        return Key("skill", self.players, "expert")

    @property
    def difficulty_key(self) -> Key:
        return Key("tricky", self.players)

    def figures(self) -> Figures:
        for bot in BOTS:
            yield from self._lengths(bot)
        yield from self._seats()
        yield from self._skill()
        yield from self._answers()
        yield from self._choices()
        yield from self._eggs()

    def rarely_finishes(self) -> bool:
        games = at_tables(self.totals, "games")
        return games > 0 and at_tables(self.totals, "unfinished") >= games / 2

    def is_beyond_bots(self) -> bool:
        return is_rough(self.settings, self.players)

    def exported_rules(self) -> dict[str, object]:
        return {
            "spaces": self.settings.board,
            "eggs_to_win": self.settings.eggs_to_win,
            "bathroom_redraw": self.settings.bathroom_redraw,
        }

    def _lengths(self, bot: str) -> Figures:
        time = turn_time(self.timing)
        games = self.totals["games", bot]
        by_turns = self.spread("length", bot)
        by_minutes = {time.minutes(turns): count for turns, count in by_turns.items()}
        dragging = sum(count for turns, count in by_turns.items() if turns > DRAG_TURNS)
        yield Key("turns", self.players, bot), mean_of(by_turns, TURN_LIMIT)
        yield Key("minutes", self.players, bot), mean_of(by_minutes, time.minutes(TURN_LIMIT))
        yield Key("drags", self.players, bot), share_of(dragging, games)
        yield Key("unfinished", self.players, bot), share_of(self.totals["unfinished", bot], games)

    def _seats(self) -> Figures:
        wins = [self.totals["wins", WATCHED_BOT, seat] for seat in range(self.players)]
        for seat, won in enumerate(wins, 1):
            yield Key("seat", self.players, str(seat)), share_of(won, sum(wins))

    def _skill(self) -> Figures:
        totals = self.totals
        for players in sorted({2, self.players}):
            finished = totals["games", "skill", players] - totals["unfinished", "skill", players]
            yield Key("skill", players, "expert"), share_of(totals["wins", "skill", players], finished)
        yield SWAYED, share_of(totals["swayed", "skill", 2], totals["deals", "skill", 2])

    def _answers(self) -> Figures:
        """How often the expert says yes to each choice. A turn is tricky if it needs the rarer answer."""
        totals = self.totals
        table = ("answers", str(self.players))
        tricky = 0
        for choice in sorted({str(key[2]) for key in totals if key[:2] == table}):
            name = (*table, choice)
            yield Key("yes", self.players, choice), ratio_of(totals, name, "yes")
            yes = totals[*name, "yes", "part"]
            tricky += min(yes, totals[*name, "whole"] - yes)
        turns = totals["own_turns", self.players]
        if not turns:
            return
        # The turns of one game are alike, so each counts as half a sample.
        interval = partial(share, min(tricky, turns) / 2, turns / 2)
        yield self.difficulty_key, Figure(interval, totals["games", "skill", self.players])

    def _choices(self) -> Figures:
        totals = self.totals
        for choice in measured_choices(self.settings.rulebook):
            pairs = totals["pairs", choice]
            interval = partial(paired_difference, totals["gained", choice], totals["lost", choice], pairs)
            yield Key("choice", 2, choice), Figure(interval, pairs, "twins")

    def _eggs(self) -> Figures:
        book = self.settings.rulebook
        for source in measured_sources(book):
            yield Key("eggs", self.players, source), ratio_of(self.totals, ("eggs",), source)
        for eggs in milestones(book):
            overtaken = share_of(self.totals["overtaken", eggs], self.totals["led",])
            yield Key("leader", self.players, str(eggs)), overtaken
