"""The two ways to say no: to a move, and to something that a person typed or saved."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal, TypeVar

Code = Literal[
    "illegal",
    "late",
    "repeated",
    "beaten",
    "malformed",
    "not_your_seat",
    "not_host",
    "no_such_seat",
    "no_such_device",
    "no_game",
    "game_under_way",
    "paused",
    "table_full",
    "locked",
    "bad_name",
    "name_taken",
    "pawn_taken",
    "bad_settings",
    "unknown_game",
    "unknown_bot",
    "too_few_players",
    "too_many_players",
    "no_hints",
    "too_soon",
    "needs_consent",
]

Name = TypeVar("Name", bound=str)


class Refusal(Exception):
    """An action that was not taken. Nothing has changed, and `code` says why."""

    def __init__(self, code: Code, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code: Code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail or self.code


class BadInput(ValueError):
    """A name, file or option that cannot be used. The message is for the person who gave it."""


def quote(text: object, longest: int = 60) -> str:
    r"""Something from a file or a socket, made short and safe to print in a message.

    >>> quote("\x1b[2Jhen\N{NO-BREAK SPACE}house" + "!" * 99, 20)
    '\\x1b[2Jhen house!!!!!!…'
    """
    shown = str(text)
    if len(shown) > longest:
        shown = shown[: longest - 1] + "…"
    return "".join(_printable(character) for character in shown)


def _printable(character: str) -> str:
    if unicodedata.category(character) == "Zs":
        return " "
    # Persian, Hindi and emoji are spelled with the two joiners.
    if character.isprintable() or character in "\u200c\u200d":
        return character
    escape_in_quotes = ascii(character)
    return escape_in_quotes[1:-1]


def full_stop(cause: object) -> str:
    """The cause with a full stop after it, unless it ends in a question."""
    return str(cause) if str(cause).endswith("?") else f"{cause}."


def either(options: Iterable[str]) -> str:
    """The options as a list in words.

    >>> either(["roll"]), either(["show", "swap:1", "pass"])
    ('roll', 'show, swap:1 or pass')
    """
    listed = list(options)
    if len(listed) < 2:
        return "".join(listed)
    *most, last = listed
    return f"{', '.join(most)} or {last}"


def pick_name(typed: str, names: Iterable[Name], kind: str) -> Name:
    """The name that was meant, whatever its case and separators.

    >>> pick_name("Dark-Blue", ["blue", "dark_blue"], "a colour")
    'dark_blue'
    """
    known = {str(name): name for name in names}
    words = typed.casefold().replace("-", " ").split()
    plain = "_".join(words)
    if plain in known:
        return known[plain]
    close = get_close_matches(quote(plain), known, n=1)
    advice = f'Did you mean "{close[0]}"?' if close else f"Choose from {', '.join(known)}."
    raise BadInput(f'"{quote(typed)}" is not {kind}. {advice}')
