import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from jsonschema import Draft202012Validator

from cluck import protocol
from tests.table.family import seated
from tools.protocol_schema import schema

PUBLISHED = json.loads(
    (Path(__file__).parents[2] / "docs" / "protocol.schema.json").read_text(encoding="utf-8")
)


def fits(message, direction):
    checker = Draft202012Validator({"$ref": f"#/$defs/{direction}", "$defs": PUBLISHED["$defs"]})
    return checker.is_valid(json.loads(msgspec.json.encode(message)))


def without_prose(part):
    if isinstance(part, dict):
        return {key: without_prose(value) for key, value in part.items() if key != "description"}
    return part


def test_the_published_schema_is_made_from_the_message_types():
    assert without_prose(PUBLISHED) == without_prose(schema()), (
        "see CONTRIBUTING.md for how to write it again"
    )


def test_the_schema_refuses_what_is_not_a_message():
    assert not fits({"type": "act", "id": 1, "seat": "mine", "action": "roll", "moment": ""}, "FromDevice")
    assert not fits(
        {"type": "play", "moment": "", "views": [{}], "events": [], "pace": {"stage": ""}}, "FromTable"
    )


@pytest.mark.parametrize(
    ("game", "settings"), [("kitchen", {"turn_seconds": 9}), ("chicken", {"bonus": ["duck", "rooster"]})]
)
def test_every_message_of_a_whole_game_fits_the_schema(game, settings):
    family, ann = seated(game, people=1, **settings)
    rng, sent = Random(1), [ann.sent]
    ann.send(protocol.AddBot)
    ann.send(protocol.Help, seat=0, aid=True)
    family.start()
    while ann.info.phase != "over":
        if ann.view.legal and (family.wake_at is None or rng.random() < 0.3):
            ann.act(rng.choice(ann.view.legal), ms=300)
            sent.append(ann.sent)
        family.skip()
    ann.connect().act("roll")
    ann.send(protocol.Leave)
    assert [message for message in sent if not fits(message, "FromDevice")] == []
    assert [message for _, message in ann.heard if not fits(message, "FromTable")] == []
