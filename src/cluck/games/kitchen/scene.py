"""A position while the rules work on it, between one input and the next. Nothing outside sees it change."""

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import Change, Discarded, Shown
from cluck.games.kitchen.progress import Task
from cluck.games.kitchen.state import State


class Scene:
    """All that an effect may alter."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.book = state.settings.rulebook

        # These change too often to be kept in `state.progress`, which has them as they were before the input.
        progress = state.progress
        self.tasks = [*progress.tasks]
        self.steps = progress.steps
        self.rolls_again = progress.rolls_again

        # The rule in hand
        self.me = state.turn
        self.them: Seat | None = None
        self.changes: list[Change] = []
        """Those that no event has told yet."""
        self.looks: list[tuple[Seat, Seat]] = []
        """Who has looked at whose card, and is still to be told it."""
        self.set_off: list[Task] = []
        """What comes as soon as the rule is done."""

    def change(self, change: Change, **fields: object) -> None:
        """Alter the player whom a change is about."""
        player = replace(self.state.players[change.seat], **fields)
        self.state = self.state.with_player(change.seat, player)
        self.changes.append(change)

    def give_away(self, seat: Seat) -> None:
        """What happens next depends on this card, and would tell it. So it is shown outright."""
        if not self.state.players[seat].face_up:
            card = self.state.hand(seat)
            self.change(Shown(seat, card, card in self.book.chickens), given_away=True)

    def discard(self, seat: Seat) -> None:
        self.state = replace(self.state, discards=(*self.state.discards, self.state.hand(seat)))
        self.change(Discarded(seat), card=None, shown=False, given_away=False, seen_by=())
