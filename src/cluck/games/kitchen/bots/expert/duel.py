"""My chance of finishing before a rival of one habit, by value iteration.

It works backwards: each method takes my chances after something, and gives those before it.
"""

from array import array
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cluck.engine.rules import Seat
from cluck.games.kitchen.bots.expert.habits import Habit, suspicion
from cluck.games.kitchen.bots.expert.rivals import Round, RoundMaker
from cluck.games.kitchen.bots.expert.rule_outcomes import Answer, Place, RuleOutcomes, Sequel
from cluck.games.kitchen.bots.expert.standings import BYSTANDER, ME, RIVAL, Chances, Standings, blend, mix
from cluck.games.kitchen.bots.expert.surroundings import Surroundings
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS
from cluck.games.kitchen.progress import Stage

MAX_VISITS = 720
"""To spaces. It bounds the study of a large board, or of one on which games hardly end."""
MAX_WORK = 15_000_000
"""Once it is spent, the lap under way is the last."""
STAGE_WORK = MAX_WORK // 6
"""For one stage of a turn, shared among the spaces. Rules for which it does not suffice are left out."""
KINDS_IN_A_ROUND = 16
KINDS_IN_A_MISSED_ROUND = 5
SETTLED = 0.002
"""The study is done once a lap changes no chance by this much."""
TOSS_UP = 0.5
"""How often nothing is known of someone who can be accused. Otherwise their card is known."""


class Outlook(NamedTuple):
    """Chances against one habit, by space and then by standing."""

    starting: Sequence[Chances]
    rolling: Sequence[Chances]
    """With the dice in my hand."""
    resting: Sequence[Chances]
    """Once my turn is over."""
    anywhere: Chances
    """The mean of `starting` over the board."""
    waiting: Chances
    """As `anywhere`, but a turn later."""


class _Moment(NamedTuple):
    stage: Stage | Literal["waiting"]
    place: Place
    is_set_off: bool = False
    """Whether another rule led here. What this sets off in its turn is not followed."""


