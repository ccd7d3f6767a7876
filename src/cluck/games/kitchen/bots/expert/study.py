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

from cluck.games.kitchen.bots.expert.habits import HABITS, UNKNOWN, Habit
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
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts.reading import ANYONE
from cluck.games.kitchen.rulebook import Rule
from cluck.games.kitchen.settings import Settings

Chances = list[float]
"""My chance of winning the duel, in each standing."""

MAX_VISITS = 720
"""To spaces. It bounds the study of a large board, or of one on which games hardly end."""
MAX_WORK = 7_000_000
"""Standings worked back through the others' moves. Once it is spent, the lap under way is the last."""
# The most that is modelled of the others' moves, so that a lap is short even where every room is different.
KINDS_IN_A_ROUND = 16
KINDS_IN_A_MISSED_ROUND = 5
MOVES_IN_A_ROUND = 12
SETTLED = 0.002
"""The study is done once a lap changes no chance by this much."""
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
    """Roughly what each rule gains its user, in eggs."""
    outlooks: tuple[Outlook, ...]
    """One for each of `HABITS`."""


def study(settings: Settings, players: int) -> Notes:
    gains = {}
    for room in settings.rulebook.spaces:
        for rule in (room.start, room.land):
            gains[rule] = try_gain(settings, rule)
    duel = _Duel(settings, players, gains)
    solved = {}
    outlooks = []
    for habit in HABITS:
        # What a rival does with their own card makes no difference to a duel in which they have none.
        what_matters = (habit.gains, habit.accuses)
        if what_matters not in solved:
            solved[what_matters] = duel.solve(habit)
        outlooks.append(solved[what_matters])
    return Notes(settings, players, gains, tuple(outlooks))


def _blend(shares: Sequence[float], options: Sequence[Chances]) -> Chances:
    """The mean of the options, each with its share."""
    return [sum(map(mul, shares, each)) for each in zip(*options, strict=True)]


def _mix(likely: float, then: Chances, otherwise: Chances) -> Chances:
    """The chances before something that is this likely to happen."""
    return [no + likely * (yes - no) for yes, no in zip(then, otherwise, strict=True)]


def _clamped(chance: float) -> float:
    if chance < 0:
        return 0
    return 1 if chance > 1 else chance


def _packed(table: list[Chances]) -> list[Sequence[float]]:
    return [array("f", chances) for chances in table]


def _eggs(n: int) -> Rule:
    return Rule((Effect("eggs", n=n),))


