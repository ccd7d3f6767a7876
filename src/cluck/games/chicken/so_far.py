"""What the cards of a round have brought about so far. It follows from the pile alone."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import Yard, asks_for_count, carry_out, start_round
from cluck.games.chicken.parts.deeds import QUACK, Deed, Ritual
from cluck.games.chicken.rulebook import Rulebook

MOST_QUACKS = 2


class SoFar(Struct, frozen=True):
    yard: Yard
    latest: tuple[Deed, ...]
    """The deeds of the card on top or, before any card, of the round's start."""
    for_round_end: tuple[Deed, ...]
    words: tuple[str, ...] = ()
    """An entry for each card at which everyone had to say a word, a quack included."""
    ritual: Ritual = "none"
    """That of the card on top. Any word for everyone is said as a quack is."""
    word: str = QUACK
    overrun: bool = False
    """Whether a card lies on one that ended the round. No real pile has that."""
    yard_before: Yard = ()
    """Before the card on top."""

    @classmethod
    def of(cls, book: Rulebook, pile: Iterable[CardId] = ()) -> "SoFar":
        yard, deeds = start_round(book)
        # Whoever sits out as a round starts does so in that round, not in the next.
        later = [replace(deed, sits_out=False) for deed in deeds]
        so_far = cls(yard, deeds, tuple(deed for deed in later if deed.is_for_round_end))
        for card in pile:
            so_far = so_far.after(book, card)
        return so_far

    def after(self, book: Rulebook, card: CardId) -> "SoFar":
        yard, deeds = carry_out(book, book.at_card[card], self.yard)
        overrun = self.overrun or self.ritual == "say_count"
        if not deeds:
            return SoFar(yard, deeds, self.for_round_end, self.words, overrun=overrun, yard_before=self.yard)

        words = tuple(dict.fromkeys(deed.chorus for deed in deeds if deed.chorus is not None))
        ritual: Ritual = "quack" if words else "none"
        if asks_for_count(deeds):
            ritual = "say_count"
        return SoFar(
            yard=yard,
            latest=deeds,
            for_round_end=self.for_round_end + tuple(deed for deed in deeds if deed.is_for_round_end),
            words=self.words + words,
            ritual=ritual,
            word=words[0] if ritual == "quack" else QUACK,
            overrun=overrun,
            yard_before=self.yard,
        )

    @property
    def quacks_due(self) -> int:
        """One for the round's first card that asks for this word, and two for any later one."""
        if self.ritual != "quack":
            return 0
        return min(self.words.count(self.word), MOST_QUACKS)