class Duel:
    def __init__(
        self,
        standings: Standings,
        surroundings: Surroundings,
        outcomes: RuleOutcomes,
        habit: Habit,
        rounds: RoundMaker,
    ) -> None:
        self._standings = standings
        self._surroundings = surroundings
        self._outcomes = outcomes
        self._habit = habit
        self._book = standings.settings.rulebook
        self._round = rounds.round(KINDS_IN_A_ROUND)
        self._missed_round = rounds.round(KINDS_IN_A_MISSED_ROUND)
        rivals = standings.players - 1
        self._others = {RIVAL: 1 / rivals, BYSTANDER: 1 - 1 / rivals} if rivals > 1 else {RIVAL: 1.0}
        """Who another player may be, each with its chance."""

        # My chances on each space, at each point of a turn.
        self._lap = len(self._book.board)
        self._starting: list[Chances] = [_packed(standings.first_guess())] * self._lap
        self._rolling = list(self._starting)
        self._landed = list(self._starting)
        self._moved = list(self._starting)
        self._ending = list(self._starting)
        self._resting = list(self._starting)
        self._passing: list[dict[tuple[int, int], Chances]] = [{} for _ in range(self._lap)]
        """By where the walk ends, and then by its direction and the steps that are left."""

        self.is_done = False
        self._visits = 0
        self._lap_before = self._rolling[0]
        self._last_work = outcomes.work + MAX_WORK
        self._stage_ends = 0
        self._left_out = False

    def visit_next_space(self) -> None:
        """Going round backwards, each space leans on fresh figures for the spaces after it."""
        self._visits += 1
        space = -self._visits % self._lap
        self._visit(space)
        if space:
            return
        change = max(abs(old - new) for old, new in zip(self._lap_before, self._rolling[0], strict=True))
        is_settled = change < SETTLED and not self._left_out
        is_spent = self._outcomes.work > self._last_work or self._visits + self._lap > MAX_VISITS
        self.is_done = is_settled or is_spent
        self._lap_before = self._rolling[0]
        self._left_out = False

    def outlook(self) -> Outlook:
        anywhere = blend([1 / self._lap] * self._lap, self._starting)
        waiting = self._others_play(self._round, anywhere)
        return Outlook(self._starting, self._rolling, self._resting, _packed(anywhere), _packed(waiting))

    def _visit(self, space: int) -> None:
        here = Place(space)
        rolls = self._surroundings.rolls
        self._begin_stage()
        after_each_roll = [self._rolled(space, total) for total in rolls]
        self._spend(len(rolls))
        self._rolling[space] = _packed(blend(list(rolls.values()), after_each_roll))
        self._starting[space] = self._stage("start", here, self._rolling[space])
        waited = self._may_be_accused(here, self._starting[space])
        self._resting[space] = _packed(self._others_play(self._round, waited))
        self._ending[space] = self._stage("end", here, self._resting[space])
        self._moved[space] = self._stage("after_move", here, self._may_accuse(here, self._ending[space]))
        self._landed[space] = self._stage("land", here, self._moved[space])
        self._passing[space] = {}

    # The work

    def _spend(self, passes: int) -> None:
        self._outcomes.work += passes * len(self._standings)

    def _begin_stage(self) -> None:
        self._stage_ends = self._outcomes.work + STAGE_WORK // self._lap

    def _must_leave_out(self) -> bool:
        is_spent = self._outcomes.work > self._stage_ends
        self._left_out |= is_spent
        return is_spent

    # My turn

    def _stage(self, stage: Stage, place: Place, then: Chances) -> Chances:
        self._begin_stage()
        rules = self._surroundings.rules(stage, place.space)
        return _packed(self._meet_all(rules, _Moment(stage, place), then))

    def _rolled(self, space: int, total: int) -> Chances:
        rules = self._surroundings.rules("roll", space)
        return self._meet_all(rules, _Moment("roll", Place(space, total, total)), self._walking(space, total))

    def _walking(self, space: int, steps: int) -> Chances:
        way = 1 if steps > 0 else -1
        end = (space + steps) % self._lap
        while steps:
            steps -= way
            space = (space + way) % self._lap
            rules = self._surroundings.rules("pass" if way > 0 else "pass_back", space)
            if not rules:
                continue
            if (way, steps) not in self._passing[end]:
                chances = self._meet_all(
                    rules, _Moment("pass", Place(space, steps)), self._walking(space, steps)
                )
                self._passing[end][way, steps] = _packed(chances)
            return self._passing[end][way, steps]
        return self._landed[end]

    def _meet_all(self, rules: Sequence[FullRule], moment: _Moment, then: Chances) -> Chances:
        for rule in reversed(rules):
            if rule.who not in ("me", "everyone"):
                continue
            # Most games are won by these eggs, and they cost little.
            if not rule.id.endswith(".pass_eggs") and self._must_leave_out():
                continue
            met = self._meet(rule, moment, then)
            then = met if rule.when == "drawn" else mix(self._surroundings.on_top(rule), met, then)
        return then

    def _meet(self, rule: FullRule, moment: _Moment, then: Chances) -> Chances:
        surroundings = self._surroundings
        space, _, roll = moment.place
        applies = surroundings.chance(rule.condition, ME, space, roll)
        if rule.pick:
            applies *= surroundings.any_rival(
                surroundings.chance(rule.pick, RIVAL, space, roll, is_there=False)
            )
        lapsed = self._before(rule, "lapsed", ME, RIVAL, moment, then) if rule.otherwise else then
        if not applies:
            return lapsed

        others = self._others if rule.pick else {RIVAL: 1.0}
        uses = [self._use(rule, them, moment, then) for them in others]
        best = mix(others[RIVAL], uses[0], uses[-1])
        if rule.may:
            tells_nothing = rule.condition.cards is None
            declined = lapsed if tells_nothing else self._before(rule, "declined", ME, RIVAL, moment, then)
            best = [used if used > passed else passed for used, passed in zip(best, declined, strict=True)]
        return mix(applies, best, lapsed)

    def _use(self, rule: FullRule, them: Seat, moment: _Moment, then: Chances) -> Chances:
        space, _, roll = moment.place
        used = self._before(rule, "used", ME, them, moment, then)
        works = self._surroundings.chance(rule.their_condition, them, space, roll, is_there=False)
        if works == 1:
            return used
        return mix(works, used, self._before(rule, "missed", ME, them, moment, then))

    def _before(
        self, rule: FullRule, answer: Answer, by: Seat, them: Seat, moment: _Moment, then: Chances
    ) -> Chances:
        """`then` are my chances if the rule changes nothing but the standing."""
        outcome = self._outcomes.of(rule, answer, by, them, moment.place)
        self._spend(1 + len(outcome.sequels))
        afterwards = [
            self._standings.with_endings(self._go_on(sequel, moment, then), draws=outcome.draws)
            for sequel in outcome.sequels
        ]
        if len(afterwards) == 1:
            return list(map(afterwards[0].__getitem__, outcome.after))
        return [afterwards[which][after] for which, after in zip(outcome.which, outcome.after, strict=True)]

    def _go_on(self, sequel: Sequel, moment: _Moment, then: Chances) -> Chances:
        stage, place, is_set_off = moment
        space = (place.space + sequel.moved) % self._lap
        steps = place.steps if sequel.steps is None else sequel.steps
        if stage == "pass" and steps:
            steps = place.steps  # A walk that grew longer on the way might never end.
        there = Place(space, steps, place.roll)
        turns_lost = sequel.turns_lost

        if sequel.rolls_again and stage not in ("start", "pass"):
            then = self._rolling[space]
        elif there != place:
            then = self._next_stage(moment, there)
        if sequel.rolls_again and stage == "pass":
            turns_lost -= 1
        if not is_set_off:
            then = self._set_off(sequel, _Moment(stage, there, is_set_off=True), then)
        if turns_lost:
            a_round_earlier = self._others_play(self._missed_round, then)
            then = [min(max(chance, 0.0), 1.0) for chance in mix(turns_lost, a_round_earlier, then)]
        return then

    def _next_stage(self, moment: _Moment, place: Place) -> Chances:
        """For a pawn that a rule has moved. The stage's other rules are taken to have lapsed."""
        space, steps, _ = place
        match moment.stage:
            case "waiting":
                return self._starting[space]
            case "start":
                return self._rolling[space]
            case "roll":
                return self._walking(space, steps) if steps else self._moved[space]
            case "pass":
                return self._walking(space, steps)
            case "land":
                return self._moved[space]
            case "after_move":
                return self._ending[space]
            case "end":
                return self._resting[space]

    def _set_off(self, sequel: Sequel, moment: _Moment, then: Chances) -> Chances:
        surroundings = self._surroundings
        space = moment.place.space
        if sequel.accuses and surroundings.accusations:
            then = self._use(surroundings.accusations[0], RIVAL, moment, then)
        if sequel.acts:
            rooms_own = [rule for rule in surroundings.rules("land", space) if rule.room]
            then = self._meet_all(rooms_own, moment, then)
        if sequel.turns_surprise and not self._must_leave_out():
            deck = self._book.surprise_deck
            shares = {surprise: deck.count(surprise) / len(deck) for surprise in deck}
            drawn = surroundings.rules("drawn", space)
            after_each = []
            for surprise in shares:
                rules = [rule for rule in drawn if rule.surprise in ("", surprise)]
                after_each.append(self._meet_all(rules, moment, then))
            self._spend(len(shares))
            then = blend(list(shares.values()), after_each)
        return then

    def _may_accuse(self, place: Place, chances: Chances) -> Chances:
        """I accuse whenever that is better than not to, whether I know the card or must guess."""
        surroundings = self._surroundings
        moment = _Moment("after_move", place)
        self._begin_stage()
        for rule in surroundings.accusations:
            exposed = surroundings.chance(rule.pick or ALWAYS, RIVAL, place.space, is_there=False)
            offered = surroundings.any_rival(exposed) * surroundings.chance(rule.condition, ME, place.space)
            guilty = surroundings.chance(rule.their_condition, RIVAL, place.space, is_there=False)
            for accused, share in self._others.items():
                if self._must_leave_out():
                    return chances
                right = self._accusation(rule, "used", ME, accused, moment, chances)
                wrong = self._accusation(rule, "missed", ME, accused, moment, chances)
                chances = _with_a_choice(offered * share, guilty, right, wrong, chances)
        return chances

    def _accusation(
        self, rule: FullRule, answer: Answer, by: Seat, accused: Seat, moment: _Moment, then: Chances
    ) -> Chances:
        """With the variant's own rules that come up before the verdict and after it."""
        space = moment.place.space if accused == ME else self._surroundings.space_of_accused(rule)
        afterwards = self._surroundings.rules("right" if answer == "used" else "wrong", space)
        then = self._meet_in_accusation(afterwards, by, accused, moment, then)
        then = self._before(rule, answer, by, accused, moment, then)
        return self._meet_in_accusation(self._surroundings.rules("accuse", space), by, accused, moment, then)

    def _meet_in_accusation(
        self, rules: Sequence[FullRule], by: Seat, accused: Seat, moment: _Moment, then: Chances
    ) -> Chances:
        surroundings = self._surroundings
        moment = moment._replace(is_set_off=True)
        for rule in reversed(rules):
            for seat, other in reversed(_who_meets(rule, by, accused)):
                if self._must_leave_out():
                    return then
                used = self._before(rule, "used", seat, other, moment, then)
                lapsed = self._before(rule, "lapsed", seat, other, moment, then) if rule.otherwise else then
                if rule.may:
                    used = list(map(max if seat == ME else min, used, lapsed))
                applies = surroundings.chance(rule.condition, seat, moment.place.space, is_there=seat == ME)
                then = mix(surroundings.on_top(rule), mix(applies, used, lapsed), then)
        return then

    # The others' turns

    def _others_play(self, moves: Round, chances: Chances) -> Chances:
        """From the chances at my next turn, work back to those at the end of this one."""
        self._spend(len(moves))
        for likely, outcome in moves:
            afterwards = self._standings.with_endings(chances, draws=outcome.draws)
            chances = [
                now + likely * (afterwards[after] - now)
                for now, after in zip(chances, outcome.after, strict=True)
            ]
        return chances

    def _may_be_accused(self, place: Place, chances: Chances) -> Chances:
        """Only the first accusation matters here: any later one is of a card that I have yet to draw."""
        surroundings = self._surroundings
        standings = self._standings
        moment = _Moment("waiting", place, is_set_off=True)
        self._begin_stage()
        for rule in surroundings.accusations:
            possible = surroundings.chance(rule.pick or ALWAYS, ME, place.space)
            possible *= surroundings.chance(rule.condition, RIVAL, place.space, is_there=False)
            if not possible:
                continue
            by_each = [self._accused(rule, accuser, moment, chances) for accuser in self._others]
            accused = mix(self._others[RIVAL], by_each[0], by_each[-1])

            likelihoods = []
            for sort, appearance in standings.hands:
                card = standings.sorts[sort].card
                keen = self._habit.accuses[suspicion(appearance, card, rule.their_condition, self._book)]
                likelihoods += [surroundings.any_rival(keen * possible)] * len(standings.counts)
            each = zip(chances, accused, likelihoods, strict=True)
            chances = [now + likely * (if_accused - now) for now, if_accused, likely in each]
        return chances

    def _accused(self, rule: FullRule, by: Seat, moment: _Moment, then: Chances) -> Chances:
        standings = self._standings
        charge = rule.their_condition
        holds = self._surroundings.chance(charge, ME, moment.place.space)
        right = self._accusation(rule, "used", by, ME, moment, then)
        if holds == 1 and self._book.parts.moments.isdisjoint(("right", "wrong")):
            return right  # The verdict itself goes by my hand.
        wrong = self._accusation(rule, "missed", by, ME, moment, then)
        may_be_right = mix(holds, right, wrong)
        chances: list[float] = []
        for hand in standings.hands:
            with_this_hand = may_be_right if charge.allows(standings.sorts[hand.sort].card) else wrong
            first = standings.first_with(*hand)
            chances += with_this_hand[first : first + len(standings.counts)]
        return chances


def _who_meets(rule: FullRule, accuser: Seat, accused: Seat) -> list[tuple[Seat, Seat]]:
    """Of these two, in their order, each with the other."""
    match rule.who:
        case "me":
            return [(accuser, accused)]
        case "everyone":
            return [(accuser, accused), (accused, accuser)]
    return [(accused, accuser)]


def _with_a_choice(
    offered: float, guilty: float, right: Chances, wrong: Chances, chances: Chances
) -> Chances:
    blind = offered * TOSS_UP
    sure_of_guilt = (offered - blind) * guilty
    sure_of_innocence = (offered - blind) * (1 - guilty)
    improved = []
    for now, if_right, if_wrong in zip(chances, right, wrong, strict=True):
        chance = now
        if if_right > now:
            chance += sure_of_guilt * (if_right - now)
        if if_wrong > now:
            chance += sure_of_innocence * (if_wrong - now)
        if_guessed = if_wrong + guilty * (if_right - if_wrong)
        if if_guessed > now:
            chance += blind * (if_guessed - now)
        improved.append(chance)
    return improved


def _packed(chances: Chances) -> Chances:
    return chances if isinstance(chances, array) else array("f", chances)