class _Duel:
    """Works backwards: each method takes my chances after something, and gives those before it."""

    def __init__(self, settings: Settings, players: int, gains: dict[Rule, float]) -> None:
        book = settings.rulebook
        goal = book.eggs_to_win
        self.book = book
        self.gains = gains
        self.rivals = players - 1
        self.red = book.red_cards / len(book.deck)
        self.trial = cache(partial(try_rule, settings))
        self.rolls = [try_rolls(settings, space) for space in range(len(book.board))]
        self.hands = [*HANDS * goal**2, HANDS[0], HANDS[0]]
        """My hand in each standing. Any will do for the win and the loss."""
        self.right = accusation(book, True)
        self.wrong = accusation(book, False)
        self.others = [(RIVAL, 1 / self.rivals)]
        """Who another player may be, each with its chance."""
        if self.rivals > 1:
            self.others.append((BYSTANDER, 1 - 1 / self.rivals))
        self.round: Round = []
        self.missed_round: Round = []
        self.work = 0

        self.guess: Chances = []
        """The chances that the study starts from."""
        for mine, theirs in product(range(goal), repeat=2):
            self.guess += [0.5 + (mine - theirs) / (2 * goal)] * len(HANDS)
        self.guess += [1.0, 0.0]

        # In the long run a roll is as likely to end on one space as on any other.
        stops: defaultdict[str, float] = defaultdict(float)
        for id, room in zip(book.board, book.spaces, strict=True):
            rolls_again = self._applies(room.land) if room.land.does("roll") else 0.0
            stops[id] += 1 - rolls_again
        self.turns_a_board = sum(stops.values())
        """How many turns it takes to land once on every space."""
        self.stops = {id: count / self.turns_a_board for id, count in stops.items()}
        """The chance that a player stands in each room."""
        self.exposed = sum(share for id, share in self.stops.items() if book.rooms[id].exposed)
        self.stops[ANYONE] = 1.0

    def solve(self, habit: Habit) -> Outlook:
        self.round = self._round(habit, KINDS_IN_A_ROUND)
        self.missed_round = self._round(habit, KINDS_IN_A_MISSED_ROUND)
        self.work = 0
        spaces = self.book.spaces
        # My chances on each space, at each point of a turn.
        starting = [self.guess] * len(spaces)
        rolling = list(starting)
        landed = list(starting)
        accusing = list(starting)
        resting = list(starting)
        arrivals: list[dict[int, Chances]] = [{} for _ in spaces]  # By the eggs gained on the way there.

        # Going round backwards, each space leans on fresh figures for the spaces after it.
        for _ in range(MAX_VISITS // len(spaces)):
            before = rolling[0]
            for space, room in reversed(list(enumerate(spaces))):
                rolls = self.rolls[space]
                for end, eggs in rolls:
                    if eggs not in arrivals[end]:
                        arrivals[end][eggs] = self._gaining(eggs, landed[end])
                rolling[space] = _blend(list(rolls.values()), [arrivals[end][eggs] for end, eggs in rolls])
                starting[space] = self._meet(room.start, space, rolling, rolling)
                waited = self._may_be_accused(habit, starting[space]) if room.exposed else starting[space]
                resting[space] = self._others_play(self.round, waited)
                accusing[space] = self._may_accuse(resting[space])
                landed[space] = self._meet(room.land, space, accusing, rolling)
                arrivals[space] = {}
            change = max(abs(old - new) for old, new in zip(before, rolling[0], strict=True))
            if self.work > MAX_WORK or change < SETTLED:
                break

        anywhere = _blend([1 / len(spaces)] * len(spaces), starting)
        waiting = self._others_play(self.round, anywhere)
        return Outlook(
            _packed(starting), _packed(rolling), _packed(resting), array("f", anywhere), array("f", waiting)
        )

    def _applies(self, rule: Rule) -> float:
        """The chance that a rule applies to an unknown card."""
        return self.red * rule.applies_to(True) + (1 - self.red) * rule.applies_to(False)

    def _any_rival(self, share: float) -> float:
        """The chance that something holds for at least one rival, given its chance for each."""
        return 1 - (1 - share) ** self.rivals

    def _can_pick(self, rule: Rule) -> float:
        return self._any_rival(self.stops.get(rule.pick or ANYONE, 0))

    def _whoever(self, chances: list[Chances]) -> Chances:
        """The mean of chances that were worked out for the rival and, if there is one, for a bystander."""
        if len(chances) == 1:
            return chances[0]
        return _mix(1 / self.rivals, chances[0], chances[1])

    def _before(self, trial: Trial, chances: Chances) -> Chances:
        if trial.turns_lost:
            a_round_earlier = self._others_play(self.missed_round, chances)
            chances = [_clamped(each) for each in _mix(trial.turns_lost, a_round_earlier, chances)]
        red = self.red
        return [
            chances[if_black]
            if if_black == if_red
            else chances[if_black] + red * (chances[if_red] - chances[if_black])
            for if_black, if_red in trial.standings
        ]

    # My turn

    def _gaining(self, eggs: int, chances: Chances) -> Chances:
        if not eggs:
            return chances
        return self._before(self.trial(_eggs(eggs), ME, RIVAL), chances)

    def _meet(self, rule: Rule, space: int, then: list[Chances], rolling: list[Chances]) -> Chances:
        """Before a room's rule. After it come `then` or, if it has me roll again, `rolling`."""
        can_pick = self._can_pick(rule)
        if not rule or not can_pick:
            return then[space]
        uses = []
        for them, _ in self.others if rule.pick else self.others[:1]:
            trial = self.trial(rule, ME, them)
            afterwards = rolling if trial.again else then
            end = (space + trial.steps) % len(then)
            uses.append(self._before(trial, afterwards[end]))
        used = self._whoever(uses)
        passed = self._before(self.trial(rule, ME, RIVAL, False), then[space])
        applies = (rule.applies_to(False), rule.applies_to(True))
        forced = not rule.may
        best = [
            if_used if applies[red] and (if_used > if_passed or forced) else if_passed
            for if_used, if_passed, (red, _) in zip(used, passed, self.hands, strict=True)
        ]
        return best if can_pick == 1 else _mix(can_pick, best, then[space])

    def _may_accuse(self, chances: Chances) -> Chances:
        """I accuse whenever that is better than not to, whether I know the card or must guess."""
        if not self.exposed:
            return chances
        red = self.red
        black = 1 - red
        for accused, share in self.others:
            likely = self._any_rival(self.exposed) * share
            blind = likely * TOSS_UP
            sure = likely * (1 - TOSS_UP)
            right = self._before(self.trial(self.right, ME, accused), chances)
            wrong = self._before(self.trial(self.wrong, ME, accused), chances)
            improved = []
            for now, if_right, if_wrong in zip(chances, right, wrong, strict=True):
                chance = now
                if if_right > now:
                    chance += sure * red * (if_right - now)
                if if_wrong > now:
                    chance += sure * black * (if_wrong - now)
                if_guessed = red * if_right + black * if_wrong
                if if_guessed > now:
                    chance += blind * (if_guessed - now)
                improved.append(chance)
            chances = improved
        return chances

    # The others' turns

    def _others_play(self, moves: Round, chances: Chances) -> Chances:
        """From the chances at my next turn, work back to those at the end of this one."""
        self.work += len(moves) * len(chances)
        for likely, trial in moves:
            stay = 1 - likely
            black = likely * (1 - self.red)
            red = likely * self.red
            chances = [
                stay * now + black * chances[if_black] + red * chances[if_red]
                for now, (if_black, if_red) in zip(chances, trial.standings, strict=True)
            ]
        return chances

    def _may_be_accused(self, habit: Habit, chances: Chances) -> Chances:
        """Only the first accusation matters here: any later one is of a card that I have yet to draw."""
        wrong = self._accused(self.wrong, chances)
        right = self._accused(self.right, chances)
        likely_by_look = [self._any_rival(accuses) for accuses in habit.accuses]
        return [
            now + likely_by_look[look] * ((if_right if red else if_wrong) - now)
            for now, if_wrong, if_right, (red, look) in zip(chances, wrong, right, self.hands, strict=True)
        ]

    def _accused(self, outcome: Rule, chances: Chances) -> Chances:
        trials = [self.trial(outcome, accuser, ME) for accuser, _ in self.others]
        return self._whoever([self._before(trial, chances) for trial in trials])

    def _round(self, habit: Habit, kinds: int) -> Round:
        """What the others do between my turns, as at most so many kinds of move."""
        rates: defaultdict[Trial, float] = defaultdict(float)
        for rate, rule, by, them in self._moves(habit):
            if rate:
                standings = self.trial(rule, by, them).standings
                rates[Trial(standings, steps=0, again=False, turns_lost=0)] += rate
        no_change = self.trial(Rule(), ME, RIVAL)
        rates.pop(no_change, None)
        self._merge_rarest(rates, kinds)

        scale = MOVES_IN_A_ROUND / max(sum(rates.values()), MOVES_IN_A_ROUND)
        moves: Round = []
        for trial, rate in rates.items():
            # With bystanders, two goes at half the rate let a rival have a lucky run.
            fewest_goes = min(self.rivals, 2) if rate > 0.2 else 1
            goes = max(ceil(scale * rate), fewest_goes)
            moves += [(scale * rate / goes, trial)] * goes
        return moves

    def _merge_rarest(self, rates: dict[Trial, float], kinds: int) -> None:
        """The rarest kinds of move count as the kind that changes my chances most nearly as they do."""
        shift = {trial: sum(self.guess[if_black] for if_black, _ in trial.standings) for trial in rates}
        while len(rates) > kinds:
            rarest = min(rates, key=rates.__getitem__)
            rate = rates.pop(rarest)
            _, nearest = min((abs(shift[trial] - shift[rarest]), trial) for trial in rates)
            rates[nearest] += rate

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
            starts = self.stops[id]
            landings = count / self.turns_a_board
            for rate, rule in ((starts, room.start), (landings, room.land)):
                gain = self.gains[rule]
                willing = habit.uses(gain) if rule.may else 1
                uses = rate * self._applies(rule) * self._can_pick(rule) * willing
                lucky_uses = luck - 1 if gain > 0 else 0
                yield uses * (1 - crowd), rule, RIVAL, ME
                yield uses * (crowd + lucky_uses), rule, RIVAL, BYSTANDER
                if rule.pick:
                    yield uses * crowd, rule, BYSTANDER, ME
                    yield uses * crowd, rule, BYSTANDER, RIVAL

        keen = habit.accuses[UNKNOWN]
        for share, rule in ((self.red, self.right), (1 - self.red, self.wrong)):
            yield share * keen * self._any_rival(self.exposed) * crowd, rule, RIVAL, BYSTANDER
            yield 1 - (1 - share * keen * self.exposed) ** (self.rivals - 1), rule, BYSTANDER, RIVAL
