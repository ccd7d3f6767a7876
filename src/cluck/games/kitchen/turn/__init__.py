"""Plays a turn on, from an input to the next thing that it must wait for.

A turn goes through stages: start, roll, pass, land, after_move and end. Each stage begins by listing the
rules that come up in it, as tasks. A task may add others, which come first. When none is left, the next stage
begins. Each module works on the `Turn` of this file, and calls only those below it:

    stages.py    what follows what, and `play_on`, which runs it all
    walking.py   the pawn's walk, and the rules that it passes
    tasks.py     what each kind of task does
    asking.py    a rule comes up: it is skipped, carried out or offered, and the player answers
    using.py     a rule's effects are carried out, and told as events

A `Turn` is a `Scene` (`../scene.py`), which has all that an effect may alter: the `tasks`, the `steps` left
to walk, `rolls_again`, what the rule in hand has `set_off`, and the `changes` and `looks` that are still to
be told. Between two inputs, what must last is kept in the state's `Progress` (`../progress.py`).

Three things keep the cards secret. The tasks never depend on a hidden card. A rule that may be declined asks
everyone alike (`questions.py`). And a card on which anything else depends is first shown:
`Scene.give_away`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from cluck.engine.rules import Event, Seat, Step
from cluck.games.kitchen.agenda import agenda
from cluck.games.kitchen.events import Won
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.progress import MOST_EXTRAS, Meet, Progress, Task
from cluck.games.kitchen.questions import Option, remember
from cluck.games.kitchen.scene import Scene
from cluck.games.kitchen.state import Phase, State


class Turn(Scene):
    """Make one, give it one input, and take the step from `stages.play_on`."""

    def __init__(self, state: State) -> None:
        Scene.__init__(self, state)  # `super` is slow, and there is a turn for most inputs.
        self.parts = self.book.parts
        self.stage = state.progress.stage
        self.extras = state.progress.extras
        self.events: list[Event] = []
        self.waits_for: Phase | None = None
        """None for as long as it can play on."""
        self.question: tuple[Meet, ...] = ()
        self.options: Sequence[Option] = ()
        """All that the question offers."""
        self.is_the_last = False
        """For a bot that looks ahead: the next turn does not begin, and the phase is left at `lot`."""

    def coming_up(self, when: When, me: Seat, accused: Seat | None = None) -> tuple[Meet, ...]:
        """In an accusation, it is the accused player's room whose rules come up."""
        state = self.state
        visitor = me if accused is None else accused
        room = self.book.board[state.players[visitor].space]
        return agenda(self.parts, when, room, state.surprise, len(state.players), me, accused)

    def put_off(self, task: Task, *, until: Phase) -> None:
        """The task needs something of chance, and is the first once that has come."""
        self.tasks.insert(0, task)
        self.waits_for = until

    def wait_for_dice(self) -> None:
        state = self.state
        if state.progress.dice:
            self.state = replace(state, progress=replace(state.progress, dice=()))
        self.steps = 0
        self.waits_for = "rolling"

    def count_extra(self) -> bool:
        """Count one more added roll, room or surprise. False if the turn has had all that it may."""
        if self.extras == MOST_EXTRAS:
            return False
        self.extras += 1
        return True

    def end_game(self, winner: Seat) -> None:
        self.state = replace(self.state, won_by=winner)
        self.events.append(Won(winner))
        self.tasks.clear()
        self.waits_for = "over"

    def step(self) -> Step[State]:
        """The position in which it waits, and all that has happened since its input."""
        before = self.state.progress
        progress = Progress(
            self.stage,
            self.question,
            tuple(self.tasks),
            before.dice,
            self.steps,
            before.rolled_to,
            self.rolls_again,
            self.extras,
            before.is_extra_turn,
        )
        state = replace(self.state, phase=self.waits_for, progress=progress)
        if self.question:
            remember(state, self.options)
        return Step(state, tuple(self.events))
