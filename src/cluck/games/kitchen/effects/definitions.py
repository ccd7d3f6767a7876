"""Each kind of effect, defined once: its limits, what it does, its worth to a bot, and how it is told.

Only `lab/kernel.py` knows them too, and a test holds it to these definitions.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.effects.changes import Change, Discarded, Eggs, Placed, Shown, WillMissTurn
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.kitchen.effects import Effect
    from cluck.games.kitchen.rulebook import Rulebook
    from cluck.games.kitchen.state import State
    from cluck.games.kitchen.view import PlayerView

Verb = Literal["eggs", "steal", "show", "redraw", "swap", "move", "miss_turn", "roll"]
"""The kernel and the environment number them in this order, so a new one goes last."""

Stake = Literal["eggs", "spaces", "turns", "card"]
Applied = tuple["State", tuple[Change, ...]]


class Situation(NamedTuple):
    """What a bot knows as it weighs an effect."""

    book: Rulebook
    me: PlayerView
    them: PlayerView
    wants_chicken: bool | None
    """The card that it would rather hold. None if it does not mind."""

    @property
    def egg(self) -> int:
        """An egg is worth a lap."""
        return len(self.book.board)

    def player(self, effect: Effect) -> PlayerView:
        """The one to whom an effect happens."""
        return self.them if effect.who == "them" else self.me


def _for_me(effect: Effect, gain: int) -> int:
    """What helps the other player counts against me."""
    return -gain if effect.who == "them" else gain


class Definition(ABC):
    # Its limits

    amounts: range | None = None
    """What its `n` may be. None if it takes no amount."""
    affects: Literal["me", "either", "both"] = "either"
    """`either` is whichever player its `who` names."""
    in_accusation = False
    """Whether it may be an outcome of an accusation."""
    picks_elsewhere = False
    """Whether a player on my own space cannot be picked for it."""

    def fault(
        self, effect: Effect, effects: Sequence[Effect], *, last: bool, may_roll: bool
    ) -> Phrase | None:
        """Why it cannot stand where it does among a rule's effects, if it cannot."""
        return None

    # What it does

    stake: Stake
    """What it gains, loses or changes."""
    calls_on_chance = False
    """Whether all that it does is to have a card drawn or the dice rolled."""

    @abstractmethod
    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        """The state afterwards, and what changed. `seat` is the player whom the effect's `who` names."""

    # Its worth to a bot

    @abstractmethod
    def worth(self, effect: Effect, situation: Situation) -> int:
        """What it gains me at once, in spaces. Published figures rest on this."""

    def my_eggs(self, effect: Effect, situation: Situation) -> int:
        """How many eggs it gives me or, below 0, takes from me."""
        return 0

    def benefit(self, effect: Effect) -> int:
        """Above 0 if it is good for the player in any position, and below 0 if it is bad in any."""
        return 0

    # How it is told

    ruling: str | None = None
    """The key of the small print that the rules get when a variant has this effect."""
    printed_ruling: str | None = None
    """The key to use instead, while the Front Hall has its printed name and gives eggs."""
    only_moves_eggs = False
    """Whether it needs somebody to have eggs already."""

    def word(self, effect: Effect) -> str:
        """What its sentences are called in the catalogues."""
        return effect.do

    def picture(self, effect: Effect) -> str:
        return f"icons/{effect.do}"

    def button_picture(self, effect: Effect) -> str:
        """For the button by which a player uses a rule."""
        return self.picture(effect)

    def odd_amount(self, effect: Effect, book: Rulebook) -> str | None:
        """The key of a warning, if its amount makes it do nothing."""
        return "variant.odd.nought" if effect.is_nought else None

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        """Whether the effects before it make it pointless."""
        return False


class GainEggs(Definition):
    """Gain eggs or, below 0, lose as many of them as one has."""

    amounts = range(-5, 6)
    in_accusation = True
    stake = "eggs"

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        eggs = state.players[seat].eggs
        gained = max(n, -eggs)
        if not gained:
            return state, ()
        return state.change(seat, eggs=eggs + gained), (Eggs(seat, gained),)

    def worth(self, effect: Effect, situation: Situation) -> int:
        gained = max(effect.n, -situation.player(effect).eggs)
        return _for_me(effect, gained * situation.egg)

    def my_eggs(self, effect: Effect, situation: Situation) -> int:
        return effect.n if effect.who == "me" else 0

    def benefit(self, effect: Effect) -> int:
        return effect.n

    def word(self, effect: Effect) -> str:
        return "gain" if effect.n > 0 else "lose"

    def picture(self, effect: Effect) -> str:
        return "icons/minus" if effect.n < 0 else "props/egg"

    def button_picture(self, effect: Effect) -> str:
        return "props/egg"


