"""A replay in words, for the terminal. A game's `narration` part is a subclass that tells its events."""

from collections.abc import Iterator, Sequence

import msgspec

from cluck.catalog import GAMES
from cluck.cli.game_options import title_of
from cluck.engine.description import Description
from cluck.engine.errors import quote
from cluck.engine.record import Times
from cluck.engine.rules import Event, Outcome, Seat, View
from cluck.locales import text
from cluck.table.replay import Replay, ReplayStep


def narrate(replay: Replay) -> Iterator[str]:
    """A paragraph for each step that has something to tell."""
    part = GAMES[replay.game].narration
    narrator = part.load() if part else Narrator
    return narrator(replay).paragraphs()


def printable_names(description: Description, kind: str) -> dict[str, str]:
    """The names of one kind of a game's things, such as its cards, by id and safe to print."""
    return {id: quote(thing.name) for id, thing in description.things[kind].items()}


class Narrator:
    """As it stands, it tells any game, by listing each event's fields."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.names = [quote(seat.name) or text("en", f"pawn.{seat.pawn}") for seat in replay.seats]

    def paragraphs(self) -> Iterator[str]:
        replay = self.replay
        yield f"{self.title()}: {', '.join(self.names)}"
        variant = getattr(replay.settings, "variant", None)
        if variant:
            yield f"Variant: {quote(variant.get('title') or 'untitled')}"
        if replay.times:
            yield _tell_times(replay.times)
        for step in replay.steps:
            lines = [self.tell(event, step.view) for event in self.events_of(step)]
            if any(lines):
                yield "\n".join(line for line in lines if line)
        if replay.ending is None:
            yield "The record stops here, before the end of the game."
        else:
            yield self.tell_outcome(replay.ending.outcome)

    def title(self) -> str:
        return title_of(self.replay.game)

    def events_of(self, step: ReplayStep) -> Sequence[Event]:
        """In the order in which they are told."""
        return step.events

    def tell(self, event: Event, view: View) -> str:
        """One line, or "" for an event that is not worth telling. The view is that at the step's end."""
        fields = msgspec.structs.asdict(event)
        if "seat" in fields:
            fields["seat"] = self.names[fields["seat"]]
        details = ", ".join(f"{name} {value}" for name, value in fields.items())
        return quote(f"  {event.type}: {details}" if details else f"  {event.type}", 300)

    def tell_outcome(self, outcome: Outcome) -> str:
        return f"Won by {self.tell_seats(outcome.winners) or 'nobody'}. {self.tell_scores(outcome.scores)}"

    def tell_seats(self, seats: Sequence[Seat]) -> str:
        return " and ".join(self.names[seat] for seat in seats)

    def tell_scores(self, scores: Sequence[int]) -> str:
        return ", ".join(f"{name} {score}" for name, score in zip(self.names, scores, strict=True)) + "."


def _tell_times(times: Times) -> str:
    sentences = []
    if times.began:
        sentences.append(f"Began on {times.began.astimezone():%Y-%m-%d at %H:%M}.")
    sentences.append(f"Minutes of play: {sum(times.gaps_ms) / 60_000:.1f}.")
    if times.stand_in:
        sentences.append("A bot stood in for someone.")
    return " ".join(sentences)
