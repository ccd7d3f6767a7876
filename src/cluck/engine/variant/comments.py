"""Saving a variant that came from a file: that file is changed as little as can be, and keeps every comment.

tomlkit makes the changes, and keeps the comments of all that it leaves in place. Any others are put back
before the next line that is still there.
"""

import re
from collections import Counter, defaultdict
from collections.abc import MutableMapping, MutableSequence, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import tomli
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Table

from cluck.engine.errors import quote
from cluck.engine.input.nesting import TOML_TOKEN
from cluck.engine.rules import JsonObject
from cluck.engine.variant.file import parse_variant
from cluck.engine.variant.writer import inline, write_variant

LONG_STRING = 500
"""A string this long is a picture."""
LONGEST_LIST = 200
"""No variant has a longer one, so it is not worth comparing."""

_HEADING = re.compile(r"\s*\[[^\[\],]+\]\s*(#.*)?")


class _Comment(NamedTuple):
    line: int
    text: str


def source_to_keep(text: str) -> str:
    """What `rewrite` needs of a file. That is nothing, unless it has comments."""
    if not _comments(text):
        return ""
    return TOML_TOKEN.sub(_without_picture, text)


def source_with(comments: Sequence[str], game: str) -> str:
    """For a file of another kind: a source that has its comments at the top."""
    if not comments:
        return ""
    lines = [f"# {quote(comment.lstrip('# '), 1000)}" for comment in comments]
    return "\n".join([*lines, write_variant({"game": game})])


def _without_picture(token: re.Match[str]) -> str:
    return '""' if token.lastgroup == "string" and len(token[0]) > LONG_STRING else token[0]


def rewrite(source: str, variant: JsonObject) -> str:
    """Raises `BadKey` if the source is not TOML.

    >>> source = 'format = 1\\ngame = "kitchen"\\ndice = [4] # Slow\\n'
    >>> print(rewrite(source, {"game": "kitchen", "dice": [8]}))
    format = 1
    game = "kitchen"
    dice = [8] # Slow
    <BLANKLINE>
    """
    afresh = write_variant(variant)
    wanted = tomli.loads(afresh)
    present = parse_variant(source.encode())
    if present == wanted:
        return source
    lines = source.split("\n")
    # tomlkit would add a table's new keys below these, which it takes for the end of the table before.
    lifted = _comments_above_headings(lines, _comments(source))
    lifted_lines = {comment.line for comment in lifted}
    rest = "\n".join(line for number, line in enumerate(lines) if number not in lifted_lines)
    changed = _changed_in_place(rest, wanted, tomlkit.parse(afresh)) or afresh

    survivors = Counter(comment.text for comment in _comments(changed))
    dropped = []
    for comment in _comments(source):
        if comment.line not in lifted_lines and survivors[comment.text]:
            survivors[comment.text] -= 1
        else:
            dropped.append(comment)
    return _put_back(dropped, lines, changed)


def _comments(text: str) -> list[_Comment]:
    comments = []
    line = 0
    for token in TOML_TOKEN.finditer(text):
        if token.lastgroup == "comment":
            comments.append(_Comment(line, token[0].rstrip()))
        line += token[0].count("\n")
    return comments


def _comments_above_headings(lines: list[str], comments: list[_Comment]) -> list[_Comment]:
    above = []
    heads = {number for number, line in enumerate(lines) if _HEADING.fullmatch(line)}
    for comment in reversed(comments):
        if comment.line + 1 in heads and lines[comment.line].strip() == comment.text:
            above.append(comment)
            heads.add(comment.line)
    return above


def _put_back(comments: list[_Comment], old_lines: list[str], text: str) -> str:
    """Each goes above the first line, from its own on, that can be told again in the text."""
    lines = text.removesuffix("\n").split("\n")
    counts = Counter(lines)
    places = {line: number for number, line in enumerate(lines) if counts[line] == 1 and line.strip()}
    comment_on = dict(comments)
    above: defaultdict[int, list[str]] = defaultdict(list)
    waiting = []
    for number, line in enumerate(old_lines):
        if number in comment_on:
            waiting.append(comment_on[number])
        if line in places:
            above[places[line]] += waiting
            waiting = []
    whole = []
    for number, line in enumerate(lines):
        whole += [*above[number], line]
    return "\n".join([*whole, *waiting]) + "\n"


# The changes. `wanted` is plain data, and `laid_out` is the same as the writer would lay it out.


def _changed_in_place(text: str, wanted: JsonObject, laid_out: tomlkit.TOMLDocument) -> str | None:
    """None where tomlkit cannot do it, as with some mixes of dotted keys and headings."""
    try:
        document = tomlkit.parse(text)
        _update_table(document, wanted, laid_out)
        changed = document.as_string()
        return changed if tomli.loads(changed) == wanted else None
    except (TOMLKitError, ValueError):
        return None


def _update_table(table: MutableMapping[str, Any], wanted: JsonObject, laid_out: Any) -> None:
    for key in [key for key in table if key not in wanted]:
        del table[key]
    for key, value in wanted.items():
        if key in table and _update(table[key], value, laid_out[key]):
            continue
        fits_under_a_heading = isinstance(laid_out[key], Table | Array) and not isinstance(table, InlineTable)
        table[key] = laid_out[key] if fits_under_a_heading else inline(value)


def _update(present: Any, wanted: object, laid_out: Any) -> bool:
    """Whether it now says what is wanted. If not, it must be replaced."""
    if present == wanted:
        return True
    if isinstance(present, MutableMapping) and isinstance(wanted, dict) and wanted:
        _update_table(present, wanted, laid_out)
        return True
    if isinstance(present, Array | AoT) and isinstance(wanted, list) and 0 < len(present) <= LONGEST_LIST:
        _update_list(present, wanted, laid_out)
        return bool(wanted)
    return False


def _update_list(items: Array | AoT, wanted: list[Any], laid_out: MutableSequence[Any]) -> None:
    """An item that stays keeps its comment, wherever others come and go."""
    present = list(map(_spelled, items.unwrap()))
    matcher = SequenceMatcher(a=present, b=list(map(_spelled, wanted)), autojunk=False)
    for _, start, end, wanted_start, wanted_end in reversed(matcher.get_opcodes()):
        paired = min(end - start, wanted_end - wanted_start)
        for index in reversed(range(start + paired, end)):
            del items[index]
        for offset, source in enumerate(range(wanted_start, wanted_end)):
            value = wanted[source]
            new: Any = value if isinstance(items, AoT) else inline(value)
            if offset >= paired:
                items.insert(start + offset, new)
            elif not _update(items[start + offset], value, laid_out[source]):
                items[start + offset] = new


def _spelled(value: object) -> str:
    """The same for equal values, whatever the order of their keys."""
    return inline(value).as_string()
