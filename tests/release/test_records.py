"""Records that the release wrote play out as they did."""

import pytest

import cluck
from tests.cli.running import cluck as command
from tests.release.pinned import FIXTURES, narrowed, pinned
from tests.release.test_api import plain

EXAMPLES = FIXTURES.parents[2] / "examples"


def told(name):
    game = cluck.Game.load(FIXTURES / name, seed=1)
    return plain({"events": game.events(0), "view": game.view(0), "outcome": game.outcome})


@pytest.mark.parametrize(("name", "released"), pinned("records.json").items(), ids=pinned("records.json"))
def test_a_record(name, released):
    assert narrowed(told(name), released) == released


def test_a_seat_record_still_feeds_a_bot():
    result = command("replay", FIXTURES / "seat-format-1.json", "--bot", EXAMPLES / "kitchen_bot.py")
    assert (result.status, result.err) == (0, "")
