"""The words for a counter, in one language.

A printed counter has its own, such as "two eggs". Nothing is known of the grammar of a name that a variant
gives, so that is quoted, beside the word "token".
"""

from collections.abc import Mapping
from typing import Literal

from cluck.games.chicken.cards import Counter
from cluck.games.chicken.parts.moves import CounterId
from cluck.locales.wording import Wording


class CounterWords:
    def __init__(self, counters: Mapping[CounterId, Counter], say: Wording) -> None:
        self.counters = counters
        self.say = say

    def is_renamed(self, id: CounterId) -> bool:
        return bool(self.counters[id].name)

    def name(self, id: CounterId) -> str:
        return self.counters[id].name or self.say(f"counter.{id}")

    def amount(self, id: CounterId, n: int | Literal["all"]) -> str:
        """Such as "two eggs", or "all the free eggs"."""
        if n == "all":
            return self._phrase(id, "all")
        return self._phrase(id, "some", count=n)

    def plural(self, id: CounterId) -> str:
        return self._phrase(id, "many")

    def condition(self, id: CounterId) -> str:
        """Such as "there is a free egg"."""
        return self._phrase(id, "if")

    def one_leaves(self, id: CounterId) -> str:
        """Such as "take it away", after the condition has named it."""
        return self._phrase(id, "leaves")

    def worth(self, id: CounterId) -> str:
        """A sentence on what each one adds to the count."""
        worth = self.counters[id].worth
        each = self._phrase(id, "each")
        if worth:
            return self.say("variant.worth.some", each=each, count=worth)
        return self.say("variant.worth.none", each=each)

    def _phrase(self, id: CounterId, form: str, **values: object) -> str:
        name = self.counters[id].name
        if name:
            return self.say(f"variant.token.{form}", name=self.say.quoted(name), **values)
        return self.say(f"variant.counter.{id}.{form}", **values)
