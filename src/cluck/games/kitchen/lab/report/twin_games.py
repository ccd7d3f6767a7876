"""A choice's worth: two experts play a game, and a twin splits off in which one of them does without it.

A twin gets the same dice and, as far as the deck allows, the same colours of card, turn for turn. So
most of the luck cancels, and a few hundred games show what would otherwise take thousands.
"""

from collections.abc import Sequence
from copy import copy
from random import Random

from cluck.bots.random_streams import nth_number
from cluck.bots.setup import make_bot
from cluck.engine.rules import Action, Chance, Drawn, Seat, Step, seen_by
from cluck.games.kitchen import questions, rules, view
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.lab.report.counting import cost
from cluck.games.kitchen.lab.report.subjects import choice_id, measured_choices
from cluck.games.kitchen.lab.run import TURN_LIMIT
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State
from cluck.lab.report.batches import Batch, Totals

CHOICES_A_GAME = 6
"""Each costs a twin. Of a variant with more, every game measures a sample."""
STREAMS_A_TURN = 3
"""One for each player's cards, and then one for the dice. The surprises' are numbered below zero."""


class Duel:
    """A game that can be copied in the middle. Its chance goes by the turn, not by what was drawn before."""

    def __init__(self, settings: Settings, seed: int) -> None:
        self.state = rules.start(settings, 2)
        self.seed = seed
        self.draws: dict[int, int] = {}
        """How many numbers each stream of chance has given."""
        self.bots = [make_bot(Expert, None, settings, 2) for _ in range(2)]

    def twin(self) -> "Duel":
        twin = copy(self)
        twin.draws = dict(self.draws)
        twin.bots = [copy(bot) for bot in self.bots]
        for bot in twin.bots:
            bot.tells = bot.tells.copy()
        return twin

    def next_choice(self) -> Action | None:
        """Play on to the next real decision, and say what the expert would do. None once it is over."""
        while self.state.phase != "over" and self.state.turns <= TURN_LIMIT:
            state = self.state
            if chance := rules.chance(state):
                self._take(rules.draw(state, self._draw(chance)))
                continue
            legal = rules.legal(state, state.asked)
            if len(legal) > 1:
                return self.bots[state.asked].choose(view.view(state, state.asked))
            self.play(legal[0])
        return None

    def play(self, action: Action) -> None:
        self._take(rules.act(self.state, self.state.asked, action))

    def finish(self, seat: Seat, without: str = "") -> None:
        """Play to the end. Wherever that seat would take that choice, it declines the question."""
        while action := self.next_choice():
            if self.state.asked == seat and _choice_taken(self.state, action) == without:
                action = questions.declining(self.state)
            self.play(action)

    @property
    def finished(self) -> bool:
        return self.state.phase == "over" and self.state.turns <= TURN_LIMIT

    def won_by(self, seat: Seat) -> bool:
        return self.finished and self.state.winner == seat

    def _draw(self, chance: Chance) -> Drawn:
        drawer = self.state.drawing
        options = chance.options
        stream = STREAMS_A_TURN * self.state.turns
        if drawer is not None:
            options = sorted(options, key=self.state.settings.rulebook.chickens.__contains__)
            stream += drawer
        elif chance.kind == "surprise":
            stream = -stream
        else:
            stream += STREAMS_A_TURN - 1
        self.draws[stream] = self.draws.get(stream, 0) + 1
        bits = nth_number(nth_number(self.seed, stream), self.draws[stream])
        return options[(bits * len(options)) >> 64]

    def _take(self, step: Step[State]) -> None:
        self.state = step.state
        for seat, bot in enumerate(self.bots):
            for event in seen_by(step.events, (seat,)):
                bot.observe(event)


def count_twins(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """Play one game and its twins. Returns what they cost in all, in turns."""
    game = Duel(settings, nth_number(seed, number))
    seat = number % 2
    every_choice = measured_choices(settings.rulebook)
    measured = Random(game.seed).sample(every_choice, min(len(every_choice), CHOICES_A_GAME))
    twins = _play_and_split(game, seat, measured)
    _count_game(totals, game)
    turns = game.state.turns

    # The twins of a game that did not end would each take as long, and say as little.
    if game.finished:
        for choice, twin in twins.items():
            split_at = twin.state.turns
            twin.finish(seat, without=choice)
            turns += twin.state.turns - split_at
            _count_game(totals, twin)
        for choice in measured:
            # Where a choice never came up, the game would have been the same without it.
            _count_pair(totals, choice, game.won_by(seat), twins.get(choice, game).won_by(seat))

    draws = turns * sum(game.draws.values()) // game.state.turns
    return cost(turns, draws)


def _play_and_split(game: Duel, seat: Seat, measured: Sequence[str]) -> dict[str, Duel]:
    """Play the game. Where the seat first takes each measured choice, a twin declines it and waits."""
    twins: dict[str, Duel] = {}
    while action := game.next_choice():
        choice = _choice_taken(game.state, action)
        if choice and game.state.asked == seat and choice in measured and choice not in twins:
            twins[choice] = game.twin()
            twins[choice].play(questions.declining(game.state))
        game.play(action)
    return twins


def _choice_taken(state: State, action: Action) -> str | None:
    """The id of what an action takes up, if that could have been declined."""
    if action == questions.declining(state):
        return None
    rule = next(option.rule for option in questions.options(state) if option.action == action)
    return choice_id(rule) if rule.may else None


def _count_game(totals: Totals, game: Duel) -> None:
    totals["games", "twins"] += 1
    if not game.finished:
        totals["unfinished", "twins"] += 1


def _count_pair(totals: Totals, choice: str, won_with: bool, won_without: bool) -> None:
    totals["pairs", choice] += 1
    if won_with and not won_without:
        totals["gained", choice] += 1
    if won_without and not won_with:
        totals["lost", choice] += 1
