"""A game in the Kitchen, told by `cluck replay`."""

from collections.abc import Sequence

from cluck.cli.narration import Narrator, printable_names
from cluck.engine.rules import Event, View
from cluck.games.kitchen import events
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.effects.changes import Change, Discarded, Eggs, Placed, Shown, WillMissTurn
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.games.kitchen.view import KitchenView
from cluck.table.replay import Replay, ReplayStep


class KitchenNarrator(Narrator):
    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        assert isinstance(replay.settings, Settings)
        self._settings = replay.settings
        self._rooms = printable_names(GAME.describe(replay.settings, "en"), "rooms")

    def events_of(self, step: ReplayStep) -> Sequence[Event]:
        # A card drawn after an accusation belongs to the turn that is ending, so the next turn comes last.
        told = sorted(step.events, key=lambda event: isinstance(event, events.TurnMissed | events.TurnBegan))
        # Only a lot announces the first turn.
        if step is self.replay.steps[0] and self._settings.first is not None:
            told.append(events.TurnBegan(self._settings.first, 1))
        return told

    def tell(self, event: Event, view: View) -> str:
        assert isinstance(view, KitchenView)
        names = self.names
        match event:
            case events.TurnBegan(number=number):
                return f"Turn {number}. {self.tell_scores([player.eggs for player in view.players])}"
            case events.Dealt(seat=seat, card=card):
                return f"  {names[seat]} draws {card}: {_chicken_or_not(is_chicken(card))}."
            case events.Reshuffled():
                return "  The discards are shuffled into a new deck."
            case events.NewCard(seat=seat):
                return f"  {names[seat]}'s seat changes hands, so its card is discarded unseen."
            case events.TurnMissed(seat=seat):
                return f"{names[seat]} misses a turn."
            case events.Moved(seat=seat, dice=dice, end=end, room=room, changes=changes):
                told = f"{names[seat]} rolls {' and '.join(map(str, dice))}: {self._rooms[room]} ({end})."
            case events.Used(resumed=True, changes=changes):
                told = "Then:"
            case events.Used(seat=seat, room=room, other=other, changes=changes):
                picked = "" if other is None else f", and picks {names[other]}"
                told = f"{names[seat]} uses {self._rooms[room]}{picked}."
            case events.Accused(by=by, seat=seat, right=right, changes=changes):
                told = f"{names[by]} accuses {names[seat]}, and is {'right' if right else 'wrong'}."
            case _:
                return ""
        for change in changes:
            told += f" {names[change.seat]} {self._tell_change(change, view)}."
        return f"  {told}"

    def _tell_change(self, change: Change, view: KitchenView) -> str:
        match change:
            case Eggs(n=n):
                eggs = "an egg" if abs(n) == 1 else f"{abs(n)} eggs"
                return f"gains {eggs}" if n > 0 else f"loses {eggs}"
            case Shown(card=card, chicken=chicken):
                return f"shows {card}: {_chicken_or_not(chicken)}"
            case Discarded():
                return "discards their card"
            case Placed(space=space, steps=steps):
                return f"{_tell_steps(steps)}, to {self._rooms[view.board[space]]} ({space})"
            case WillMissTurn():
                return "will miss a turn"
            case _:
                return str(change)


def _chicken_or_not(chicken: bool) -> str:
    return "a chicken" if chicken else "no chicken"


def _tell_steps(steps: int | None) -> str:
    if not steps:
        return "changes places"
    return f"goes {steps} on" if steps > 0 else f"goes {-steps} back"
