"""A variant as a TOML file, laid out as a person would write it."""

import tomlkit
from tomlkit.items import Array, Item, Table

from cluck.engine.rules import JsonObject
from cluck.engine.variant import FORMAT

WIDTH = 100
FIRST = (
    "format",
    "game",
    "title",
    "credit",
    "name",
    "picture",
    "when",
    "if",
    "may",
    "pick",
    "do",
    "who",
    "from",
    "to",
)
"""These keys lead, and the others keep their order."""


def write_variant(variant: JsonObject) -> str:
    """
    >>> print(write_variant({"cards": {"owl": {"cases": [{"moves": []}]}}, "game": "chicken"}), end="")
    format = 1
    game = "chicken"
    <BLANKLINE>
    [cards.owl]
    cases = [{moves = []}]
    """
    document = tomlkit.document()
    entries = _entries({"format": FORMAT} | variant)
    # In TOML, a key that follows a table belongs to it, so the tables come last.
    entries.sort(key=lambda entry: isinstance(entry[1], dict))
    for key, value in entries:
        if not isinstance(value, dict):
            document[key] = _line(key, value)
        elif value and all(isinstance(thing, dict) for thing in value.values()):
            document[key] = _table_of_things(value)
        else:
            document[key] = _table(value)
    return document.as_string()


def _entries(table: JsonObject) -> list[tuple[str, object]]:
    """TOML has no null, and a key that has one says nothing."""
    leading = [key for key in FIRST if key in table]
    others = [key for key in table if key not in FIRST]
    return [(key, table[key]) for key in leading + others if table[key] is not None]


def _table_of_things(things: JsonObject) -> Table:
    """Each thing gets a heading, such as `[cards.owl]`."""
    table = tomlkit.table(is_super_table=True)
    for id, thing in things.items():
        table[id] = _table(thing)
    return table


def _table(given: JsonObject) -> Table:
    lines = [(key, _line(key, value)) for key, value in _entries(given)]
    lines.sort(key=lambda line: isinstance(line[1], Table))
    table = tomlkit.table(is_super_table=False)
    table.update(lines)
    return table


def _line(key: str, value: object) -> Item:
    """What is too long for its line gets a line for each of its parts."""
    item = inline(value)
    if len(f"{key} = {item.as_string()}") <= WIDTH:
        return item
    if isinstance(value, dict):
        return _table(value)
    return item.multiline(True) if isinstance(item, Array) else item


def inline(value: object) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: inline(each) for key, each in _entries(value)})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(inline, value))
        return array
    item: Item = tomlkit.item(value)
    return item
