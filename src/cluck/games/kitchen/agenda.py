"""Which rules come up at a moment, and for whom. It depends on so little that it is worked out once."""

from functools import lru_cache

from cluck.engine.rules import Seat
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.parts import Parts, When
from cluck.games.kitchen.progress import Meet


@lru_cache(maxsize=4096)
def agenda(
    parts: Parts, when: When, room: RoomId, surprise: str | None, players: int, me: Seat, accused: Seat | None
) -> tuple[Meet, ...]:
    """In the order of play. `room` is the accused player's, if there is one, and otherwise mine."""
    visitor = me if accused is None else accused
    others = [*range(me + 1, players), *range(me)]
    meets = []
    for rule in parts.at[when][room]:
        if rule.surprise and rule.surprise != surprise:
            continue
        if rule.who in ("me", "everyone"):
            meets.append(Meet(rule.id, me, visitor, accused))
        if rule.who in ("others", "everyone"):
            meets += [Meet(rule.id, other, visitor, me) for other in others]
        if rule.who == "them" and accused is not None:
            meets.append(Meet(rule.id, accused, visitor, me))
    return tuple(meets)
