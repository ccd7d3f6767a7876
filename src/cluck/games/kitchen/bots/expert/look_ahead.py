"""Plays the rest of a turn on the real rules, as far as the next roll, and weighs all that may come of it.

A hidden card is a stand-in until it matters. The rules show any card on which something depends, so a step
that shows a stand-in is simply played again with each sort of card.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from cluck.engine.rules import Action, Seat, Step
from cluck.games.kitchen import events, questions, rules
from cluck.games.kitchen.bots.expert.appraisal import Appraisal, Prospect, held_card, new_card
from cluck.games.kitchen.bots.expert.habits import after_declining, plain_gain
from cluck.games.kitchen.bots.expert.rule_outcomes import seats_with_another_card
from cluck.games.kitchen.bots.expert.study import Notes
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Shown
from cluck.games.kitchen.state import State
from cluck.games.kitchen.turn import Turn, asking, stages, tasks

MOST_STEPS = 400
"""For one decision, shared among its branches. It is made where the tables run, so it must be quick."""
HURRIED_STEPS = 24
"""In place of that, where a turn may hold dozens of decisions, or a game does not end."""
BUSY_TURN = 3
LONG_GAME = 200
FEWEST_STEPS = 4
"""For one action, however many there are."""
STEPS_A_BRANCH = 2

Play = Callable[[State], Step[State]]
T = TypeVar("T")


class LookAhead:
    def __init__(self, notes: Notes, tells: Tells, known: State) -> None:
        self._seat = known.asked
        self._sorts = notes.standings.sorts
        self._sort_of = notes.standings.sort_of
        self._appraisal = Appraisal(notes, tells, known)
        players = [
            player if player.card else replace(player, card=held_card(seat))
            for seat, player in enumerate(known.players)
        ]
        appearances = tuple(suspect.appearance for suspect in tells.suspects)
        self._now = Prospect(replace(known, players=tuple(players)), appearances)

    def best(self, actions: Sequence[Action]) -> Action:
        """Where the study sees no difference, it is the one that plainly gains most."""
        gains = _plain_gains(self._now.state)
        steps = max(_steps_for(self._now.state) / len(actions), FEWEST_STEPS)
        ratings = {}
        for action in actions:
            chance = self._after_answer(self._now, action, steps)
            ratings[action] = (round(chance, 7), gains.get(action, 0), action not in gains)
        return max(actions, key=ratings.__getitem__)

    def _chance(self, prospect: Prospect, steps: float) -> float:
        """My chance of winning the game. `steps` are those that may still be played."""
        state = prospect.state
        if steps >= 1 and state.phase == "using":
            return self._after(prospect, _play_on, steps)
        if steps >= 1 and state.phase == "surprise":
            return self._after_a_surprise(prospect, steps)
        if steps >= 1 and state.progress.question:
            if state.asked == self._seat:
                return self._after_my_answer(prospect, steps)
            return self._after_their_answer(prospect, steps)
        return self._appraisal.chance(prospect)

    def _after_my_answer(self, prospect: Prospect, steps: float) -> float:
        state = prospect.state
        card = state.hand(self._seat)
        if card not in self._sort_of:
            return self._with_each_card(prospect, card, self._after_my_answer, steps)
        legal = rules.legal(state, self._seat)
        if steps < STEPS_A_BRANCH * len(legal):
            return self._after_answer(prospect, _plain_choice(state), steps)
        return max(self._after_answer(prospect, action, steps / len(legal)) for action in legal)

    def _after_their_answer(self, prospect: Prospect, steps: float) -> float:
        """They take what plainly gains most. I learn their card only if their answer needs it."""
        state = prospect.state
        seat = state.asked
        held = state.hand(seat)
        needs_a_card = [each.action for each in questions.options(state) if each.rule.condition.cards]
        answers: defaultdict[tuple[Action, Card], float] = defaultdict(float)
        for chance, sort in self._appraisal.sorts(held):
            card = held if held in self._sort_of else self._sorts[sort].card
            action = _plain_choice(state.change(seat, card=card))
            answers[action, card if action in needs_a_card else held] += chance

        def after(answer: tuple[Action, Card], steps: float) -> float:
            action, card = answer
            return self._after_answer(_with_card(prospect, held, card), action, steps)

        return _mean(answers, after, steps)

    def _after_a_surprise(self, prospect: Prospect, steps: float) -> float:
        deck = prospect.state.surprises or prospect.state.settings.rulebook.surprise_deck

        def after(surprise: str, steps: float) -> float:
            return self._after(prospect, partial(_turn_over, surprise), steps)

        return _mean({surprise: deck.count(surprise) for surprise in deck}, after, steps)

    def _after_answer(self, prospect: Prospect, action: Action, steps: float) -> float:
        state = prospect.state
        if action == questions.declining(state):
            appearances = list(prospect.appearances)
            for option in questions.options(state):
                before = appearances[state.asked]
                appearances[state.asked] = after_declining(before, option.rule, state.settings.rulebook)
            prospect = Prospect(state, tuple(appearances))
        return self._after(prospect, partial(_answer, action), steps)

    def _after(self, prospect: Prospect, play: Play, steps: float) -> float:
        step = play(prospect.state)
        stand_in = next((card for card in self._cards_seen(step) if card not in self._sort_of), None)
        if stand_in is None:
            return self._chance(_after_step(prospect, step), steps - 1)

        def again(with_card: Prospect, steps: float) -> float:
            return self._after(with_card, play, steps)

        return self._with_each_card(prospect, stand_in, again, steps)

    def _with_each_card(
        self, prospect: Prospect, stand_in: Card, go_on: Callable[[Prospect, float], float], steps: float
    ) -> float:
        def after(card: Card, steps: float) -> float:
            return go_on(_with_card(prospect, stand_in, card), steps)

        cards = {self._sorts[sort].card: chance for chance, sort in self._appraisal.sorts(stand_in)}
        return _mean(cards, after, steps)

    def _cards_seen(self, step: Step[State]) -> list[Card]:
        cards = []
        for event in step.events:
            if isinstance(event, events.Used | events.Accused):
                cards += [change.card for change in event.changes if isinstance(change, Shown)]
            elif isinstance(event, events.Saw) and event.seat == self._seat:
                cards.append(event.card)
        return cards


def _steps_for(state: State) -> int:
    progress = state.progress
    is_busy = progress.extras + len(progress.tasks) >= BUSY_TURN or progress.stage == "pass"
    return HURRIED_STEPS if is_busy or state.turns > LONG_GAME else MOST_STEPS


def _mean(weights: dict[T, float], chance_after: Callable[[T, float], float], steps: float) -> float:
    """Where steps are short, only the likeliest branches are followed."""
    most = max(1, int(steps / STEPS_A_BRANCH))
    followed = sorted(weights, key=weights.__getitem__, reverse=True)[:most]
    total = sum(weights[branch] * chance_after(branch, steps / len(followed)) for branch in followed)
    return total / sum(weights[branch] for branch in followed)


def _plain_gains(state: State) -> dict[Action, int]:
    options = questions.options(state)
    return {option.action: plain_gain(state, option.rule, state.asked, option.them) for option in options}


def _plain_choice(state: State) -> Action:
    gains = _plain_gains(state)
    return max(
        rules.legal(state, state.asked), key=lambda action: (gains.get(action, 0), action not in gains)
    )


def _with_card(prospect: Prospect, stand_in: Card, card: Card) -> Prospect:
    state = prospect.state
    for seat, player in enumerate(state.players):
        if player.card == stand_in:
            state = state.change(seat, card=card)
    return Prospect(state, prospect.appearances)


def _after_step(before: Prospect, step: Step[State]) -> Prospect:
    """Whoever is owed a card gets a stand-in."""
    state = step.state
    while (owed := state.drawing) is not None:
        state = state.change(owed, card=new_card(owed))
    appearances = list(before.appearances)
    changed: list[Seat] = []
    for event in step.events:
        if isinstance(event, events.Used | events.Accused):
            changed += seats_with_another_card(event.changes)
    for seat in changed:
        appearances[seat] = "unknown"
    return Prospect(state, tuple(appearances))


def _last_turn(state: State) -> Turn:
    """It stops where the next turn would begin."""
    turn = Turn(state)
    turn.is_the_last = True
    return turn


def _play_on(state: State) -> Step[State]:
    return stages.play_on(_last_turn(state))


def _turn_over(surprise: str, state: State) -> Step[State]:
    turn = _last_turn(state)
    tasks.take_surprise(turn, surprise)
    return stages.play_on(turn)


def _answer(action: Action, state: State) -> Step[State]:
    turn = _last_turn(state)
    asking.take_answer(turn, action)
    return stages.play_on(turn)
