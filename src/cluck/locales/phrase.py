"""Something to say, before it is known who will read it."""

from cluck.locales import text


class Phrase:
    """A text's key with its values, which may be phrases too. As a string, it is in English.

    >>> line = Phrase("fault.at_line", line=3, cause=Phrase("fault.blank"))
    >>> str(line), in_language(line, "de")
    ('line 3: it is blank', 'Zeile 3: Hier steht nichts')
    """

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return in_language(self, "en")


def in_language(words: object, language: str) -> str:
    """Anything but a phrase is the same in every language."""
    if not isinstance(words, Phrase):
        return str(words)
    values = dict(words.values)
    for name, value in values.items():
        if isinstance(value, Phrase):
            values[name] = in_language(value, language)
    return text(language, words.key, **values)
