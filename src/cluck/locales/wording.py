"""Sentences put together from a catalogue's texts and from names that users chose."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from cluck.locales import catalogue, text

_FIRST_LETTER = re.compile(r"^[¿¡]?\w")
_TURNING = frozenset(("R", "AL", "AN", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"))


@dataclass(frozen=True)
class Wording:
    """
    >>> say = Wording("en")
    >>> say.sentence(say("variant.move.add", what=say("variant.counter.egg.some", count=2)))
    'Add two eggs.'
    """

    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        """A text with a `count` may also have it as a word, in `{number}`."""
        if isinstance(count := values.get("count"), int):
            values["number"] = self.number(count)
        return text(self.language, key, **values)

    def has(self, key: str) -> bool:
        return key in catalogue(self.language)

    def number(self, count: int) -> str:
        """From two up, since "one" has a gender."""
        words = text(self.language, "variant.numbers").split()
        return words[count - 2] if 2 <= count < len(words) + 2 else str(count)

    def quoted(self, name: str) -> str:
        """A name's gender and number are unknown, so a sentence quotes it, beside a noun of its own."""
        # A name written from right to left must not turn the sentence round it.
        turning = any(unicodedata.bidirectional(each) in _TURNING for each in name)
        return self("variant.quoted", name=f"\u2068{name}\u2069" if turning else name)

    def names(self, names: Iterable[str]) -> str:
        """With no "and", whose spelling may depend on the word after it."""
        return ", ".join(map(self.quoted, dict.fromkeys(names)))

    def one_of(self, names: Iterable[str]) -> str:
        *most, last = [self.quoted(name) for name in dict.fromkeys(names)] or [""]
        return self("variant.or", most=", ".join(most), last=last) if most else last

    def listed(self, parts: Iterable[str]) -> str:
        *most, last = parts
        return self("variant.and", most=", ".join(most), last=last) if most else last

    def sentence(self, clause: str) -> str:
        return f"{capitalised(clause)}."


def capitalised(words: str) -> str:
    return _FIRST_LETTER.sub(lambda letter: letter[0].upper(), words)


def paragraph(*sentences: str) -> str:
    return " ".join(capitalised(each) for each in sentences if each)
