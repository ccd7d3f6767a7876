"""Something to say, before it is known who will read it."""

from cluck.locales import text


class Phrase:
    """A text's key with its values, which may be phrases too. As a string, it is in English.

    >>> line = Phrase("fault.at_line", line=3, cause=Phrase("fault.blank"))
    >>> str(line), told(line, "de")
    ('line 3: it is blank', 'Zeile 3: Hier steht nichts')
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return told(self, "en")


def told(words: object, language: str) -> str:
    """Anything but a phrase is the same in every language."""
    if not isinstance(words, Phrase):
        return str(words)
    values = {
        name: told(value, language) if isinstance(value, Phrase) else value
        for name, value in words.values.items()
    }
    return text(language, words.key, **values)
