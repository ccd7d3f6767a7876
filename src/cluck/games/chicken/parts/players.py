"""Whom a rule is for: `who` is a part in the round, and `with` narrows that by the scores."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from cluck.engine.rules import Seat
from cluck.games.chicken.parts.moments import Ending
from cluck.locales.wording import Wording

Who = Literal["slapper", "challengers", "others", "everyone", "head_farmer", "forgetful"]
"""`others` is all but the slapper. `forgetful` is whoever has missed a quack or a word in this round."""
Standing = Literal["whole_egg", "most_points", "fewest_points"]
"""Several may share the most or the fewest. While all are level, nobody has either."""


class Players(Struct, frozen=True):
    """The table, as far as a rule can tell its players apart."""

    scores: tuple[int, ...]
    pieces: int
    head_farmer: Seat
    forgetful: tuple[Seat, ...] = ()
    slapper: Seat | None = None
    challengers: tuple[Seat, ...] = ()

    def named(self, who: Who | None, standing: Standing | None) -> tuple[Seat, ...]:
        seats = self._with_part(who or "everyone")
        return tuple(seat for seat in sorted(seats) if standing is None or self._has(seat, standing))

    def _with_part(self, who: Who) -> Collection[Seat]:
        everyone = range(len(self.scores))
        match who:
            case "slapper":
                return [seat for seat in everyone if seat == self.slapper]
            case "challengers":
                return self.challengers
            case "others":
                return [seat for seat in everyone if seat != self.slapper]
            case "everyone":
                return everyone
            case "head_farmer":
                return [self.head_farmer]
            case "forgetful":
                return self.forgetful

    def _has(self, seat: Seat, standing: Standing) -> bool:
        score = self.scores[seat]
        match standing:
            case "whole_egg":
                return score >= self.pieces
            case "most_points":
                return min(self.scores) < score == max(self.scores)
            case "fewest_points":
                return min(self.scores) == score < max(self.scores)


def may_be_there(who: Who | None, ending: Ending) -> bool:
    """Whether a round that ends so can have such a player."""
    if who == "slapper":
        return ending != "no_slap"
    if who == "challengers":
        return ending in ("challenged_right", "challenged_wrong")
    return True


def subject(who: Who | None, standing: Standing | None, say: Wording) -> str:
    """Such as "each challenger". It is always singular, so that one verb fits all."""
    if standing and who in (None, "everyone"):
        return say(f"variant.whoever.{standing}")
    players = say(f"variant.who.{who or 'everyone'}")
    return say(f"variant.with.{standing}", who=players) if standing else players
