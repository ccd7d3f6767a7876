"""The effects on secret cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import Peeked, Shown, Traded
from cluck.games.kitchen.effects.definition import Definition, Situation, follows_itself

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import Effect, FullEffect
    from cluck.games.kitchen.scene import Scene


class Show(Definition):
    """Show a card to the table. It stays known until it is discarded."""

    stake = "card"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        card = scene.state.hand(seat)
        scene.change(Shown(seat, card, card in scene.book.chickens), shown=True, given_away=False)

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return follows_itself(effect, earlier)


class Redraw(Definition):
    """Discard a card face down. The rules then deal a new one."""

    stake = "card"
    calls_on_chance = True

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.discard(seat)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return _worth_of_a_new_card(situation) if seat == situation.me else 0


class Peek(Definition):
    """Look at the other player's card, and know it for as long as it is held."""

    affects = "both"
    stake = "card"
    drawing = "icons/eye"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        seen_by = tuple(sorted({*scene.state.players[seat].seen_by, scene.me}))
        scene.change(Peeked(seat, scene.me), seen_by=seen_by)
        scene.looks.append((scene.me, seat))

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return 1

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return follows_itself(effect, earlier)


class Trade(Definition):
    """Trade cards with the other player. In a group, each hands theirs to the next, all at once."""

    affects = "both"
    stake = "card"
    drawing = "icons/shuffle"

    def apply_to_all(self, scene: Scene, effect: FullEffect, n: int, seats: list[Seat]) -> None:
        circle = (scene.me, *seats)
        before = scene.state.players
        for giver, taker in zip(circle, (*seats, scene.me), strict=True):
            held = before[giver]
            seen_by = tuple(sorted({*held.seen_by, giver} - {taker}))
            scene.state = scene.state.change(
                taker, card=held.card, shown=held.shown, given_away=held.given_away, seen_by=seen_by
            )
            scene.looks.append((taker, taker))
        scene.changes.append(Traded(scene.me, circle))

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return _worth_of_a_new_card(situation)

    def text_name(self, effect: Effect) -> str:
        return "trade" if effect.who in ("me", "them") else "pass_cards"


def _worth_of_a_new_card(situation: Situation) -> int:
    if situation.wants_chicken is None:
        return 0
    is_chicken = situation.state.players[situation.me].card in situation.book.chickens
    return -1 if is_chicken == situation.wants_chicken else 1
