"""The words for a counter, in one language.

A printed counter has its own, such as "two eggs". Nothing is known of the grammar of a name that a variant
gives, so that is quoted, among words that need no gender.
"""

from collections.abc import Mapping
from typing import Literal

from cluck.engine.variant.bounds import Bounds
from cluck.games.chicken.cards import Counter
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.parts.rule import Case
from cluck.locales.wording import Wording, paragraph


class CounterWords:
    def __init__(self, counters: Mapping[CounterId, Counter], say: Wording) -> None:
        self.counters = counters
        self.say = say

    def __contains__(self, id: object) -> bool:
        return id in self.counters

    def is_renamed(self, id: CounterId) -> bool:
        return bool(self.counters[id].name)

    def waits(self, id: CounterId | None) -> bool:
        """Whether its things are only there to be remembered. A hen does not wait: she sits."""
        if id is None or id == "hen":
            return False
        return not self.counters[id].worth and not self.counters[id].raises_target

    def needs_the_yard(self, case: Case) -> bool:
        """Whether its words may speak of the yard. "If a hen is sitting, add an egg" does without."""
        only = case.condition.only_counter
        has_own_words = only is not None and only in self and not self.is_renamed(only)
        looks_in_it = any(name in self for name in case.condition.tests) and not has_own_words
        return looks_in_it or any(move.supplied and self.waits(move.to) for move in case.moves)

    def name(self, id: CounterId) -> str:
        return self.counters[id].name or self.say(f"counter.{id}")

    def amount(self, id: CounterId, n: int | Literal["all"]) -> str:
        """Such as "two eggs", or "all the free eggs"."""
        if n == "all":
            return self.phrase(id, "all")
        return self.phrase(id, "some", count=n)

    def held(self, id: CounterId, n: int) -> str:
        """The same, as the yard holds them: "two free eggs", since one under a hen is an egg too."""
        has_own_form = self.say.has(f"variant.counter.{id}.held")
        return self.phrase(id, "held" if has_own_form else "some", count=n)

    def so_often(self, id: CounterId, bounds: Bounds) -> str:
        """For a name, which has no plural: "“Cloud” is in the yard at least two times"."""
        times = bounds.words(self.say, lambda n: self.say("variant.named.times", count=n))
        return self.phrase(id, "if_so_often", times=times)

    def one_held(self, id: CounterId) -> str:
        """It must not be read as just one."""
        return self.say.quoted(self.name(id)) if self.is_renamed(id) else self.held(id, 1)

    def phrase(self, id: CounterId, form: str, **values: object) -> str:
        """Other forms are `many` ("eggs"), `if` ("there is a free egg"), `none`, `each` and `leaves`."""
        name = self.counters[id].name
        if name:
            return self.say(f"variant.named.{form}", name=self.say.quoted(name), **values)
        return self.say(f"variant.counter.{id}.{form}", **values)

    def worth(self, id: CounterId) -> str:
        """What each one does to the count, and to the target."""
        counter = self.counters[id]
        each = self.phrase(id, "each")
        sentences = []
        if counter.worth:
            key = "variant.worth.some" if counter.worth > 0 else "variant.worth.minus"
            sentences.append(self.say(key, each=each, count=abs(counter.worth)))
        if counter.raises_target:
            (change,) = self.changes(0, counter.raises_target)
            sentences.append(self.say("variant.worth.target", each=each, change=change))
        key = "variant.worth.waits" if self.waits(id) else "variant.worth.none"
        return paragraph(*sentences) or paragraph(self.say(key, each=each))

    def changes(self, gain: int, rise: int) -> list[str]:
        """Such as "count two less". The count goes up by `gain`, and the target by `rise`."""
        changes = []
        if gain:
            key = "variant.count.more" if gain > 0 else "variant.count.less"
            changes.append(self.say(key, count=abs(gain)))
        if rise:
            key = "variant.target.more" if rise > 0 else "variant.target.less"
            changes.append(self.say(key, count=abs(rise)))
        return changes

    def change_for_each(self, gain: int, rise: int) -> str:
        each = [self.say("variant.count.each", change=change) for change in self.changes(gain, rise)]
        return self.say.listed(each)
