"""My chance of winning the game from a position, by the study's chances in each duel."""

from collections.abc import Sequence
from typing import NamedTuple

from cluck.engine.rules import Seat
from cluck.games.kitchen.bots.expert.habits import ATTENTIVE, Appearance
from cluck.games.kitchen.bots.expert.rule_outcomes import turns_lost
from cluck.games.kitchen.bots.expert.standings import Chances
from cluck.games.kitchen.bots.expert.study import Notes
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.state import State

NEVER = 1e-5
"""The least chance that a duel is given, so that odds stay finite."""

Possible = list[tuple[float, int]]
"""The standings that a player may be in, each with its chance."""


class Prospect(NamedTuple):
    """A position that may come about. A card that I do not know is a stand-in."""

    state: State
    appearances: tuple[Appearance, ...]


def held_card(seat: Seat) -> Card:
    """The stand-in for the card that a seat holds as I decide."""
    return f"held:{seat}"


def new_card(seat: Seat) -> Card:
    return f"new:{seat}"


class Appraisal:
    def __init__(self, notes: Notes, tells: Tells, now: State) -> None:
        self._notes = notes
        self._standings = notes.standings
        self._tells = tells
        self._now = now
        self._seat = now.asked
        self._sorts = {held_card(seat): suspect.sorts for seat, suspect in enumerate(tells.suspects)}

    def sorts(self, card: Card) -> list[tuple[float, int]]:
        """Those that a card may be of, each with its chance."""
        if card in self._standings.sort_of:
            return [(1.0, self._standings.sort_of[card])]
        if card not in self._sorts:
            self._sorts[card] = self._tells.next_card()
        return [(chance, sort) for sort, chance in enumerate(self._sorts[card]) if chance]

    def chance(self, prospect: Prospect) -> float:
        """From the odds of losing each duel. A turn is over, or waits for the dice."""
        state = prospect.state
        if state.won_by is not None:
            return float(state.won_by == self._seat)
        odds_of_losing = 0.0
        for rival in range(len(state.players)):
            if rival != self._seat:
                odds_of_losing += self._their_edge(prospect, rival) / self._my_odds(prospect, rival)
        return 1 / (1 + odds_of_losing)

    def _my_odds(self, prospect: Prospect, rival: Seat) -> float:
        state = prospect.state
        space = state.players[self._seat].space
        rolls_next = state.turn if state.phase in ("roll", "rolling") else None
        possible = self._possible(prospect, self._seat, state.players[rival].eggs)
        chance = 0.0
        for likely, outlook in zip(self._tells.suspects[rival].habits, self._notes.outlooks, strict=True):
            chances = outlook.rolling if rolls_next == self._seat else outlook.resting
            chance += likely * _mean(chances[space], possible)
        odds = _odds(chance)

        lost = turns_lost(state, self._seat) - turns_lost(state, rival) + (rolls_next == rival)
        if lost:
            outlook = self._notes.outlooks[ATTENTIVE]
            cost_of_a_turn = _odds(_mean(outlook.waiting, possible)) / _odds(
                _mean(outlook.anywhere, possible)
            )
            odds *= cost_of_a_turn**lost
        return odds

    def _their_edge(self, prospect: Prospect, rival: Seat) -> float:
        """The study forgot the rival's place, card and tokens. This is their edge over the usual."""
        standings = self._standings
        state = prospect.state
        # An egg from a room changes none of those, and counting it here would make it look like a loss.
        counted = state if self._now.phase == "accuse" else self._now
        my_eggs = counted.players[self._seat].eggs
        outlook = self._notes.outlooks[ATTENTIVE]
        here = _mean(outlook.starting[state.players[rival].space], self._possible(prospect, rival, my_eggs))

        counts = standings.usual_counts_number(state.players[rival].eggs, my_eggs)
        usual = [
            (sort.share, standings.first_with(number, "unknown") + counts)
            for number, sort in enumerate(standings.sorts)
        ]
        return _odds(here) / _odds(_mean(outlook.anywhere, usual))

    def _possible(self, prospect: Prospect, seat: Seat, rivals_eggs: int) -> Possible:
        standings = self._standings
        state = prospect.state
        counts = standings.counts_number(state, seat, rivals_eggs)
        appearance = "shown" if state.players[seat].face_up else prospect.appearances[seat]
        return [
            (chance, standings.first_with(sort, appearance) + counts)
            for chance, sort in self.sorts(state.hand(seat))
        ]


def _odds(chance: float) -> float:
    return (max(chance, 0) + NEVER) / (max(1 - chance, 0) + NEVER)


def _mean(chances: Chances, possible: Sequence[tuple[float, int]]) -> float:
    mean = 0.0
    for share, standing in possible:
        mean += share * chances[standing]
    return mean
