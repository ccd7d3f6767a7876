"""The effects on a variant's own tokens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import Tokens
from cluck.games.kitchen.effects.definition import Definition, Situation
from cluck.games.kitchen.effects.pawns import steps_to

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import FullEffect
    from cluck.games.kitchen.scene import Scene


class Add(Definition):
    """Put tokens on a pile: a player's own, that on their space or another one, or the table's."""

    amounts = range(1, 31)
    takes_token = True
    takes_place = True
    stake = "tokens"
    drawing = "icons/plus"
    sign = 1

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        assert effect.token is not None
        state = scene.state
        pile = state.pile_of(effect.token, seat)
        if effect.to is not None:
            steps = steps_to(state, effect, seat, scene.me, scene.them)
            if steps is None:
                return
            pile = (pile + steps) % len(scene.book.board)
        _set_pile(scene, effect.token, pile, state.piles(effect.token)[pile] + self.sign * n)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        """A bot cannot know what a token is for. It likes to hold one, and a little more than to keep one."""
        assert effect.token is not None
        if situation.book.tokens[effect.token].on != "players":
            return 0
        return 2 * n if self.sign > 0 else -min(n, situation.state.count(effect.token, seat))


class Remove(Add):
    """Take tokens off such a pile, as far as it has any."""

    drawing = "icons/minus"
    sign = -1


class Reset(Definition):
    """Make all the piles of a token as they were at the start."""

    affects = "me"
    takes_token = True
    stake = "tokens"
    drawing = "icons/again"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        assert effect.token is not None
        for pile, count in enumerate(scene.book.first_piles(effect.token, len(scene.state.players))):
            _set_pile(scene, effect.token, pile, count)


def _set_pile(scene: Scene, token: str, pile: int, wanted: int) -> None:
    count = min(max(wanted, 0), scene.book.tokens[token].most)
    piles = list(scene.state.piles(token))
    if count == piles[pile]:
        return
    scene.changes.append(Tokens(scene.me, token, pile, count - piles[pile]))
    piles[pile] = count
    tokens = list(scene.state.tokens)
    tokens[scene.book.token_numbers[token]] = tuple(piles)
    scene.state = replace(scene.state, tokens=tuple(tokens))
