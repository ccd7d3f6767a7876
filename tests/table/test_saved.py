from random import Random

import msgspec
import pytest

from cluck import protocol
from cluck.engine.record import RecordError
from tests.table.family import seated
from tests.table.test_table import any_command

ODD = [None, -1, 0, 1, 2, 7, True, False, [], {}, "over", "playing", "lobby", "chicken", "kitchen", "trainer"]
ODD += ["chess", "hard", "program", "pig", "called", "screen"]


def places(value):
    """Each container within it, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@pytest.mark.parametrize("game", ["chicken", "kitchen"])
def test_a_saved_table_with_any_one_value_changed_is_refused_or_plays_on(game):
    rng, refused, played = Random(0), 0, 0
    for _ in range(600):
        family, ann, ben = seated(game)
        ann.send(protocol.AddBot)
        if rng.random() < 0.7:
            family.start()
        saved = msgspec.json.decode(family.stored_row)
        saved["seats"][1] = {"bot": None, "stand_in": None, "head_start_ms": 0} | saved["seats"][1]
        container, key = rng.choice(
            [place for place in places(saved) if not isinstance(place[0], list)] + [(saved["seats"], 2)]
        )
        container[key] = rng.choice(ODD)
        family.stored_row = msgspec.json.encode(saved)
        try:
            family.restart()
        except (RecordError, msgspec.ValidationError):
            refused += 1
            continue
        family.table.saved.locked, played = False, played + 1
        for phone in [ann.connect(), ben.connect()] * 5:
            command, fields = any_command(rng)
            phone.send(command, **fields)
            family.advance(3000)
    assert min(refused, played) > 50
