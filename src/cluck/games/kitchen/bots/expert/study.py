"""The expert's homework: its chance of finishing before a rival, from every space and standing.

The whole game is far too large to solve, so the duel is blurred. My own pawn and card are followed
exactly. The others have no place on the board: they pass and use rooms at the board's average rates.
Value iteration solves that in a fraction of a second.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product
from math import ceil
from operator import mul
from typing import NamedTuple

from cluck.games.kitchen.bots.expert.habits import HABITS, Habit
from cluck.games.kitchen.bots.expert.trials import (
    BYSTANDER,
    HANDS,
    ME,
    RIVAL,
    Trial,
    accusation,
    try_gain,
    try_rolls,
    try_rule,
)
from cluck.games.kitchen.rulebook import ANYONE, Effect, Rule
from cluck.games.kitchen.settings import Settings

Chances = list[float]
"""My chance of winning the duel, in each standing."""

MAX_VISITS = 720
"""To spaces. It bounds the study of a large board, or of one on which games hardly end."""
MAX_WORK = 7_000_000
"""Standings worked back through the others' moves. Once it is spent, the lap under way is the last."""
KINDS_IN_A_ROUND, KINDS_IN_A_MISSED_ROUND, MOVES_IN_A_ROUND = 16, 5, 12
"""The most that are modelled, so that a lap is short even where every room has rules of its own."""
SETTLED = 0.002
TOSS_UP = 0.5
"""How often nothing is known of someone who can be accused. Otherwise their colour is known."""


Round = list[tuple[float, Trial]]
"""What may happen between my turns, each with its chance."""


class Outlook(NamedTuple):
    """Chances against one habit, by space and then by standing."""

    starting: Sequence[Sequence[float]]
    rolling: Sequence[Sequence[float]]
    """With the dice in my hand."""
    resting: Sequence[Sequence[float]]
    """Once my turn is over."""
    anywhere: Sequence[float]
    """The mean of `starting` over the board."""
    waiting: Sequence[float]
    """As `anywhere`, but a turn later."""


class Notes(NamedTuple):
    settings: Settings
    players: int
    gains: dict[Rule, float]
    outlooks: tuple[Outlook, ...]
    """One for each of `HABITS`."""


def study(settings: Settings, players: int) -> Notes:
    gains = {rule: try_gain(settings, rule) for r in settings.rulebook.spaces for rule in (r.start, r.land)}
    duel = _Duel(settings, players, gains)
    # What a rival does with their own card makes no difference to a duel in which they have none.
    distinct = {(habit.gains, habit.accuses): habit for habit in HABITS}
    solved = {key: duel.solve(habit) for key, habit in distinct.items()}
    return Notes(settings, players, gains, tuple(solved[habit.gains, habit.accuses] for habit in HABITS))


def _blend(shares: Sequence[float], options: Sequence[Chances]) -> Chances:
    return [sum(map(mul, shares, each)) for each in zip(*options, strict=True)]


def _mix(likely: float, then: Chances, otherwise: Chances) -> Chances:
    return [b + likely * (a - b) for a, b in zip(then, otherwise, strict=True)]


def _eggs(n: int) -> Rule:
    return Rule((Effect("eggs", n=n),))


