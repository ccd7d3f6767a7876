import dataclasses
import json
from pathlib import Path

import msgspec
import pytest

from cluck import catalog
from cluck.engine.match import Match
from cluck.engine.record import Input, RecordError, dump_record, parse_record
from cluck.table.replay import steps

FIXTURES = Path(__file__).parents[1] / "release" / "fixtures"
KITCHEN = (FIXTURES / "kitchen-format-1.json").read_bytes()


def changed(**fields):
    return json.dumps(json.loads(KITCHEN) | fields).encode()


def with_move(number, move):
    inputs = json.loads(KITCHEN)["inputs"]
    inputs[number - 1] = move
    return changed(inputs=inputs)


@pytest.mark.parametrize(("game", "scores"), [("kitchen", (2, 7, 0, 1)), ("chicken", (3, 0, -2))])
def test_a_stored_game_opens_whole_and_ends_as_it_did(game, scores):
    data = (FIXTURES / f"{game}-format-1.json").read_bytes()
    match = catalog.replay(parse_record(data))
    assert match.outcome.scores == scores
    assert dump_record(match.record()).replace(b',"variant":null', b"") == data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_opens(encoding):
    assert parse_record(KITCHEN.decode().encode(encoding)) == parse_record(KITCHEN)


@pytest.mark.parametrize(
    "move", [[0, "fly"], [9, "roll"], ["chance", 7], ["table", "redeal"], "roll", [0], [0.5, 1]]
)
def test_a_damaged_or_impossible_move_is_named(move):
    with pytest.raises(RecordError, match="Move 12 ") as error:
        catalog.replay(parse_record(with_move(12, move)))
    assert error.value.move == 12


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a Cluck record"),
        (KITCHEN[:500], "truncated"),
        (b"\xff\x00", "not a Cluck record"),
        (b'{"x":' + b"[" * 100_000, "not a Cluck record"),
        (changed(format=2), "newer Cluck"),
        (changed(rules=2), "version 2 of the rules"),
        (changed(game="chess"), '"chess"'),
        (changed(seats=[{}]), "2 to 6 players"),
        (changed(settings={"eggs_to_win": 0}), "eggs_to_win"),
    ],
    ids=range(9),
)
def test_what_is_no_usable_record_says_why(data, message):
    with pytest.raises(RecordError, match=message):
        catalog.replay(parse_record(data))


def test_a_replay_shows_the_secrets():
    first = steps(parse_record(KITCHEN)).steps[0]
    assert all(player.card for player in first.view.players)
    chicken = steps(parse_record((FIXTURES / "chicken-format-1.json").read_bytes()))
    assert all(step.view.help for step in chicken.steps if step.view.top)
    assert "sealed" in {event.type for step in chicken.steps for event in step.events}


@pytest.mark.parametrize("game", catalog.GAMES.values(), ids=catalog.GAMES)
def test_every_version_of_a_games_rules_is_kept(game):
    rules, versions = game.rules, []
    while rules:
        versions.append(rules.version)
        rules = rules.earlier
    assert versions == list(range(game.rules.version, 0, -1))


def test_a_record_replays_by_the_rules_that_it_was_made_with():
    first = catalog.GAMES["kitchen"].rules
    second = dataclasses.replace(first, version=2, legal=lambda state, seat: (), earlier=first)
    record = parse_record(KITCHEN)
    match = Match.replay(second, record)
    assert (match.outcome, match.record().rules) == (Match.replay(first, record).outcome, 1)


def test_a_message_quotes_a_record_briefly_and_printably():
    record = parse_record(KITCHEN)
    nasty = "\x1b[2J\u202e" + "x" * 100_000
    changes = [{"game": nasty}, {"settings": {nasty: 1}}, {"inputs": [Input("chance", nasty)]}]
    for change in changes:
        with pytest.raises(RecordError) as refused:
            catalog.replay(msgspec.structs.replace(record, **change))
        assert str(refused.value).isprintable()
        assert len(str(refused.value)) < 300


TIMED = Path(__file__).parent / "fixtures" / "times-1.json"


def test_times_are_kept_when_a_record_is_saved_again_unless_it_was_played_on():
    record = parse_record(TIMED.read_bytes())
    assert (record.times.began.isoformat(), record.times.gaps_ms[2]) == ("2026-12-24T12:00:00+00:00", 4949)
    assert steps(record).times == record.times
    assert dump_record(catalog.replay(record).record()) == TIMED.read_bytes()

    last = record.inputs.pop()
    record.times.gaps_ms.pop()
    match = catalog.replay(record)
    match.apply(last)
    assert match.record().times is None


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"gaps_ms": [0]},
        {"gaps_ms": [-1] * 70},
        {"began": "noon"},
        {"began": "0001-01-01T00:00:00Z"},
    ],
)
def test_times_that_cannot_be_right_are_unknown_and_the_game_opens_all_the_same(change):
    stored = json.loads(TIMED.read_bytes())
    assert len(stored["inputs"]) == 70
    record = parse_record(json.dumps(stored | {"times": stored["times"] | change}).encode())
    assert (record.times, catalog.replay(record).outcome.winners) == (None, (1,))
