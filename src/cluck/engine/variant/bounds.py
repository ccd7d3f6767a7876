"""How a rule tests a number: `{ at_least = 3 }`, `{ at_most = 2 }`, both of those, or `{ exactly = 3 }`.

A bare number is refused. It would mean "exactly" of a roll and "at least" of eggs, so it has no one meaning.
"""

from collections.abc import Callable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from cluck.engine.input.plain_data import BadKey
from cluck.locales.phrase import Phrase
from cluck.locales.wording import Wording

LARGEST = 30
Number = Annotated[int, Meta(ge=0, le=LARGEST)]


class Bounds(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """
    >>> Bounds(at_least=3).allows(4), Bounds(exactly=3).allows(4)
    (True, False)
    >>> Bounds(at_least=2, at_most=4).words(Wording("en"), lambda n: f"{n} eggs")
    'from 2 to 4 eggs'
    """

    what_to_give: ClassVar[Phrase] = Phrase("fault.kind.bounds")

    at_least: Number | None = None
    at_most: Number | None = None
    exactly: Number | None = None

    def check(self, key: str) -> None:
        """Raises `BadKey`. `key` is where it stands in its variant."""
        has_an_end = self.at_least is not None or self.at_most is not None
        if has_an_end == (self.exactly is not None):
            raise BadKey(key, Phrase("fault.give", what=self.what_to_give))
        if self.most is not None and self.least > self.most:
            raise BadKey(key, Phrase("fault.no_such_number", least=self.least, most=self.most))

    @property
    def least(self) -> int:
        """For a number that is never below zero."""
        return self.exactly or self.at_least or 0

    @property
    def most(self) -> int | None:
        """None where no number is too large."""
        return self.at_most if self.exactly is None else self.exactly

    def allows(self, number: int) -> bool:
        if self.exactly is not None:
            return number == self.exactly
        if self.at_least is not None and number < self.at_least:
            return False
        return self.at_most is None or number <= self.at_most

    def words(self, say: Wording, amount: Callable[[int], str] = str) -> str:
        """Such as "at least three eggs". `amount` words a number, and then its noun."""
        if self.most is None:
            return say("variant.bounds.at_least", amount=amount(self.least))
        if self.exactly is not None or self.at_least == self.most:
            return say("variant.bounds.exactly", amount=amount(self.most))
        if self.at_least is None:
            return say("variant.bounds.at_most", amount=amount(self.most))
        # Not every number has a word, and the two ends must be written alike.
        in_digits = amount(self.most).replace(say.number(self.most), str(self.most), 1)
        return say("variant.bounds.between", least=str(self.least), amount=in_digits)
