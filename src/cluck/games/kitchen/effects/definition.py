"""What is known of every kind of effect: its limits, what it does, its worth to a bot, and how it is told."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from cluck.engine.rules import Seat

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import Effect, FullEffect
    from cluck.games.kitchen.parts import When
    from cluck.games.kitchen.rulebook import Rulebook
    from cluck.games.kitchen.scene import Scene
    from cluck.games.kitchen.state import State

Stake = Literal["eggs", "spaces", "turns", "card", "tokens", "game"]


class Situation(NamedTuple):
    """What a bot knows as it weighs an effect."""

    state: State
    """As its seat sees it."""
    me: Seat
    them: Seat | None
    wants_chicken: bool | None
    """The card that it would rather hold. None if it does not mind."""

    @property
    def book(self) -> Rulebook:
        return self.state.settings.rulebook

    @property
    def egg_worth(self) -> int:
        """An egg is worth a lap."""
        return len(self.book.board)


class Definition:
    # Its limits

    amounts: range | None = None
    """What its `n` may be. None if it takes no amount."""
    affects: Literal["me", "either", "both"] = "either"
    """`me` takes no `who`. `either` happens to whom `who` names. `both` is between me and another player."""
    first_only = False
    """Whether, of a group, it happens only to the first."""
    takes_token = False
    takes_place = False
    needs_another_space = False
    """Whether a player on my own space cannot be picked for it."""
    comes_last = False
    """Whether it only sets something off, which happens once the rule is done."""

    def can_happen(self, when: When) -> bool:
        return True

    # What it does

    stake: Stake
    """What it gains, loses or changes."""
    calls_on_chance = False
    """Whether all that it does is to have a card drawn or the dice rolled."""

    def apply(self, scene: Scene, effect: FullEffect, n: int, seat: Seat) -> None:
        """`seat` is the player to whom it happens or, where it affects both, the other player."""
        raise NotImplementedError

    def apply_to_all(self, scene: Scene, effect: FullEffect, n: int, seats: list[Seat]) -> None:
        for seat in seats[:1] if self.first_only else seats:
            self.apply(scene, effect, n, seat)

    def sure_space(self, effect: FullEffect, space: int, book: Rulebook) -> int | None:
        """Where it leaves my pawn, if that is known before the game."""
        return None if self.stake == "spaces" else space

    # Its worth to a bot

    def worth(self, situation: Situation, effect: FullEffect, n: int, seat: Seat) -> int:
        """In spaces: to `seat` or, where it affects both, to me. Published figures rest on this."""
        return 0

    def sure_gain(self, effect: Effect) -> int:
        """Above 0 if it is good for the player in any position, and below 0 if it is bad in any."""
        return 0

    # How it is told

    ruling: str | None = None
    """The key of the small print that the rules get when a variant has this effect."""
    printed_ruling: str | None = None
    """The key to use instead, while the Front Hall has its printed name and gives eggs."""
    only_moves_eggs = False
    """Whether it needs somebody to have eggs already."""
    is_the_movers = False
    """Whether it is the player whose turn it is who does it, whoever meets the rule."""
    text_name_in_accusation: str | None = None
    """What its sentences are called while an accusation waits, if they differ."""
    drawing: str | None = None
    """None for the icon of its own name."""

    def text_name(self, effect: Effect) -> str:
        """What its sentences are called in the catalogues."""
        return effect.do

    def picture(self, effect: Effect) -> str:
        return self.drawing or f"icons/{effect.do}"

    def button_picture(self, effect: Effect) -> str:
        """For the button by which a player uses a rule."""
        return self.picture(effect)

    def amount_warning(self, effect: Effect, book: Rulebook) -> str | None:
        """The key of a warning, if its amount makes it do nothing."""
        return "variant.odd.nought" if effect.is_nought else None

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        """Whether the effects before it make it pointless."""
        return False


def follows_itself(effect: Effect, earlier: Sequence[Effect]) -> bool:
    return bool(earlier) and earlier[-1] == effect