class Steal(Definition):
    """Take eggs from the other player, as far as they have any."""

    amounts = range(1, 6)
    affects = "both"
    in_accusation = True
    stake = "eggs"
    ruling = "variant.ruling.steal"
    only_moves_eggs = True

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        me = state.turn
        stolen = min(n, state.players[them].eggs)
        if not stolen:
            return state, ()
        state = state.change(them, eggs=state.players[them].eggs - stolen)
        state = state.change(me, eggs=state.players[me].eggs + stolen)
        return state, (Eggs(them, -stolen), Eggs(me, stolen))

    def worth(self, effect: Effect, situation: Situation) -> int:
        """Each egg counts twice: as my gain, and as their loss."""
        return 2 * self.my_eggs(effect, situation) * situation.egg

    def my_eggs(self, effect: Effect, situation: Situation) -> int:
        return min(effect.n, situation.them.eggs)

    def benefit(self, effect: Effect) -> int:
        return effect.n

    def picture(self, effect: Effect) -> str:
        return "props/hand"


class Show(Definition):
    """Show a card to the table. It stays known until it is discarded."""

    stake = "card"

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        card = state.hand(seat)
        return state.change(seat, shown=True), (Shown(seat, card, is_chicken(card)),)

    def worth(self, effect: Effect, situation: Situation) -> int:
        return 0

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return effect in earlier[-1:]


class Redraw(Definition):
    """Discard a card face down. The rules then deal a new one."""

    stake = "card"
    calls_on_chance = True

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        discards = (*state.discards, state.hand(seat))
        state = state.change(seat, card=None, shown=False)
        return replace(state, discards=discards), (Discarded(seat),)

    def worth(self, effect: Effect, situation: Situation) -> int:
        if effect.who == "them" or situation.wants_chicken is None:
            return 0
        return -1 if situation.me.chicken == situation.wants_chicken else 1


class Swap(Definition):
    """Trade places with the other player."""

    affects = "both"
    picks_elsewhere = True
    stake = "spaces"
    ruling = "variant.ruling.swap"
    printed_ruling = "rules.kitchen.swap"

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        me = state.turn
        here = state.players[me].space
        there = state.players[them].space
        state = state.change(me, space=there).change(them, space=here)
        return state, (Placed(me, there), Placed(them, here))

    def worth(self, effect: Effect, situation: Situation) -> int:
        return situation.them.space - situation.me.space

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return effect in earlier[-1:]


class Move(Definition):
    """Go forward or, below 0, back. The pawn passes nothing and lands on nothing."""

    amounts = range(-12, 13)
    stake = "spaces"
    ruling = "variant.ruling.move"

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        if not n:
            return state, ()
        space = (state.players[seat].space + n) % len(state.settings.board)
        return state.change(seat, space=space), (Placed(seat, space, n),)

    def worth(self, effect: Effect, situation: Situation) -> int:
        start = situation.player(effect).space
        end = (start + effect.n) % len(situation.book.board)
        return _for_me(effect, end - start)

    def word(self, effect: Effect) -> str:
        return "forward" if effect.n > 0 else "back"

    def picture(self, effect: Effect) -> str:
        return "icons/previous" if effect.n < 0 else "icons/next"

    def odd_amount(self, effect: Effect, book: Rulebook) -> str | None:
        if effect.n and effect.n % len(book.board) == 0:
            return "variant.odd.full_circle"
        return super().odd_amount(effect, book)


class MissTurn(Definition):
    """Miss the next turn. Missed turns do not add up."""

    in_accusation = True
    stake = "turns"
    ruling = "variant.ruling.miss_turn"

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        return state.change(seat, misses_turn=True), (WillMissTurn(seat),)

    def worth(self, effect: Effect, situation: Situation) -> int:
        return _for_me(effect, -situation.book.average_roll)

    def benefit(self, effect: Effect) -> int:
        return -1

    def picture(self, effect: Effect) -> str:
        return "icons/wait"

    def repeats(self, effect: Effect, earlier: Sequence[Effect]) -> bool:
        return effect in earlier


class RollAgain(Definition):
    """Roll the dice again, and go on from here."""

    affects = "me"
    stake = "turns"
    calls_on_chance = True

    def fault(
        self, effect: Effect, effects: Sequence[Effect], *, last: bool, may_roll: bool
    ) -> Phrase | None:
        """These make every turn end: each further roll comes nearer to a space that gives none."""
        if not may_roll:
            return Phrase("fault.roll_place")
        if not last or effect.who == "them":
            return Phrase("fault.roll_last")
        if any(each.definition.stake == "spaces" for each in effects):
            return Phrase("fault.roll_alone")
        return None

    def apply(self, state: State, n: int, seat: Seat, them: Seat) -> Applied:
        return replace(state, phase="rolling"), ()

    def worth(self, effect: Effect, situation: Situation) -> int:
        return situation.book.average_roll


DEFINITIONS: dict[Verb, Definition] = {
    "eggs": GainEggs(),
    "move": Move(),
    "roll": RollAgain(),
    "miss_turn": MissTurn(),
    "redraw": Redraw(),
    "show": Show(),
    "steal": Steal(),
    "swap": Swap(),
}
"""The commonest first, which is how the editor offers them."""