class _Duel:
    def __init__(self, settings: Settings, players: int, gains: dict[Rule, float]) -> None:
        self.book = book = settings.rulebook
        self.gains, self.rivals, self.red = gains, players - 1, book.red_cards / len(book.deck)
        self.trial = cache(partial(try_rule, settings))
        self.rolls = [try_rolls(settings, space) for space in range(len(book.board))]
        self.hands = [*HANDS * book.eggs_to_win**2, HANDS[0], HANDS[0]]
        self.right, self.wrong = accusation(book, True), accusation(book, False)
        self.picks = [(RIVAL, 1 / self.rivals), (BYSTANDER, 1 - 1 / self.rivals)][: self.rivals]
        self.round: Round = []
        self.missed_round: Round = []
        self.work = 0
        eggs, goal = product(range(book.eggs_to_win), repeat=2), book.eggs_to_win
        self.guess = [0.5 + (mine - theirs) / (2 * goal) for mine, theirs in eggs for _ in HANDS] + [1.0, 0.0]

        # In the long run a roll is as likely to end on one space as on any other.
        stops: defaultdict[str, float] = defaultdict(float)
        for id, room in zip(book.board, book.spaces, strict=True):
            stops[id] += 1 - room.land.does("roll") * self._applies(room.land)
        self.turns_a_board = sum(stops.values())
        self.stops = {id: count / self.turns_a_board for id, count in stops.items()} | {ANYONE: 1.0}
        self.exposed = sum(self.stops[id] for id in stops if book.rooms[id].exposed)

    def solve(self, habit: Habit) -> Outlook:
        self.round = self._round(habit, KINDS_IN_A_ROUND)
        self.missed_round = self._round(habit, KINDS_IN_A_MISSED_ROUND)
        spaces, self.work = self.book.spaces, 0
        starting, rolling, resting, accusing, landed = ([self.guess] * len(spaces) for _ in range(5))
        arrivals: list[dict[int, Chances]] = [{} for _ in spaces]
        # Going round backwards, each space leans on fresh figures for the spaces after it.
        for _ in range(MAX_VISITS // len(spaces)):
            before = rolling[0]
            for space, room in reversed(list(enumerate(spaces))):
                rolls = self.rolls[space]
                for end, n in rolls:
                    if n not in arrivals[end]:
                        gain = self.trial(_eggs(n), ME, RIVAL)
                        arrivals[end][n] = self._after(gain, landed[end]) if n else landed[end]
                rolling[space] = _blend([*rolls.values()], [arrivals[end][n] for end, n in rolls])
                starting[space] = self._meet(room.start, space, rolling, rolling)
                waited = self._may_be_accused(habit, starting[space]) if room.exposed else starting[space]
                resting[space] = self._others_play(self.round, waited)
                accusing[space] = self._may_accuse(resting[space])
                landed[space], arrivals[space] = self._meet(room.land, space, accusing, rolling), {}
            if (
                self.work > MAX_WORK
                or max(abs(a - b) for a, b in zip(before, rolling[0], strict=True)) < SETTLED
            ):
                break
        anywhere = _blend([1 / len(spaces)] * len(spaces), starting)
        start, roll, rest = ([array("f", each) for each in table] for table in (starting, rolling, resting))
        waiting = self._others_play(self.round, anywhere)
        return Outlook(start, roll, rest, array("f", anywhere), array("f", waiting))

    def _applies(self, rule: Rule) -> float:
        return self.red * rule.applies_to(True) + (1 - self.red) * rule.applies_to(False)

    def _anyone_in(self, share: float) -> float:
        return 1 - (1 - share) ** self.rivals

    def _can_pick(self, rule: Rule) -> float:
        return self._anyone_in(self.stops.get(rule.pick or ANYONE, 0))

    def _after(self, trial: Trial, chances: Chances) -> Chances:
        if lost := trial.turns_lost:
            later = self._others_play(self.missed_round, chances)
            chances = [0 if each < 0 else 1 if each > 1 else each for each in _mix(lost, later, chances)]
        red = self.red
        return [chances[b] if b == r else chances[b] + red * (chances[r] - chances[b]) for b, r in trial[0]]

    # My turn

    def _meet(self, rule: Rule, space: int, then: list[Chances], rolling: list[Chances]) -> Chances:
        """From the chances after a room's rule, work back to those before it."""
        if not rule or not (likely := self._can_pick(rule)):
            return then[space]
        uses = []
        for them, _ in self.picks if rule.pick else self.picks[:1]:
            trial = self.trial(rule, ME, them)
            uses.append(
                self._after(trial, (rolling if trial.again else then)[(space + trial.steps) % len(then)])
            )
        used = _mix(1 / self.rivals, *uses) if len(uses) == 2 else uses[0]
        passed = self._after(self.trial(rule, ME, RIVAL, False), then[space])
        applies, may = (rule.applies_to(False), rule.applies_to(True)), rule.may
        best = [
            a if applies[red] and (a > b or not may) else b
            for a, b, (red, _) in zip(used, passed, self.hands, strict=True)
        ]
        return best if likely == 1 else _mix(likely, best, then[space])

    def _may_accuse(self, chances: Chances) -> Chances:
        red, black = self.red, 1 - self.red
        for accused, share in self.picks if self.exposed else ():
            likely = self._anyone_in(self.exposed) * share
            blind, sure = likely * TOSS_UP, likely * (1 - TOSS_UP)
            right, wrong = (
                self._after(self.trial(r, ME, accused), chances) for r in (self.right, self.wrong)
            )
            chances = [
                now
                + (sure * red * (r - now) if r > now else 0)
                + (sure * black * (w - now) if w > now else 0)
                + (blind * (guess - now) if (guess := red * r + black * w) > now else 0)
                for now, r, w in zip(chances, right, wrong, strict=True)
            ]
        return chances

    # The others' turns

    def _others_play(self, moves: Round, chances: Chances) -> Chances:
        """From the chances at my next turn, work back to those at the end of this one."""
        self.work += len(moves) * len(chances)
        for likely, trial in moves:
            stay, black, red = 1 - likely, likely * (1 - self.red), likely * self.red
            chances = [
                stay * now + black * chances[b] + red * chances[r]
                for now, (b, r) in zip(chances, trial.standings, strict=True)
            ]
        return chances

    def _may_be_accused(self, habit: Habit, chances: Chances) -> Chances:
        """Only the first accusation matters here: any later one is of a card that I have yet to draw."""
        outcomes = []
        for rule in (self.wrong, self.right):
            by = [self._after(self.trial(rule, accuser, ME), chances) for accuser, _ in self.picks]
            outcomes.append(_mix(1 / self.rivals, *by) if len(by) == 2 else by[0])
        keen = [self._anyone_in(accuses) for accuses in habit.accuses]
        return [
            now + keen[look] * ((right if red else wrong) - now)
            for now, wrong, right, (red, look) in zip(chances, *outcomes, self.hands, strict=True)
        ]

    def _round(self, habit: Habit, kinds: int) -> Round:
        rates: defaultdict[Trial, float] = defaultdict(float)
        for rate, rule, by, them in self._moves(habit):
            if rate:
                rates[Trial(self.trial(rule, by, them).standings, 0, False, 0)] += rate
        rates.pop(self.trial(Rule(), ME, RIVAL), None)
        # The rarest kinds of move count as the kind that changes my chances most nearly as they do.
        shift = {trial: sum(self.guess[black] for black, _ in trial.standings) for trial in rates}
        while len(rates) > kinds:
            rate = rates.pop(rarest := min(rates, key=rates.__getitem__))
            rates[min((abs(shift[trial] - shift[rarest]), trial) for trial in rates)[1]] += rate
        scale = MOVES_IN_A_ROUND / max(sum(rates.values()), MOVES_IN_A_ROUND)
        # With bystanders, two goes at half the rate let a rival have a lucky run.
        goes = {
            trial: max(ceil(scale * rate), min(self.rivals, 2) if rate > 0.2 else 1)
            for trial, rate in rates.items()
        }
        return [(scale * rates[trial] / n, trial) for trial, n in goes.items() for _ in range(n)]

    def _moves(self, habit: Habit) -> Iterator[tuple[float, Rule, int, int]]:
        """How often in a round each rule is used, by whom and on whom."""
        crowd = 1 - 1 / self.rivals
        # In a crowd the one to beat is whoever gets lucky, so the rival's gains count double. Without this
        # the expert plans for a longer game than it gets, and is no better than a table of bold bots.
        luck = 2 if crowd else 1
        for rolls in self.rolls:
            for (_, eggs), likely in rolls.items():
                yield luck * likely / self.turns_a_board, _eggs(eggs), RIVAL, ME
        for id, count in Counter(self.book.board).items():
            room = self.book.rooms[id]
            for rate, rule in ((self.stops[id], room.start), (count / self.turns_a_board, room.land)):
                gain = self.gains[rule]
                uses = (
                    rate * self._applies(rule) * self._can_pick(rule) * (habit.uses(gain) if rule.may else 1)
                )
                yield uses * (1 - crowd), rule, RIVAL, ME
                yield uses * (crowd + (luck - 1) * (gain > 0)), rule, RIVAL, BYSTANDER
                if rule.pick:
                    yield from ((uses * crowd, rule, BYSTANDER, them) for them in (ME, RIVAL))
        keen = habit.accuses[0]
        for share, rule in ((self.red, self.right), (1 - self.red, self.wrong)):
            yield share * keen * self._anyone_in(self.exposed) * crowd, rule, RIVAL, BYSTANDER
            yield 1 - (1 - share * keen * self.exposed) ** (self.rivals - 1), rule, BYSTANDER, RIVAL
