"""What can happen in Chicken Chicken."""

from cluck.engine.rules import Action, Event, Seat, Secret
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.state import Result


class RoundBegan(Event, frozen=True, tag="round_began"):
    round: int
    farmer: Seat


class Turned(Event, frozen=True, tag="turned"):
    card: CardId
    number: int
    """Its place in the pile, from 1."""


class Quacked(Event, frozen=True, tag="quacked"):
    seat: Seat


class DuckPassed(Event, frozen=True, tag="duck_passed"):
    """A card that asked for quacks has gone by. `missed` is who quacked fewer times than was due."""

    missed: tuple[Seat, ...]


class Sealed(Secret, frozen=True, tag="sealed"):
    action: Action


class AllWaited(Event, frozen=True, tag="all_waited"):
    """Nobody slapped this card, in calm mode."""


class Voided(Event, frozen=True, tag="voided"):
    """The cards above this one were turned after a slap, and do not count."""

    number: int


class Slapped(Event, frozen=True, tag="slapped"):
    seat: Seat
    number: int
    lot: tuple[Seat, ...] = ()
    """Everyone who slapped, where several did in calm mode and `seat` was drawn."""


class Said(Event, frozen=True, tag="said"):
    """The count announced after a card that asks for it. None is no answer."""

    seat: Seat
    count: int | None


class Scored(Event, frozen=True, tag="scored"):
    result: Result


class Redealt(Event, frozen=True, tag="redealt"):
    pass


EVENTS = (RoundBegan, Turned, Quacked, DuckPassed, Sealed, AllWaited, Voided, Slapped, Said, Scored, Redealt)
