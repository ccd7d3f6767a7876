"""The wire protocol's JSON Schema. `python -m tools.protocol_schema` prints docs/protocol.schema.json."""

import json
from typing import get_args, get_origin

import msgspec

from cluck import catalog, protocol


def schema() -> dict[str, object]:
    plays = {name: protocol.play_type(catalog.GAMES[name]) for name in catalog.MULTIPLAYER_GAMES}
    others = [kind for kind in get_args(protocol.FromTable) if get_origin(kind) is not protocol.Play]
    references, definitions = msgspec.json.schema_components([protocol.FromDevice, *others, *plays.values()])
    from_device, *from_table = references
    text = json.dumps(definitions | {"FromDevice": from_device, "FromTable": {"anyOf": from_table}})

    # msgspec names a generic type by all of its arguments. Each game's `play` is named for the game instead.
    play_references = from_table[len(others) :]
    for name, reference in zip(plays, play_references, strict=True):
        generated_name = reference["$ref"].rpartition("/")[2]
        generated_title = json.dumps(definitions[generated_name]["title"])
        text = text.replace(generated_title, '"Play"')
        text = text.replace(generated_name, f"{name.title()}Play")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Cluck's wire protocol, version {protocol.PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/FromDevice"}, {"$ref": "#/$defs/FromTable"}],
        "$defs": json.loads(text),
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
