"""A game of Chicken Chicken, or a go at its trainer, told by `cluck replay`."""

from collections.abc import Mapping

from wcwidth import ljust

from cluck.cli.narration import Narrator, printable_names
from cluck.engine.rules import Event, Outcome, View
from cluck.games.chicken import events
from cluck.games.chicken.counting import Beat
from cluck.games.chicken.rulebook import Rulebook
from cluck.games.chicken.spec import GAME
from cluck.games.chicken.state import Result
from cluck.games.chicken.trainer import rules as trainer
from cluck.games.chicken.view import ChickenView
from cluck.locales import text
from cluck.table.replay import Replay


class ChickenNarrator(Narrator):
    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        description = GAME.describe(replay.settings, "en")
        assert isinstance(description.rulebook, Rulebook)
        self._book = description.rulebook
        self._cards = printable_names(description, "cards")
        self._counters = printable_names(description, "counters")

    def tell(self, event: Event, view: View) -> str:
        assert isinstance(view, ChickenView)
        names = self.names
        match event:
            case events.RoundBegan(round=number, farmer=farmer):
                return f"Round {number}. {names[farmer]} is Head Farmer."
            case events.Turned(card=card, number=number) if view.help:
                name = ljust(self._cards[card], 14)
                moved = what_moved(view.help, self._counters)
                needed = f"of {view.target:<3}" if self._book.target_moves else ""
                return f"  {number:>2}. {name} eggs in play: {view.help.count:<3} {needed}({moved})"
            case events.DuckPassed(missed=missed) if missed:
                what = "Word" if any(case.chorus for case in self._book.possible_cases) else "Quack"
                return f"  {what} missed by {self.tell_seats(missed)}."
            case events.Voided(number=number):
                return f"  The cards after card {number} are void."
            case events.Slapped(seat=seat, number=number):
                return f"  {names[seat]} slaps card {number}."
            case events.Said(seat=seat, count=count):
                return f"  {names[seat]} says {_tell_count(count)}."
            case events.Redealt():
                return "  The round is dealt again."
            case events.Scored(result=result):
                return f"  {self._verdict(result)} {self.tell_scores(result.scores)}"
        return ""

    def _verdict(self, result: Result) -> str:
        if result.slapper is None:
            return "Nobody slapped."
        challengers = self.tell_seats(result.challengers) or "nobody"
        return f"The slap was {'right' if result.right else 'wrong'}, and was challenged by {challengers}."


class TrainerNarrator(Narrator):
    def title(self) -> str:
        return text("en", "table.home.trainer")

    def tell(self, event: Event, view: View) -> str:
        assert isinstance(view, trainer.TrainerView)
        match event:
            case trainer.Asked(card=card):
                return f"  {view.number:>2}. {text('en', f'card.{card}')}"
            case trainer.Counted() if view.miss:
                said = _tell_count(view.miss.said)
                return f"  {self.names[0]} says {said}, but the count is {view.miss.beat.count}."
        return ""

    def tell_outcome(self, outcome: Outcome) -> str:
        return f"Out of lives. Right answers: {outcome.scores[0]}."


def what_moved(beat: Beat, counter_names: Mapping[str, str]) -> str:
    """What one card did to the yard."""
    transfers = []
    for moved in beat.moved + beat.moved_by_rules:
        ends = []
        if moved.source is not None:
            ends.append(f"-{moved.n} {counter_names[moved.source]}")
        if moved.to is not None:
            ends.append(f"+{moved.n} {counter_names[moved.to]}")
        transfers.append(", ".join(ends))
    return "; ".join(transfers) or "nothing moves"


def _tell_count(count: int | None) -> str:
    return "nothing" if count is None else str(count)
