"""The expert's homework: its chance of finishing before a rival, from every space and standing.

The whole game is far too large to solve, so the duel is blurred. My own pawn and card are followed
exactly. The others have no place on the board: they gain eggs and stand in kitchens at the board's
average rates. Value iteration solves that in a fraction of a second.
"""

from array import array
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cluck.games.kitchen.expert.habits import HABITS, Habit
from cluck.games.kitchen.expert.trials import (
    BLACK,
    BYSTANDER,
    HANDS,
    ME,
    RED,
    RIVAL,
    Effect,
    try_move,
    try_rolls,
)
from cluck.games.kitchen.settings import Settings

Chances = list[float]
"""My chance of winning the duel, in each standing."""

MAX_LAPS = 14
"""Bounds the study of a board on which games hardly end."""
SETTLED = 0.002
SURE_CATCH, TOSS_UP = 0.25, 0.5
"""How often someone in a kitchen is known to be a chicken, and how often nothing is known of them."""


class Outlook(NamedTuple):
    """Chances against one habit, by space and then by standing."""

    rolling: Sequence[Sequence[float]]
    """With the die in my hand."""
    resting: Sequence[Sequence[float]]
    """Once my turn is over."""
    anywhere: Sequence[float]
    """The mean of `rolling` over the board."""


class Notes(NamedTuple):
    settings: Settings
    players: int
    outlooks: tuple[Outlook, ...]
    """One for each of `HABITS`."""


def study(settings: Settings, players: int) -> Notes:
    duel = _Duel(settings, players)
    # What a rival does with their own card makes no difference to a duel in which they have none.
    distinct = {(habit.shows, habit.accuses): habit for habit in HABITS}
    solved = {key: duel.solve(habit) for key, habit in distinct.items()}
    return Notes(settings, players, tuple(solved[habit.shows, habit.accuses] for habit in HABITS))


def _after(effect: Effect, chances: Chances) -> Chances:
    return [(chances[black] + chances[red]) / 2 for black, red in effect]


def _maybe(likely: float, effect: Effect, chances: Chances) -> Chances:
    if not likely:
        return chances
    stay, half = 1 - likely, likely / 2
    return [
        stay * now + half * (chances[b] + chances[r]) for now, (b, r) in zip(chances, effect, strict=True)
    ]


def _mean(options: Sequence[Sequence[float]]) -> Chances:
    count = len(options)
    return [total / count for total in map(sum, zip(*options, strict=True))]


def _best(one: Chances, other: Chances) -> Chances:
    return [a if a > b else b for a, b in zip(one, other, strict=True)]


