"""Laying a variant over the printed game, and finding the shortest variant that gives a rulebook.

A variant replaces each key that it gives. A table, and each thing in a table of things, gets just the keys
that are given, and keeps its others. Whatever lies deeper, such as a list or a rule, is replaced whole.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import without_pictures
from cluck.engine.rules import JsonObject
from cluck.engine.variant import FORMAT, FORMAT_WITH_PICTURES, BaseRulebook, Thing
from cluck.engine.variant.pictures import read_picture
from cluck.locales.phrase import Phrase

ID = re.compile(r"[a-z0-9_]{1,24}")


def overlay(base: JsonObject, variant: JsonObject, things: Mapping[str, int]) -> JsonObject:
    """`base` with what the variant says. `things` names the tables of things, each with its most entries."""
    _check_heading(base, variant)
    whole = dict(base)
    for key, given in without_pictures(variant).items():
        whole[key] = _merged(base.get(key), given)
    # The formats differ only in the pictures, which no rulebook has.
    if whole.get("format") == FORMAT_WITH_PICTURES:
        whole["format"] = FORMAT
    for table, most in things.items():
        # Anything but a table is left for the rulebook's own check to refuse.
        if not isinstance(variant.get(table), dict):
            continue
        if len(whole[table]) > most:
            raise BadKey(table, Phrase("fault.too_many", size=len(whole[table]), most=most))
        whole[table] = _merged_things(table, base[table], variant[table])
    return whole


def _check_heading(base: JsonObject, variant: JsonObject) -> None:
    format = variant.get("format")
    if type(format) is int and format > FORMAT_WITH_PICTURES:
        raise BadKey("format", Phrase("fault.newer", format=quote(format)))
    game = variant.get("game", base["game"])
    if game != base["game"]:
        raise BadKey("game", Phrase("fault.other_game", given=quote(game), game=base["game"]))


def _merged(base: object, given: object) -> Any:
    if isinstance(base, dict) and isinstance(given, dict):
        return base | given
    return given


def _merged_things(table: str, known: JsonObject, given: JsonObject) -> JsonObject:
    """New things come last, in the order of their ids, so that the order of a file's keys changes nothing."""
    things = {id: _merged(thing, given.get(id, {})) for id, thing in known.items()}
    for id in sorted(given.keys() - known):
        if not ID.fullmatch(id):
            raise BadKey(f"{table}.{quote(id)}", Phrase("fault.id"))
        things[id] = _merged({"name": id}, given[id])
        # Only a printed thing has a name in the texts to fall back on.
        if isinstance(things[id], dict) and things[id]["name"] == "":
            things[id]["name"] = id
    for id, thing in things.items():
        if isinstance(thing, dict) and isinstance(thing.get("picture"), str):
            thing["picture"] = read_picture(f"{table}.{id}.picture", thing["picture"], table)
    return things


def shortest_variant(book: BaseRulebook, base: BaseRulebook) -> JsonObject:
    """What `overlay` must lay over `base` to give `book`, as a person would write it."""
    variant: JsonObject = {}
    for field in _fields_of(type(book)):
        value = getattr(book, field.name)
        printed = getattr(base, field.name)
        if value == printed:
            continue
        if isinstance(value, dict):
            variant[field.encode_name] = _changed_things(value, printed)
        elif isinstance(value, Struct):
            variant[field.encode_name] = _changed_keys(value, printed)
        else:
            variant[field.encode_name] = _written(value)
    return variant


def _changed_things(things: Mapping[str, Thing], printed: Mapping[str, Thing]) -> JsonObject:
    changed = {}
    for id, thing in things.items():
        if id not in printed:
            changed[id] = _written(thing)
        elif thing != printed[id]:
            changed[id] = _changed_keys(thing, printed[id])
    return changed


def _changed_keys(table: Struct, printed: Struct) -> JsonObject:
    changed = {}
    for field in _fields_of(type(table)):
        value = getattr(table, field.name)
        if value != getattr(printed, field.name):
            changed[field.encode_name] = _written(value)
    return changed


def _written(value: object) -> Any:
    """As plain data, without the keys that have their defaults."""
    if isinstance(value, tuple):
        return [_written(each) for each in value]
    if isinstance(value, dict):
        return {key: _written(each) for key, each in value.items()}
    if not isinstance(value, Struct):
        return value
    written = {}
    for field in _fields_of(type(value)):
        part = getattr(value, field.name)
        if part != field.default:
            written[field.encode_name] = _written(part)
    return written


@cache
def _fields_of(kind: type[Struct]) -> tuple[FieldInfo, ...]:
    """msgspec works them out afresh each time, which is too slow for every edit."""
    return fields(kind)
