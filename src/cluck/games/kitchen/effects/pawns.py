"""The effects on pawns. One that an effect moves passes nothing and lands on nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import AccusationDropped, Placed, StepsChanged
from cluck.games.kitchen.effects.definition import Definition, Situation, follows_itself
from cluck.games.kitchen.progress import Settle

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import Effect, FullEffect
    from cluck.games.kitchen.parts import When
    from cluck.games.kitchen.rulebook import Rulebook
    from cluck.games.kitchen.scene import Scene
    from cluck.games.kitchen.state import State


class Swap(Definition):
    """Trade places with the other player."""

    affects = "both"
    first_only = True
    needs_another_space = True
    stake = "spaces"
    ruling = "variant.ruling.swap"
    printed_ruling = "rules.kitchen.swap"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        here = scene.state.players[scene.me].space
        there = scene.state.players[seat].space
        scene.change(Placed(scene.me, there), space=there)
        scene.change(Placed(seat, here), space=here)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        players = situation.state.players
        return players[seat].space - players[situation.me].space

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return follows_itself(effect, earlier)


class MovePawn(Definition):
    """Go forward or, below 0, back."""

    amounts = range(-12, 13)
    stake = "spaces"
    ruling = "variant.ruling.move"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        _move(scene, seat, n)

    def sure_space(self, effect: FullEffect, space: int, book: Rulebook) -> int | None:
        if effect.who == "them":
            return space
        if effect.who == "me" and effect.per is None:
            return (space + effect.n) % len(book.board)
        return None

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        return _spaces_gained(situation, seat, n)

    def text_name(self, effect: Effect) -> str:
        return "forward" if effect.n > 0 else "back"

    def picture(self, effect: Effect) -> str:
        return "icons/previous" if effect.n < 0 else "icons/next"

    def amount_warning(self, effect: Effect, book: Rulebook) -> str | None:
        if effect.n and effect.n % len(book.board) == 0:
            return "variant.odd.full_circle"
        return super().amount_warning(effect, book)


class Go(Definition):
    """Go straight to a player, or to the next space of some kind."""

    takes_place = True
    stake = "spaces"
    ruling = "variant.ruling.move"
    drawing = "icons/skip"

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        _move(scene, seat, steps_to(scene.state, effect, seat, scene.me, scene.them) or 0)

    def sure_space(self, effect: FullEffect, space: int, book: Rulebook) -> int | None:
        if effect.who == "them":
            return space
        place = effect.place
        if effect.who != "me" or place is None or not place.asks_only_for_a_room:
            return None
        lap = len(book.board)
        ends = [(space + steps) % lap for steps in _steps_to_try(effect, lap)]
        return next((end for end in ends if place.may_hold_in(book.board[end])), space)

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        steps = steps_to(situation.state, effect, seat, situation.me, situation.them)
        return _spaces_gained(situation, seat, steps or 0)


class ChangeSteps(Definition):
    """Make the move that has been rolled longer or, below 0, shorter."""

    amounts: range | None = range(-12, 13)
    affects = "me"
    stake = "spaces"
    drawing = "icons/plus"

    def can_happen(self, when: When) -> bool:
        return when in ("roll", "drawn")

    def changed(self, steps: int, n: int) -> int:
        length = max(0, abs(steps) + n)
        return -length if steps < 0 else length

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        steps = self.changed(scene.steps, n)
        if scene.steps not in (0, steps):
            scene.steps = steps
            scene.changes.append(StepsChanged(scene.state.turn, steps))

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        steps = situation.state.progress.steps
        gain = self.changed(steps, n) - steps if steps else 0
        return gain if situation.me == situation.state.turn else -gain

    def text_name(self, effect: Effect) -> str:
        if self.amounts is None:
            return effect.do
        return "longer" if effect.n > 0 else "shorter"


class TurnBack(ChangeSteps):
    """Make the move go the other way."""

    amounts = None
    is_the_movers = True
    drawing = "icons/previous"

    def changed(self, steps: int, n: int) -> int:
        return -steps


class Stop(ChangeSteps):
    """Call off the accusation that has been made, or else the rest of the move."""

    amounts = None
    text_name_in_accusation = "call_off"
    drawing = "icons/pause"

    def can_happen(self, when: When) -> bool:
        return when in ("roll", "pass", "pass_back", "accuse", "drawn")

    def changed(self, steps: int, n: int) -> int:
        return 0

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        settle = next((task for task in scene.tasks if isinstance(task, Settle)), None)
        if settle is None:
            super().apply(scene, effect, n, seat)
        else:
            scene.tasks.remove(settle)
            scene.changes.append(AccusationDropped(settle.seat))

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        """To be let off an accusation is worth an egg to the accused."""
        for task in situation.state.progress.tasks:
            if isinstance(task, Settle):
                return situation.egg_worth if task.seat == situation.me else 0
        return super().worth(situation, effect, n, seat)


def steps_to(state: State, effect: FullEffect, seat: Seat, me: Seat, them: Seat | None) -> int | None:
    """From a pawn to the space that an effect's `to` names. None if there is no such space."""
    lap = len(state.settings.board)
    start = state.players[seat].space
    for steps in _steps_to_try(effect, lap):
        end = (start + steps) % lap
        if effect.place is None:
            host = them if effect.to == "them" and them is not None else me
            is_there = end == state.players[host].space
        else:
            is_there = effect.place.may_hold(state.change(seat, space=end), seat, seat)
        if is_there:
            return steps
    return None


def _steps_to_try(effect: FullEffect, lap: int) -> list[int]:
    """The pawn's own space comes last. Of two that are as near, the one ahead comes first."""
    forward = list(range(1, lap))
    back = [-steps for steps in forward]
    ways = {"forward": forward, "back": back, "nearest": sorted(forward + back, key=abs)}
    return [*ways[effect.way], 0]


def _move(scene: Scene, seat: Seat, steps: int) -> None:
    if steps:
        space = (scene.state.players[seat].space + steps) % len(scene.book.board)
        scene.change(Placed(seat, space, steps), space=space)


def _spaces_gained(situation: Situation, seat: Seat, steps: int) -> int:
    """To be moved over the Front Hall is to lose its egg."""
    start = situation.state.players[seat].space
    return (start + steps) % len(situation.book.board) - start
