"""A choice's worth: two experts play a game, and a branch splits off where one of them does otherwise.

A branch gets the same dice and, as far as the deck allows, the same colours of card, turn for turn. So
most of the luck cancels, and a few hundred games show what would otherwise take thousands.
"""

from collections.abc import Sequence
from copy import copy
from random import Random

from cluck.bots.setup import make_bot
from cluck.engine.rules import Action, Drawn, Seat, Step, seen_by
from cluck.games.kitchen import rules, view
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.bots.expert.trials import play
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.lab.report.batches import cost
from cluck.games.kitchen.lab.report.subjects import ACCUSE, SHOW, choice_id, choices
from cluck.games.kitchen.lab.runner import TURN_LIMIT
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State
from cluck.lab.dice import MASK, STRIDE, mix
from cluck.lab.report.findings import Batch, Totals

CHOICES_A_GAME = 6
"""Each costs a branch. Of a variant with more, every game measures a sample."""
SITUATIONS = ("quiet", "kitchens", "rival", "both")
"""Whether two or more exposed spaces are within one roll, and whether the rival is one egg from winning."""
OWN_SKIP = "own_skip"
"""Wherever the expert itself would rather not show its card."""


class Duel:
    """A game that can be copied in the middle. Its chance goes by the turn, not by what was drawn before."""

    def __init__(self, settings: Settings, seed: int) -> None:
        self.state = rules.start(settings, 2)
        self.seed = seed
        self.draws: dict[tuple[int, Seat | None], int] = {}
        self.bots = [make_bot(Expert, None, settings, 2) for _ in range(2)]

    def branch(self) -> "Duel":
        branch = copy(self)
        branch.draws = dict(self.draws)
        branch.bots = [copy(bot) for bot in self.bots]
        for bot in branch.bots:
            bot.tells = bot.tells.copy()
        return branch

    def next_choice(self) -> Action | None:
        """Play on to the next real decision, and say what the expert would do. None once it is over."""
        while (state := self.state).phase != "over" and state.turns <= TURN_LIMIT:
            if chance := rules.chance(state):
                options = chance.options if state.drawing is None else _by_colour(chance.options)
                self._take(rules.draw(state, options[self._bits() * len(options) >> 64]))
            elif len(legal := rules.legal(state, state.turn)) == 1:
                self.play(legal[0])
            else:
                return self.bots[state.turn].choose(view.view(state, state.turn))
        return None

    def play(self, action: Action) -> None:
        self._take(rules.act(self.state, self.state.turn, action))

    def finish(self, seat: Seat, never: str = "") -> None:
        while action := self.next_choice():
            given_up = self.state.turn == seat and _choice(self.state, action) == never
            self.play(_declining(self.state) if given_up else action)

    def won_by(self, seat: Seat) -> bool:
        return self.finished and self.state.winner == seat

    @property
    def finished(self) -> bool:
        return self.state.phase == "over" and self.state.turns <= TURN_LIMIT

    def _bits(self) -> int:
        turn, seat = self.state.turns, self.state.drawing
        nth = self.draws[turn, seat] = self.draws.get((turn, seat), 0) + 1
        stream = 3 * turn + (2 if seat is None else seat)
        return mix(mix(self.seed + stream * STRIDE & MASK) + nth * STRIDE & MASK)

    def _take(self, step: Step[State]) -> None:
        self.state = step.state
        for seat, bot in enumerate(self.bots):
            for event in seen_by(step.events, (seat,)):
                bot.observe(event)


def play_pairs(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """One game and its branches. Returns the turns that they took in all.

    In a batch of `twins`, a branch gives a choice up for good. In one of `showing`, it differs just once.
    """
    game, subject = Duel(settings, mix(seed + number * STRIDE & MASK)), number % 2
    every = choices(settings.rulebook) if batch.kind == "twins" else ()
    measured = Random(game.seed).sample(every, min(len(every), CHOICES_A_GAME))
    without: dict[str, Duel] = {}
    other_way: dict[str, tuple[Seat, bool, Duel]] = {}
    branches: list[tuple[Duel, str]] = []

    def split(action: Action, never: str = "") -> Duel:
        branches.append((branch := game.branch(), never))
        branch.play(action)
        return branch

    while action := game.next_choice():
        state, choice = game.state, _choice(game.state, action)
        if state.turn == subject and choice in measured and choice not in without:
            without[choice] = split(_declining(state), never=choice)
        if batch.kind == "showing" and _asked_to_show(state):
            where, skips = situation(state), action == "pass"
            totals["showings", where] += 1
            totals["skips", where] += skips
            if new := [name for name in (where, *[OWN_SKIP] * skips) if name not in other_way]:
                other_way |= dict.fromkeys(new, (state.turn, skips, split(SHOW if skips else "pass")))
        game.play(action)

    _count_game(totals, game)
    turns = game.state.turns
    # The branches of a game that did not end would each take as long, and say as little.
    if game.finished:
        for branch, never in branches:
            turns -= branch.state.turns
            branch.finish(subject, never)
            turns += branch.state.turns
            _count_game(totals, branch)
        for choice in measured:
            _count_pair(totals, choice, subject, game, without.get(choice, game))
        for name, (seat, skipped, branch) in other_way.items():
            _count_pair(totals, name, seat, *((branch, game) if skipped else (game, branch)))
    return cost(turns, turns * sum(game.draws.values()) // game.state.turns)


def situation(state: State) -> str:
    book, me, rival = state.settings.rulebook, state.players[state.turn], state.players[1 - state.turn]
    steps = range(len(book.dice), sum(book.dice) + 1)
    exposed = sum(book.spaces[(me.space + step) % len(book.spaces)].exposed for step in steps)
    return SITUATIONS[(exposed >= 2) + 2 * (rival.eggs + 1 == book.eggs_to_win)]


def _choice(state: State, action: Action) -> str | None:
    """What an action takes up that could have been declined."""
    declining = _declining(state)
    if action == declining or declining not in rules.legal(state, state.turn):
        return None
    if state.phase == "accuse":
        return ACCUSE
    book, room = state.settings.rulebook, state.room_id(state.turn)
    return choice_id(book, room, "start" if state.phase == "roll" else "land")


def _asked_to_show(state: State) -> bool:
    """Whether this is the printed choice of showing one's own card. Nobody wonders whether to win."""
    rule = state.room(state.turn).land
    return (
        state.phase == "land"
        and SHOW in rules.legal(state, state.turn)
        and _choice(state, SHOW) == SHOW
        and play(state, rule, None).winner is None
    )


def _by_colour(cards: Sequence[Drawn]) -> Sequence[Drawn]:
    return sorted(cards, key=lambda card: is_chicken(str(card)))


def _declining(state: State) -> Action:
    return "roll" if state.phase == "roll" else "pass"


def _count_game(totals: Totals, game: Duel) -> None:
    totals["games", "paired"] += 1
    totals["unfinished", "paired"] += not game.finished


def _count_pair(totals: Totals, name: str, seat: Seat, doing: Duel, not_doing: Duel) -> None:
    totals["pairs", name] += 1
    totals["gained", name] += doing.won_by(seat) and not not_doing.won_by(seat)
    totals["lost", name] += not_doing.won_by(seat) and not doing.won_by(seat)
