"""The wire protocol's JSON Schema. `python -m tools.protocol_schema` prints docs/protocol.schema.json."""

import json
from typing import get_args, get_origin

import msgspec

from cluck import catalog, protocol


def schema() -> dict[str, object]:
    of_one_game = {}
    for name in catalog.MULTIPLAYER_GAMES:
        of_one_game[name, "Play"] = protocol.play_type(catalog.GAMES[name])
        of_one_game[name, "Log"] = protocol.log_type(catalog.GAMES[name])
    of_any_game = [kind for kind in get_args(protocol.FromTable) if get_origin(kind) is None]
    types = [protocol.FromDevice, *of_any_game, *of_one_game.values()]
    references, definitions = msgspec.json.schema_components(types)
    from_device, *from_table = references
    text = json.dumps(definitions | {"FromDevice": from_device, "FromTable": {"anyOf": from_table}})

    # msgspec names a generic type by all of its arguments. A game's message is named for the game instead.
    game_references = from_table[len(of_any_game) :]
    for (name, title), reference in zip(of_one_game, game_references, strict=True):
        generated_name = reference["$ref"].rpartition("/")[2]
        generated_title = json.dumps(definitions[generated_name]["title"])
        text = text.replace(generated_title, json.dumps(title))
        text = text.replace(generated_name, name.title() + title)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Cluck's wire protocol, version {protocol.PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/FromDevice"}, {"$ref": "#/$defs/FromTable"}],
        "$defs": json.loads(text),
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
