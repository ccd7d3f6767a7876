"""Setting one number of a variant, by a key such as `cards.fox.copies` or `dice[2]`. Lists count from 1."""

import re
from copy import deepcopy
from typing import Any

import msgspec

from cluck.engine.errors import BadInput, quote
from cluck.engine.input.plain_data import BadKey, check_known
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook

MOST_STEPS = 16
_KEY = re.compile(r"\w+(?:\.\w+|\[[0-9]{1,4}\])*")
_MISSING = object()


def with_number(variant: JsonObject, book: BaseRulebook, key: str, number: int) -> JsonObject:
    """A copy. `book` is the variant's, and has what that leaves as printed. The result is not checked."""
    steps = re.findall(r"\w+", key)
    if not _KEY.fullmatch(key) or len(steps) > MOST_STEPS:
        raise BadInput(f'"{quote(key)}" is not a key. Join its parts with dots, and number a list as in [1].')
    changed = deepcopy(dict(variant))
    *way, last = steps
    if not isinstance(_find(changed, way), dict | list):
        _copy_from_rulebook(changed, book, steps)
    owner = _find(changed, way)
    if isinstance(_find(owner, [last]), dict | list | bool):
        raise BadKey(key, "this is not a number")
    if isinstance(owner, list):
        _check_step(key, owner, last)
        owner[int(last) - 1] = number
    else:
        owner[last] = number
    return changed


def _copy_from_rulebook(variant: JsonObject, book: BaseRulebook, steps: list[str]) -> None:
    """Give the variant the table or list that holds the number, and change nothing by that."""
    whole = msgspec.json.decode(msgspec.json.encode(book))
    part = whole
    for taken, step in enumerate(steps[:-1], 1):
        key = ".".join(steps[:taken])
        _check_step(key, part, step)
        part = _find(part, [step])
        if not isinstance(part, dict | list):
            raise BadKey(key, "this has no keys within it")

    # An overlay merges a table, and each thing in a table of things. What lies deeper is replaced whole.
    top = steps[0]
    if isinstance(getattr(book, top, None), dict):
        merged_levels = 2
    else:
        merged_levels = 1 if isinstance(whole[top], dict) else 0
    owner = variant
    for step in steps[:-1][:merged_levels]:
        owner = owner.setdefault(step, {})
    if len(steps) - 1 > merged_levels:
        owner[steps[merged_levels]] = _find(whole, steps[: merged_levels + 1])


def _check_step(key: str, part: Any, step: str) -> None:
    if isinstance(part, dict):
        check_known(key, step, part, "known here")
    elif _find(part, [step]) is _MISSING:
        raise BadKey(key, f"this list has {len(part)} entries, which count from 1")


def _find(data: Any, steps: list[str]) -> Any:
    for step in steps:
        if isinstance(data, dict):
            data = data.get(step, _MISSING)
        elif isinstance(data, list) and step.isdecimal() and len(step) < 5 and 1 <= int(step) <= len(data):
            data = data[int(step) - 1]
        else:
            return _MISSING
    return data
