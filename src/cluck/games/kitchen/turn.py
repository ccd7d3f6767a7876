"""Plays a turn on, from an input to the next thing that it must wait for.

A turn goes through stages: start, roll, pass, land, after_move and end. Each stage begins by listing the
rules that come up in it (`agenda.py`), as tasks. A task may add others, which come first. When none is
left, the next stage begins.

Three things keep the cards secret. The tasks never depend on a hidden card. A rule that may be declined asks
everyone alike (`questions.py`). And a card on which anything else depends is first shown: `give_away`.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from cluck.engine.rules import Event, Seat, Step
from cluck.games.kitchen import events
from cluck.games.kitchen.agenda import agenda
from cluck.games.kitchen.effects.changes import Eggs, Shown
from cluck.games.kitchen.parts import ACCUSE, REPLACE_CARD, FullRule, When
from cluck.games.kitchen.parts.conditions import ALWAYS
from cluck.games.kitchen.progress import (
    MOST_EXTRAS,
    Accuse,
    Act,
    Meet,
    Progress,
    Settle,
    Stage,
    Task,
    TurnOver,
    Use,
)
from cluck.games.kitchen.questions import Option, has_lapsed, options, options_in, remember, ways_to_use
from cluck.games.kitchen.scene import Scene
from cluck.games.kitchen.state import Phase, State

_NEW_TURN = Progress()


class Turn(Scene):
    """Make one, give it one input, and take the step from `play_on`."""

    def __init__(self, state: State) -> None:
        Scene.__init__(self, state)  # `super` is slow, and there is a turn for most inputs.
        progress = state.progress
        self.parts = self.book.parts
        self.stage = progress.stage
        self.extras = progress.extras
        self.question: tuple[Meet, ...] = ()
        self.options: Sequence[Option] = ()
        self.waits_for: Phase | None = None
        self.events: list[Event] = []

    def play_on(self) -> Step[State]:
        while self.waits_for is None:
            if not self.tasks:
                self._next_stage()
            elif isinstance(task := self.tasks.pop(0), Meet):
                self._meet(task)
            else:
                self._do(task)
        before = self.state.progress
        progress = Progress(
            self.stage,
            self.question,
            tuple(self.tasks),
            before.dice,
            self.steps,
            before.aim,
            self.rolls_again,
            self.extras,
            before.is_extra_turn,
        )
        state = replace(self.state, phase=self.waits_for, progress=progress)
        if self.question:
            remember(state, self.options)
        return Step(state, tuple(self.events))

    # The inputs

    def begin(self, seat: Seat, *, is_extra_turn: bool = False) -> None:
        state = self.state
        while state.players[seat].misses_turn:
            self.events.append(events.TurnMissed(seat))
            state = state.change(seat, misses_turn=False)
            seat = (seat + 1) % len(state.players)
            is_extra_turn = False
        progress = Progress(is_extra_turn=True) if is_extra_turn else _NEW_TURN
        self.state = replace(state, turn=seat, turns=state.turns + 1, progress=progress)
        self.extras = 0
        self.tasks.clear()
        self.events.append(events.TurnBegan(seat, self.state.turns))
        self._enter("start")

    def rolled(self, dice: tuple[int, ...]) -> None:
        state = self.state
        self.rolls_again = False
        self.steps = sum(dice)
        aim = (state.players[state.turn].space + self.steps) % len(self.book.board)
        self.state = replace(state, progress=replace(state.progress, dice=dice, aim=aim))
        if "roll" in self.parts.moments:
            self._enter("roll")
        if self.tasks:
            self.events.append(events.Rolled(state.turn, dice))
        else:
            self._walk(resumed=False)

    def turned_over(self, surprise: str) -> None:
        task = self.tasks.pop(0)
        assert isinstance(task, TurnOver)
        left = list(self.state.surprises or self.book.surprise_deck)
        left.remove(surprise)
        self.events.append(events.Surprised(task.seat, surprise, reshuffled=not self.state.surprises))
        self.state = replace(self.state, surprises=tuple(left), surprise=surprise)
        self.tasks[:0] = self._coming_up("drawn", task.seat)

    def choose(self, option: Option) -> None:
        """The other rules of the question come up again, but a player uses only one of the cards' rules."""
        for meet in reversed(self.state.progress.question):
            is_second_card = option.rule.card and self.parts.rules[meet.rule].card
            if meet != option.meet and not is_second_card:
                self.tasks.insert(0, meet)
        self._use(option, chosen=True)

    def decline(self) -> None:
        state = self.state
        for meet in reversed(state.progress.question):
            rule = self.parts.rules[meet.rule]
            if not rule.may and rule.condition.cards is not None:
                self.give_away(meet.me)  # It has stopped applying, because the table replaced the card.
                self._tell(rule, Use(rule.id, meet.me))
            if rule.otherwise and not has_lapsed(state, rule, meet):
                self._fall_back(rule, meet)
        if state.phase == "roll":
            self._roll()
            return
        offered = []
        room = ""
        for option in options(state):
            if option.rule.id not in offered:
                offered.append(option.rule.id)
                room = room or option.rule.room
        phase: Literal["room", "accuse"] = "accuse" if state.phase == "accuse" else "room"
        self.events.append(events.Declined(state.asked, phase, room, tuple(offered)))

    # The stages

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        state = self.state
        me = state.turn
        room = self.book.board[state.players[me].space]
        if self.parts.at[stage][room]:
            self.tasks += agenda(self.parts, stage, room, state.surprise, len(state.players), me, None)

    def _next_stage(self) -> None:
        stage = self.stage
        if stage == "start":
            self.waits_for = "roll"
        elif stage in ("roll", "pass") and self.state.drawing is not None:
            self.waits_for = "using"
        elif stage == "pass":
            self._walk_on()
        elif self.rolls_again:
            self._roll_again()
        elif stage == "roll" and self.steps:
            self._walk(resumed=True)
        elif stage in ("roll", "land"):
            self._enter("after_move")
        elif stage == "after_move" and "end" in self.parts.moments:
            self._enter("end")
        else:
            self._hand_on()

    def _roll(self) -> None:
        self.steps = 0
        if self.state.progress.dice:
            self.state = replace(self.state, progress=replace(self.state.progress, dice=()))
        self.waits_for = "rolling"

    def _roll_again(self) -> None:
        self.rolls_again = False
        space = self.state.players[self.state.turn].space
        is_free = self.stage == "land" and space == self.state.progress.aim and space != 0
        if is_free or self._spend_extra():
            self._roll()

    def _spend_extra(self) -> bool:
        if self.extras == MOST_EXTRAS:
            return False
        self.extras += 1
        return True

    def _hand_on(self) -> None:
        seat = self.state.turn
        if self.state.players[seat].plays_again:
            self.state = self.state.change(seat, plays_again=False)
            if not self.state.progress.is_extra_turn:
                self.begin(seat, is_extra_turn=True)
                return
        self.begin((seat + 1) % len(self.state.players))

    def _walk_on(self) -> None:
        if self.steps:
            self._walk(resumed=True)
        elif not self._is_won():
            self._enter("land")

    def _walk(self, *, resumed: bool) -> None:
        """As far as the first rule that does more than pay the player, or to the end of the move."""
        self.stage = "pass"
        board = self.book.board
        seat = self.state.turn
        start = space = self.state.players[seat].space
        way = 1 if self.steps > 0 else -1
        when: When = "pass" if way > 0 else "pass_back"
        rules_in = self.parts.at[when]
        lap = len(board)
        walked = 0
        payments: tuple[Eggs, ...] = ()
        while walked != self.steps:
            walked += way
            space = (start + walked) % lap
            if rules_in[board[space]]:
                self._place(seat, space)
                payments += self._pass_by(when, abs(walked))
                if self.tasks or self.state.won_by is not None:
                    break
        self.steps -= walked
        self._place(seat, space)
        dice = self.state.progress.dice
        self.events.append(events.Moved(seat, start, space, board[space], dice, walked, payments, resumed))
        if self.state.won_by is not None:
            self._is_won()
        elif not self.tasks:
            self._walk_on()

    def _place(self, seat: Seat, space: int) -> None:
        self.state = self.state.with_player(seat, replace(self.state.players[seat], space=space))

    def _pass_by(self, when: When, walked: int) -> tuple[Eggs, ...]:
        """Make the payments on a space. From the first other rule that does anything, the rest are tasks."""
        self.me = self.state.turn
        meets = self._coming_up(when, self.me)
        for at, meet in enumerate(meets):
            rule = self.parts.rules[meet.rule]
            applies = bool(ways_to_use(self.state, rule, meet))
            if not applies and not rule.otherwise:
                continue
            if not rule.only_pays:
                self.tasks += meets[at:]
                break
            for effect in rule.effects if applies else rule.otherwise:
                effect.carry_out(self)
            winner = self.state.winner
            if winner is not None:
                self.state = replace(self.state, won_by=winner)
                break
        payments = [
            Eggs(change.seat, change.n, walked) for change in self.changes if isinstance(change, Eggs)
        ]
        self.changes.clear()
        return tuple(payments)

    def _is_won(self) -> bool:
        """Ends the game, if somebody has won it."""
        winner = self.state.winner
        if winner is None:
            return False
        self.state = replace(self.state, won_by=winner)
        self.events.append(events.Won(winner))
        self.tasks = []
        self.waits_for = "over"
        return True

    # The tasks

    def _coming_up(self, when: When, me: Seat, accused: Seat | None = None) -> tuple[Meet, ...]:
        """In an accusation, it is the accused player's room whose rules come up."""
        state = self.state
        room = state.room_id(me if accused is None else accused)
        return agenda(self.parts, when, room, state.surprise, len(state.players), me, accused)

    def _do(self, task: Use | Act | TurnOver | Accuse | Settle) -> None:
        if self.state.drawing is not None:
            self._wait("using", task)
        elif isinstance(task, Use):
            self._carry_out(task)
        elif isinstance(task, Accuse):
            self._accuse(task.by, task.seat)
        elif isinstance(task, Settle):
            self._settle(task.by, task.seat)
        elif self._spend_extra():
            if isinstance(task, Act):
                self._act(task.seat)
            else:
                self._wait("surprise", task)

    def _wait(self, phase: Phase, task: Task) -> None:
        self.tasks.insert(0, task)
        self.waits_for = phase

    def _act(self, seat: Seat) -> None:
        self.tasks[:0] = [meet for meet in self._coming_up("land", seat) if self.parts.rules[meet.rule].room]

    def _accuse(self, by: Seat, accused: Seat) -> None:
        before_the_card = self._coming_up("accuse", by, accused)
        if before_the_card:
            self.events.append(events.Accusing(by, accused))
        self.tasks[:0] = [*before_the_card, Settle(by, accused)]

    def _settle(self, by: Seat, accused: Seat) -> None:
        verdict = self.parts.verdicts[self.state.room_id(accused)]
        charge = verdict.their_condition
        right = charge.may_hold(self.state, accused, by) and charge.allows(self.state.hand(accused))
        afterwards = self._coming_up("right" if right else "wrong", by, accused)
        outcome = Use(verdict.id, by, accused, otherwise=not right)
        self.tasks[:0] = [outcome, *afterwards, Use(REPLACE_CARD, by, accused)]

    # One rule

    def _meet(self, meet: Meet) -> None:
        rule = self.parts.rules[meet.rule]
        if rule.room and has_lapsed(self.state, rule, meet):
            return
        ways = ways_to_use(self.state, rule, meet)
        if not ways:
            self._fall_back(rule, meet)
        elif rule.may:
            self._ask(meet, ways)
        elif self.state.drawing is not None:
            self._wait("using", meet)
        else:
            self._enforce(rule, meet, ways)

    def _enforce(self, rule: FullRule, meet: Meet, ways: list[Option]) -> None:
        """Whether a rule that cannot be declined applies would tell the card, either way."""
        allowed = rule.condition.allows(self.state.hand(meet.me))
        if allowed and rule.pick is None:
            self._use(ways[0], chosen=False)
            return
        if rule.condition.cards is not None:
            self.give_away(meet.me)
            self._tell(rule, Use(rule.id, meet.me))
        # Until the roll, the table may yet deal the player a card that the rule allows.
        if allowed or (rule.pick is not None and self._goes_with_the_roll([meet])):
            self._ask(meet, ways_to_use(self.state, rule, meet))
        else:
            self._fall_back(rule, meet)

    def _fall_back(self, rule: FullRule, meet: Meet) -> None:
        if rule.otherwise:
            self.tasks.insert(0, Use(rule.id, meet.me, meet.them, otherwise=True))

    def _ask(self, first: Meet, ways: list[Option]) -> None:
        """Rules that one player may use, one after another at the same moment, make one question."""
        question = [first]
        while self.tasks and isinstance(later := self.tasks[0], Meet) and self._belongs(later, question):
            question.append(later)
            del self.tasks[0]
        self.question = tuple(question)
        self.options = ways
        if len(question) > 1:
            self.options = options_in(self.state, question)
        if first.rule == ACCUSE:
            self.waits_for = "accuse"
        else:
            self.waits_for = "roll" if self._goes_with_the_roll(question) else "room"

    def _belongs(self, later: Meet, question: list[Meet]) -> bool:
        first = question[0]
        one = self.parts.rules[first.rule]
        other = self.parts.rules[later.rule]
        if later.me != first.me or other.when != one.when or other.id == ACCUSE:
            return False
        return one.may and other.may and all(meet.rule != later.rule for meet in question)

    def _goes_with_the_roll(self, question: list[Meet]) -> bool:
        """The last question before the roll is asked along with it, and to roll is to decline."""
        if self.stage != "start" or self.tasks or question[0].me != self.state.turn:
            return False
        for meet in question:
            rule = self.parts.rules[meet.rule]
            if rule.when != "start" or rule.otherwise:
                return False
        return True

    def _use(self, option: Option, *, chosen: bool) -> None:
        rule = option.rule
        meet = option.meet
        them = option.them
        if rule.condition.cards is not None and not rule.shows_card_itself:
            self.give_away(meet.me)
        theirs = rule.their_condition
        works = theirs == ALWAYS
        if not works and them is not None and theirs.may_hold(self.state, them, meet.me):
            if theirs.cards is not None:
                self.give_away(them)
            works = theirs.allows(self.state.hand(them))
        # An accusation has events of its own.
        self._carry_out(Use(rule.id, meet.me, them, not works), tell_anyway=chosen and rule.id != ACCUSE)

    def _carry_out(self, use: Use, *, tell_anyway: bool = False) -> None:
        """As far as the next card that must be dealt or looked at, or to the rule's end."""
        rule = self.parts.rules[use.rule]
        effects = rule.otherwise if use.otherwise else rule.effects
        self.me = use.me
        self.them = use.them
        rest = None
        for at in range(use.done, len(effects)):
            if at > use.done:
                if self.state.won_by is not None:
                    break
                if self.looks or self.state.drawing is not None:
                    rest = replace(use, done=at)
                    break
                is_won = self.state.winner is not None
                if is_won and all(effect.definition.calls_on_chance for effect in effects[at:]):
                    break  # Once the game is won, nobody draws or rolls for nothing.
            effects[at].carry_out(self)

        self._tell(rule, use, anyway=tell_anyway)
        if rest is not None:
            self.tasks.insert(0, rest)
        elif not self._is_won() and self.set_off:
            self.tasks[:0] = self.set_off
            self.set_off = []

    def _tell(self, rule: FullRule, use: Use, *, anyway: bool = False) -> None:
        """Make events of the changes so far."""
        if not (self.changes or self.looks or anyway):
            return
        changes = tuple(self.changes)
        self.changes.clear()
        last = self.events[-1] if self.events else None
        if rule.id == REPLACE_CARD and isinstance(last, events.Accused):
            self.events[-1] = replace(last, changes=last.changes + changes)
        elif rule.is_verdict and not use.done:
            shown = changes[0]
            assert isinstance(shown, Shown)
            right = not use.otherwise
            self.events.append(
                events.Accused(use.me, shown.seat, shown.card, shown.chicken, changes, right, rule.id)
            )
        elif changes or anyway:
            used = events.Used(
                seat=use.me,
                room=rule.room,
                when=rule.when,
                other=use.them,
                changes=changes,
                resumed=use.done > 0,
                rule=rule.id,
                otherwise=use.otherwise,
            )
            self.events.append(used)
        for seat, holder in self.looks:
            self.events.append(events.Saw(seat, holder, self.state.hand(holder)))
        self.looks.clear()
