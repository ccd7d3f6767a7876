"""A game in the Kitchen, told by `cluck replay`."""

from collections.abc import Sequence

from cluck.cli.narration import Narrator, printable_names
from cluck.engine.rules import Event, View
from cluck.games.kitchen import events
from cluck.games.kitchen.effects import changes
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.games.kitchen.view import KitchenView
from cluck.table.replay import Replay, ReplayStep


class KitchenNarrator(Narrator):
    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        assert isinstance(replay.settings, Settings)
        self._settings = replay.settings
        self._book = replay.settings.rulebook
        description = GAME.describe(replay.settings, "en")
        self._rooms = printable_names(description, "rooms")
        self._rules = printable_names(description, "rules")
        self._surprises = printable_names(description, "surprises")
        self._tokens = printable_names(description, "tokens")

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
                return f"  {names[seat]} draws {card}: {_chicken_or_not(card in self._book.chickens)}."
            case events.Reshuffled():
                return "  The discards are shuffled into a new deck."
            case events.NewCard(seat=seat):
                return f"  {names[seat]}'s seat changes hands, so its card is discarded unseen."
            case events.TurnMissed(seat=seat):
                return f"{names[seat]} misses a turn."
            case events.Saw(seat=seat, holder=holder, card=card, chicken=chicken):
                whose = "now holds" if holder == seat else f"sees that {names[holder]} holds"
                return f"  {names[seat]} {whose} {card}: {_chicken_or_not(chicken)}."
            case events.Rolled(seat=seat, dice=dice):
                return f"  {names[seat]} rolls {_tell_dice(dice)}."
            case events.Surprised(seat=seat, surprise=surprise):
                return f"  {names[seat]} turns over {self._surprises[surprise]}."
            case events.Accusing(by=by, seat=seat):
                return f"  {names[by]} is about to accuse {names[seat]}."
            case events.Moved(seat=seat, dice=dice, end=end, room=room, steps=steps, resumed=resumed):
                how = _tell_steps(steps) if resumed else f"rolls {_tell_dice(dice)}"
                told = f"{names[seat]} {how}: {self._rooms[room]} ({end})."
            case events.Used():
                told = self._tell_use(event)
            case events.Accused(by=by, seat=seat, right=right):
                told = f"{names[by]} accuses {names[seat]}, and is {'right' if right else 'wrong'}."
            case _:
                return ""
        for change in event.changes:
            told += f" {names[change.seat]} {self._tell_change(change, view)}."
        return f"  {told}"

    def _tell_use(self, event: events.Used) -> str:
        if event.resumed or event.rule not in self._rules:
            return "Then:"
        name = self.names[event.seat]
        rule = self._rules[event.rule]
        if event.otherwise:
            return f"{name} does not use {rule}, so:"
        if event.other is None or self._book.parts.rules[event.rule].pick is None:
            return f"{name} uses {rule}."
        return f"{name} uses {rule}, and picks {self.names[event.other]}."

    def _tell_change(self, change: changes.Change, view: KitchenView) -> str:
        match change:
            case changes.Eggs(n=n):
                eggs = "an egg" if abs(n) == 1 else f"{abs(n)} eggs"
                return f"gains {eggs}" if n > 0 else f"loses {eggs}"
            case changes.Shown(card=card, chicken=chicken):
                return f"shows {card}: {_chicken_or_not(chicken)}"
            case changes.Discarded():
                return "discards their card"
            case changes.Placed(space=space, steps=steps):
                return f"{_tell_steps(steps)}, to {self._rooms[view.board[space]]} ({space})"
            case changes.WillMissTurn():
                return "will miss a turn"
            case changes.WillPlayAgain():
                return "gets an extra turn"
            case changes.Peeked(by=by):
                return f"shows their card to {self.names[by]} alone"
            case changes.Traded(seats=seats):
                return f"trades cards with {self.tell_seats(seats[1:])}"
            case changes.Tokens(token=token, n=n):
                verb = "adds" if n > 0 else "removes"
                return f"{verb} {abs(n)} {self._tokens[token]} ({self._tell_pile(change)})"
            case changes.StepsChanged(steps=steps):
                return f"now {_tell_steps(steps)}" if steps else "stops"
            case changes.AccusationDropped():
                return "is let off the accusation"
            case changes.SurprisesShuffled():
                return "shuffles the surprises"

    def _tell_pile(self, change: changes.Tokens) -> str:
        on = self._book.tokens[change.token].on
        if on == "players":
            return f"{self.names[change.pile]}'s pile"
        return f"space {change.pile}" if on == "spaces" else "the table"


def _tell_dice(dice: Sequence[int]) -> str:
    return " and ".join(map(str, dice))


def _chicken_or_not(chicken: bool) -> str:
    return "a chicken" if chicken else "no chicken"


def _tell_steps(steps: int | None) -> str:
    if not steps:
        return "changes places"
    return f"goes {steps} on" if steps > 0 else f"goes {-steps} back"