class _Duel:
    def __init__(self, settings: Settings, players: int) -> None:
        self.board, self.goal, self.rivals = settings.board, settings.eggs_to_win, players - 1
        self.rolls = [try_rolls(settings, space) for space in range(len(self.board))]
        self.lap = try_move(settings, ME, "rolling", 1)
        self.their_egg = try_move(settings, RIVAL, "rolling", 1)
        self.redraw = try_move(settings, ME, "roll", "redraw")
        self.skip = try_move(settings, ME, "bathroom", "pass")
        self.show = try_move(settings, ME, "bathroom", "show")
        self.accusations = {
            (by, accused, card): try_move(settings, by, "accuse", f"accuse:{accused}", card)
            for by, accused, card in product((ME, RIVAL, BYSTANDER), (ME, RIVAL, BYSTANDER), (BLACK, RED))
            if by != accused and (card == RED or by != BYSTANDER)
        }

        # In the long run a roll is as likely to end on one space as on any other.
        rolls = [roll for faces in self.rolls for roll in faces]
        stops = [self.board[roll.end] for roll in rolls if not roll.again]
        self.laps_a_turn = sum(roll.egg for roll in rolls) / len(stops)
        self.in_bathroom = stops.count("bathroom") / len(stops)
        self.in_kitchen = stops.count("kitchen") / len(stops)
        self.can_accuse = 1 - (1 - self.in_kitchen) ** self.rivals

    def solve(self, habit: Habit) -> Outlook:
        eggs = list(product(range(self.goal), repeat=2))
        guess = [0.5 + (mine - theirs) / (2 * self.goal) for mine, theirs in eggs for _ in HANDS] + [1.0, 0.0]
        rolling, resting, landed = ([guess] * len(self.board) for _ in range(3))
        # Going round backwards, each space leans on fresh figures for the spaces after it.
        for _ in range(MAX_LAPS):
            before = rolling[0]
            lapped = {r.end: _after(self.lap, landed[r.end]) for r in self.rolls[-1] if r.egg}
            for space, room in reversed(list(enumerate(self.board))):
                ends = [lapped[roll.end] if roll.egg else landed[roll.end] for roll in self.rolls[space]]
                rolling[space] = _mean(ends)
                resting[space] = self._others_play(habit, room == "kitchen", rolling[space])
                if room == "roll_again":
                    landed[space] = rolling[space]
                    continue
                done = self._may_accuse(resting[space])
                bathroom = room == "bathroom"
                landed[space] = _best(_after(self.show, done), _after(self.skip, done)) if bathroom else done
            if max(abs(a - b) for a, b in zip(before, rolling[0], strict=True)) < SETTLED:
                break
        return Outlook(
            [array("f", chances) for chances in rolling],
            [array("f", chances) for chances in resting],
            array("f", _mean(rolling)),
        )

    def _others_play(self, habit: Habit, in_kitchen: bool, chances: Chances) -> Chances:
        """From the chances at my next roll, work back to those at the end of this turn."""
        if in_kitchen:
            chances = self._may_be_accused(habit, _best(chances, _after(self.redraw, chances)))
        keen, bystanders = habit.accuses[0], self.rivals - 1
        guesses = keen * self.can_accuse * bystanders / self.rivals / 2
        caught = 1 - (1 - keen * self.in_kitchen / 2) ** bystanders
        chances = _maybe(guesses, self.accusations[RIVAL, BYSTANDER, RED], chances)
        chances = _maybe(guesses, self.accusations[RIVAL, BYSTANDER, BLACK], chances)
        chances = _maybe(caught, self.accusations[BYSTANDER, RIVAL, RED], chances)
        pace = min(self.laps_a_turn + self.in_bathroom * habit.shows / 2, 0.9)
        # In a crowd the one to beat is whoever gets lucky, so the rival counts double. Without this the
        # expert plans for a longer game than it gets, and is no better than a table of bold bots.
        for _ in range(2 if bystanders else 1):
            chances = _maybe(pace, self.their_egg, chances)
        return chances

    def _may_be_accused(self, habit: Habit, chances: Chances) -> Chances:
        """Only the first accusation matters here: any later one is of a card that I have yet to draw."""
        by_bystander = _after(self.accusations[BYSTANDER, ME, RED], chances)
        by_rival = _after(self.accusations[RIVAL, ME, RED], chances)
        keen = [1 - (1 - habit.accuses[look]) ** self.rivals for _, look in HANDS] * self.goal**2 + [0.0, 0.0]
        return [
            now + likely * (bystander + (rival - bystander) / self.rivals - now)
            for now, likely, rival, bystander in zip(chances, keen, by_rival, by_bystander, strict=True)
        ]

    def _may_accuse(self, chances: Chances) -> Chances:
        for accused, seats in ((RIVAL, 1), (BYSTANDER, self.rivals - 1)):
            if likely := self.can_accuse * seats / self.rivals:
                right, wrong = (self.accusations[ME, accused, card] for card in (RED, BLACK))
                # My own card stays, so both ends of these effects are the same.
                chances = [
                    now
                    + likely * SURE_CATCH * (chances[r] - now)
                    + likely * TOSS_UP * max(0, (chances[r] + chances[w]) / 2 - now)
                    for now, (r, _), (w, _) in zip(chances, right, wrong, strict=True)
                ]
        return chances
