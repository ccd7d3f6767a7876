"""Sentences put together from a catalogue's texts and from names that users chose."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from cluck.locales import catalogue, text

_FIRST_LETTER = re.compile(r"^[¿¡]?\w")
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"))
"""The bidirectional classes that can change the direction of the text around them."""


@dataclass(frozen=True)
class Wording:
    """The texts of one language. Call it with a key.

    >>> say = Wording("en")
    >>> say.sentence(say.listed([say.number(2), say.quoted("Ann")]))
    'Two and “Ann”.'
    """

    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        """A text with a `count` may also have it as a word, in `{number}`."""
        count = values.get("count")
        if isinstance(count, int):
            values["number"] = self.number(count)
        return text(self.language, key, **values)

    def has(self, key: str) -> bool:
        return key in catalogue(self.language)

    def number(self, count: int) -> str:
        """A small number as a word. The words start at two, since "one" has a gender."""
        words = text(self.language, "variant.numbers").split()
        word_for = dict(enumerate(words, start=2))
        return word_for.get(count, str(count))

    def quoted(self, name: str) -> str:
        """A name's gender and number are unknown, so a sentence quotes it, beside a noun of its own."""
        # A name written from right to left must not turn the sentence round it.
        if any(unicodedata.bidirectional(character) in _RIGHT_TO_LEFT for character in name):
            name = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
        return self("variant.quoted", name=name)

    def names(self, names: Iterable[str]) -> str:
        """With no "and", whose spelling may depend on the word after it."""
        return ", ".join(self._each_quoted_once(names))

    def one_of(self, names: Iterable[str]) -> str:
        return self._joined("variant.or", self._each_quoted_once(names))

    def either(self, parts: Iterable[str]) -> str:
        return self._joined("variant.or", list(parts))

    def listed(self, parts: Iterable[str]) -> str:
        return self._joined("variant.and", list(parts))

    def sentence(self, clause: str) -> str:
        return f"{capitalised(clause)}."

    def _each_quoted_once(self, names: Iterable[str]) -> list[str]:
        return [self.quoted(name) for name in dict.fromkeys(names)]

    def _joined(self, key: str, parts: list[str]) -> str:
        """Such as "A, B and C"."""
        if len(parts) < 2:
            return "".join(parts)
        return self(key, most=", ".join(parts[:-1]), last=parts[-1])


def capitalised(words: str) -> str:
    return _FIRST_LETTER.sub(lambda letter: letter[0].upper(), words)


def paragraph(*sentences: str) -> str:
    return " ".join(capitalised(each) for each in sentences if each)
