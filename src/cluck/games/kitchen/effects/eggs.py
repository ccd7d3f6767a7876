"""The effects on eggs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import Eggs
from cluck.games.kitchen.effects.definition import Definition, Situation

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import Effect, FullEffect
    from cluck.games.kitchen.scene import Scene

MOST_EGGS = 999
"""That a player can hold. Where eggs alone do not win, a rule could otherwise double them without end."""


class GainEggs(Definition):
    """Gain eggs or, below 0, lose as many of them as one has."""

    amounts = range(-5, 6)
    stake = "eggs"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        _gain(scene, seat, n)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return max(n, -situation.state.players[seat].eggs) * situation.egg_worth

    def sure_gain(self, effect: Effect) -> int:
        return effect.n

    def text_name(self, effect: Effect) -> str:
        return "gain" if effect.n > 0 else "lose"

    def picture(self, effect: Effect) -> str:
        return "icons/minus" if effect.n < 0 else "props/egg"

    def button_picture(self, effect: Effect) -> str:
        return "props/egg"


class Steal(Definition):
    """Take eggs from the other player, as far as they have any."""

    amounts = range(1, 6)
    affects = "both"
    stake = "eggs"
    ruling = "variant.ruling.steal"
    only_moves_eggs = True
    drawing = "props/hand"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        _hand_over(scene, n, giver=seat, taker=scene.me)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        """Each egg counts twice: as my gain, and as their loss."""
        return 2 * min(n, situation.state.players[seat].eggs) * situation.egg_worth

    def sure_gain(self, effect: Effect) -> int:
        return effect.n


class Give(Definition):
    """Give eggs to the other player, as far as I have any."""

    amounts = range(1, 6)
    affects = "both"
    stake = "eggs"
    ruling = "variant.ruling.give"
    only_moves_eggs = True
    drawing = "props/hand"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        _hand_over(scene, n, giver=scene.me, taker=seat)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return -2 * min(n, situation.state.players[situation.me].eggs) * situation.egg_worth

    def sure_gain(self, effect: Effect) -> int:
        return -effect.n


def _gain(scene: Scene, seat: Seat, n: int) -> None:
    """As far as the player has eggs to lose, or room for more."""
    before = scene.state.players[seat].eggs
    after = before + n
    if not 0 <= after <= MOST_EGGS:
        after = 0 if n < 0 else MOST_EGGS
    if after != before:
        scene.change(Eggs(seat, after - before), eggs=after)


def _hand_over(scene: Scene, most: int, *, giver: Seat, taker: Seat) -> None:
    n = min(most, scene.state.players[giver].eggs)
    _gain(scene, giver, -n)
    _gain(scene, taker, n)
