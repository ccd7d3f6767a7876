"""A variant as people type it: TOML 1.1. A slip is refused with its line, and how to mend it."""

import re
from typing import NamedTuple

import tomli

from cluck.engine.errors import quote
from cluck.engine.input.nesting import TOML_TOKEN, toml_too_deep
from cluck.engine.input.plain_data import BadKey
from cluck.engine.input.text import decode
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES, MOST_BYTES_WITH_PICTURES, TOO_LARGE, is_too_large
from cluck.locales.phrase import Phrase

LONGEST_LINE = 1000
"""How much of a line is searched for a slip."""

_CODE_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)|```[ \t]*+$", re.MULTILINE)
_GAME_KEY = re.compile(r"""^[ \t]*+["']?game["']?[ \t]*+=""", re.MULTILINE)
_CURLY_CLOSING_QUOTE = re.compile(r"""[=\[,]\s*+(?:"[^"]*|'[^']*)[“”‘’«»″]\s*+(?:[,\]}#]|$)""")
_CLOSING_BRACKETS = {"[": "]", "{": "}"}


class _Sign(NamedTuple):
    """What gives a slip away: how tomli's message begins, and how the line goes on from where it stopped."""

    slip: str
    message: str = ""
    rest: str = ""


_WRONG_CHARACTERS = (
    _Sign("curly_quote", rest="[“”„‘’‚«»″]"),
    _Sign("dash", "Invalid value", "[‐-―−－]"),
    _Sign("special_space", rest=r"[^\S \t]|[\u200b-\u200f\u2060\ufeff]"),
)
_WRONG_WRITING = (
    _Sign("twice", "Cannot|Duplicate"),
    _Sign("backslash", "Unescaped|Invalid hex|Escaped"),
    _Sign("comment", "Invalid statement|Expected newline", r"//|;|/\*"),
    _Sign("colon", "Expected '='", ":"),
    _Sign("id", "Expected ']", r"\w"),
    _Sign("id", "Expected '='", r"\w[\w. ]*="),
    _Sign("id", "Invalid statement|Invalid initial", r"\w[\w. ]*[=\]]"),
    _Sign("no_equals", "Expected '='|Invalid statement"),
    _Sign("no_value", "Invalid value", r"[#}]|$"),
    _Sign("extra_comma", "Invalid value|Invalid initial|Expected newline", ","),
    _Sign("true_or_false", "Invalid value", r"(?i:true|false|yes|no)\s*(?:[,\]}#]|$)"),
    _Sign("bare_word", "Invalid value", r"[^\s\d+=.\]-]"),
    _Sign("no_comma", "Unclosed"),
    _Sign("extra_text", "Expected newline"),
)


def parse_variant(data: bytes) -> JsonObject:
    """The object in a variant file. Whether it can be played is for its game's rulebook to say."""
    text = text_of(data)
    if toml_too_deep(text):
        raise BadKey("", Phrase("fault.too_deep"))
    try:
        variant = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        at, slip = _find_slip(text, error)
        raise _refusal(text, at, slip) from None
    except ValueError:  # Python reads no number of thousands of digits.
        raise BadKey("", Phrase("fault.long_number")) from None
    if "game" not in variant:
        misplaced = _GAME_KEY.search(text)
        if misplaced:
            raise _refusal(text, misplaced.start(), "game_under_heading")
    return variant


def text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES_WITH_PICTURES:
        raise BadKey("", TOO_LARGE)
    try:
        text = decode(data)
    except UnicodeError:
        raise BadKey("", Phrase("fault.not_text")) from None
    # Pictures are told apart only in UTF-8, in which a text may be longer than its file.
    if len(data) > MOST_BYTES and is_too_large(text.encode()):
        raise BadKey("", TOO_LARGE)
    if text.startswith(r"{\rtf"):
        raise BadKey("", Phrase("fault.rich_text"))
    return re.sub(r"\r\n?", "\n", text)


def _refusal(text: str, at: int, slip: str) -> BadKey:
    line = quote(_line_at(text, at), 100)
    cause = Phrase("fault.shown_line", cause=Phrase(f"fault.slip.{slip}"), text=line)
    line_number = text.count("\n", 0, at) + 1
    return BadKey("", Phrase("fault.at_line", line=line_number, cause=cause))


def _line_at(text: str, at: int) -> str:
    start = text.rfind("\n", 0, at) + 1
    return text[start:].partition("\n")[0].strip()[:LONGEST_LINE]


def _find_slip(text: str, error: tomli.TOMLDecodeError) -> tuple[int, str]:
    """Its place and its name. The parser may have read on for many lines before it noticed."""
    fence = _CODE_FENCE.search(text)
    if fence:
        return fence.start(), "code_fence"
    open_quote = _unclosed_quote(text, error.pos)
    at = error.pos if open_quote is None else open_quote
    if _CURLY_CLOSING_QUOTE.search(_line_at(text, at)):
        return at, "curly_quote"
    if open_quote is not None:
        return at, "unclosed_quote"
    slip = _first_sign(_WRONG_CHARACTERS, error)
    if slip:
        return at, slip
    open_bracket = _unclosed_bracket(text, at)
    if open_bracket is not None:
        return open_bracket, "unclosed_square" if text[open_bracket] == "[" else "unclosed_brace"
    return at, _first_sign(_WRONG_WRITING, error) or "other"


def _first_sign(signs: tuple[_Sign, ...], error: tomli.TOMLDecodeError) -> str | None:
    rest = error.doc[error.pos :].partition("\n")[0][:LONGEST_LINE]
    for sign in signs:
        if re.match(sign.message, error.msg) and re.match(sign.rest, rest):
            return sign.slip
    return None


def _unclosed_quote(text: str, before: int) -> int | None:
    if text.endswith(('"', "'"), 0, before):
        # The string may have ended on the next one's opening quote. The line's last quote is then left over.
        before += len(text[before:].partition("\n")[0])
    for token in TOML_TOKEN.finditer(text):
        if token.lastgroup == "unclosed_string" and token.start() < before:
            return token.start()
    return None


def _unclosed_bracket(text: str, before: int) -> int | None:
    opened: list[int] = []
    for token in TOML_TOKEN.finditer(text):
        if token.lastgroup == "opening":
            opened.append(token.start())
        elif token.lastgroup == "closing" and opened:
            if token[0] != _CLOSING_BRACKETS[text[opened[-1]]]:
                break
            opened.pop()
        elif token.lastgroup == "unclosed_string":
            return None  # It may hide the brackets that close these.
    return opened[-1] if opened and opened[-1] < before else None
