"""A variant's essentials as plain data, which stays the same when a later release adds keys to the rules.

People's spreadsheets hold hashes of it. So a key is left out while it has its usual value, unless the first
release to make those hashes had that key.
"""

from collections.abc import Collection, Mapping
from functools import cache

from msgspec import Struct, structs

from cluck.engine.rules import JsonObject

FirstKeys = Mapping[type[Struct], Collection[str]]
"""For each kind of part, the keys that are never left out. It must never change."""

LABELS = ("title", "credit", "name", "picture")
"""The keys that change nothing in play. They count as empty, in every part that has them."""

_fields = cache(structs.fields)


def lasting_data(part: Struct, printed: Struct, first_keys: FirstKeys) -> JsonObject:
    """`printed` has the usual values of the rulebook's own keys. Those of its parts are their defaults."""

    def plain(value: object) -> object:
        if isinstance(value, Struct):
            return lasting_data(value, printed, first_keys)
        if isinstance(value, dict):
            return {id: plain(thing) for id, thing in value.items()}
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        return value

    data = {}
    for field in _fields(type(part)):
        value = "" if field.name in LABELS else getattr(part, field.name)
        usual = getattr(printed, field.name) if type(part) is type(printed) else field.default
        if value != usual or field.encode_name in first_keys.get(type(part), ()):
            data[field.encode_name] = plain(value)
    return data
