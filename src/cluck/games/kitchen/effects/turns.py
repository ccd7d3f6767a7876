"""The effects on what happens next: in this turn, in later ones, and to the game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import SurprisesShuffled, WillMissTurn, WillPlayAgain
from cluck.games.kitchen.effects.definition import Definition, Situation
from cluck.games.kitchen.progress import Accuse, Act, TurnOver

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import Effect, FullEffect
    from cluck.games.kitchen.parts import When
    from cluck.games.kitchen.scene import Scene

WIN_IN_EGGS = 100


class MissTurn(Definition):
    """Miss the next turn. Missed turns do not add up."""

    stake = "turns"
    ruling = "variant.ruling.miss_turn"
    drawing = "icons/wait"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.change(WillMissTurn(seat), misses_turn=True)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return -situation.book.average_roll

    def sure_gain(self, effect: Effect) -> int:
        return -1

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return effect in earlier


class ExtraTurn(Definition):
    """Play again after this turn, or after one's next. Nobody has three turns in a row."""

    stake = "turns"
    ruling = "variant.ruling.extra_turn"
    drawing = "icons/again"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.change(WillPlayAgain(seat), plays_again=True)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return situation.book.average_roll

    def sure_gain(self, effect: Effect) -> int:
        return 1

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return effect in earlier


class RollAgain(Definition):
    """The player whose turn it is rolls again, once this stage is over. Before the move, it is a new try."""

    affects = "me"
    stake = "turns"
    calls_on_chance = True
    comes_last = True
    is_the_movers = True

    def can_happen(self, when: When) -> bool:
        return when != "start"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.rolls_again = True

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        progress = situation.state.progress
        gain = situation.book.average_roll
        if progress.stage == "roll":
            gain -= progress.steps
        return gain if situation.me == situation.state.turn else -gain

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return effect in earlier


class ActHere(Definition):
    """Do what one's room says on landing."""

    stake = "turns"
    comes_last = True
    drawing = "icons/home"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.set_off.append(Act(seat))


class TurnSurprise(Definition):
    """Turn over the top card of the open deck."""

    stake = "turns"
    calls_on_chance = True
    comes_last = True
    drawing = "icons/star"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.set_off.append(TurnOver(seat))

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return 1


class ShuffleSurprises(Definition):
    """Put all the surprises back in their deck."""

    affects = "me"
    stake = "turns"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.state = replace(scene.state, surprises=scene.book.surprise_deck, surprise=None)
        scene.changes.append(SurprisesShuffled(seat))


class MakeAccusation(Definition):
    """Accuse the other player, wherever they stand."""

    affects = "both"
    stake = "card"
    comes_last = True

    def can_happen(self, when: When) -> bool:
        return when not in ("accuse", "right", "wrong")

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.set_off.append(Accuse(scene.me, seat))

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        """Known culprits come first, then most eggs. Someone who is known to be innocent is let be."""
        state = situation.state
        player = state.players[seat]
        charge = situation.book.parts.verdicts[state.room_id(seat)].their_condition
        if not charge.may_hold(state, seat, situation.me):
            return 0
        # The reference bots take no notice of a card that was only given away.
        if player.card is None or player.given_away:
            return 1 + player.eggs
        return 101 + player.eggs if charge.allows(player.card) else 0


class Win(Definition):
    """Win the game, at once."""

    first_only = True
    stake = "game"
    drawing = "props/trophy"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        scene.state = replace(scene.state, won_by=seat)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return WIN_IN_EGGS * situation.egg_worth

    def sure_gain(self, effect: Effect) -> int:
        return 1
