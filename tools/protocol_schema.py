"""The wire protocol's JSON Schema. `python -m tools.protocol_schema` prints docs/protocol.schema.json."""

import json
from typing import get_args, get_origin

import msgspec

from cluck import catalog, protocol


def schema() -> dict[str, object]:
    plays = {name: protocol.play_type(catalog.GAMES[name]) for name in catalog.FOR_COMPANY}
    plain = [kind for kind in get_args(protocol.FromTable) if get_origin(kind) is not protocol.Play]
    (from_device, *from_table), definitions = msgspec.json.schema_components(
        [protocol.FromDevice, *plain, *plays.values()]
    )
    text = json.dumps(definitions | {"FromDevice": from_device, "FromTable": {"anyOf": from_table}})
    for name, reference in zip(plays, from_table[len(plain) :], strict=True):
        generated = reference["$ref"].rpartition("/")[2]
        text = text.replace(json.dumps(definitions[generated]["title"]), '"Play"')
        text = text.replace(generated, f"{name.title()}Play")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Cluck's wire protocol, version {protocol.PROTOCOL}",
        "anyOf": [{"$ref": "#/$defs/FromDevice"}, {"$ref": "#/$defs/FromTable"}],
        "$defs": json.loads(text),
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
