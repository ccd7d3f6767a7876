import json
import sys
from pathlib import Path

import pytest

from cluck import Game
from tests.cli.running import cluck

TESTS = Path(__file__).parents[1]
KITCHEN = TESTS / "release" / "fixtures" / "kitchen-format-1.json"
CHICKEN = TESTS / "release" / "fixtures" / "chicken-format-1.json"
SEAT = TESTS / "release" / "fixtures" / "seat-format-1.json"
FAULTY = TESTS / "bots" / "client" / "faulty_bot.py"


@pytest.mark.parametrize(("record", "secret"), [(KITCHEN, ": a chicken."), (CHICKEN, "eggs in play: 5")])
def test_a_game_is_told_to_its_end_with_its_secrets(record, secret):
    told = cluck("replay", record).out
    assert "Zoë 🐔" in told
    assert secret in told
    assert told.splitlines()[-1].startswith("Won by")


def test_json_gives_every_step():
    replay = json.loads(cluck("replay", KITCHEN, "--json").out)
    assert replay["steps"][-1]["move"] == len(json.loads(KITCHEN.read_bytes())["inputs"])


def test_an_impossible_record_is_refused_with_its_move(tmp_path):
    record = json.loads(KITCHEN.read_bytes())
    record["inputs"][19] = ["chance", 9]
    (tmp_path / "bad.json").write_text(json.dumps(record))
    ran = cluck("replay", tmp_path / "bad.json")
    assert (ran.status, ran.out) == (2, "")
    assert "bad.json: Move 20 is impossible" in ran.err


@pytest.mark.parametrize("nasty", ["\x1b]0;owned\x07\x9b\u202e", "x" * 5_000_000], ids=["escapes", "long"])
def test_nothing_in_a_record_can_drive_or_flood_the_terminal(nasty, tmp_path):
    game, seat = json.loads(KITCHEN.read_bytes()), json.loads(SEAT.read_bytes())
    view = next(view for _, view in seat["steps"] if view)
    records = [
        game | {"game": nasty},
        *(game | {"settings": settings} for settings in ({nasty: 1}, {"board": [nasty]})),
        *(game | {"seats": [{key: nasty}, {}]} for key in ("name", "bot", "pawn")),
        *(
            game | {"inputs": [entry]}
            for entry in ([0, nasty], ["chance", nasty], ["table", nasty], [nasty, 1])
        ),
        seat | {"game": nasty},
        *(seat | {"steps": [step]} for step in ([[{"type": nasty}], None], [[], view | {"legal": [nasty]}])),
    ]
    for record in records:
        (tmp_path / "bad.json").write_text(json.dumps(record))
        ran = cluck("replay", tmp_path / "bad.json", *["--bot", FAULTY] * ("steps" in record))
        lines = (ran.out + ran.err).split("\n")
        assert ran.status in (0, 2)
        assert all(line.isprintable() for line in lines)
        assert 0 < max(map(len, lines)) < 800


def test_a_bot_file_cannot_drive_the_terminal_through_its_errors(tmp_path):
    (tmp_path / "loud.py").write_text(
        "from cluck import Bot\nclass Loud(Bot): pass\n" + r"raise ValueError('\x1b[2J' * 10**6)"
    )
    told = cluck("replay", KITCHEN, "--bot", tmp_path / "loud.py").err
    assert r"raised ValueError: \x1b[2J" in told
    assert len(told) < 1000


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Mary\N{NO-BREAK SPACE}Ann", "Mary Ann"),
        *((name, name) for name in ("علی\u200cرضا", "क्\u200dषमा", "👨\u200d👩\u200d👧")),
    ],
)
def test_names_are_told_as_they_are_written(name, shown, tmp_path):
    record = json.loads(KITCHEN.read_bytes())
    record["seats"][0]["name"] = name
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert f": {shown}, " in cluck("replay", tmp_path / "game.json").out.splitlines()[0]


@pytest.mark.parametrize("record", [SEAT, KITCHEN])
def test_a_bots_fault_is_shown_again(record):
    ran = cluck("replay", record, "--bot", FAULTY)
    assert ran.status == 2
    assert "The bot Faulty" in ran.err
    assert "played 'fly'" in ran.err


def test_a_sound_bot_gets_through():
    assert "no fault" in cluck("replay", SEAT, "--bot", TESTS.parent / "examples" / "kitchen_bot.py").out


MOODY = """\
import cluck

class Moody(cluck.Bot):
    def choose(self, view):
        luck = self.rng.random()
        if luck < 0.01:
            return f"fly {luck} {getattr(view, 'tempo_ms', '')}"
        return None if "slap" in view.legal else view.legal[0]

    def delay(self, view, action):
        return self.rng.uniform(200, 900)
"""


@pytest.mark.parametrize(("game", "rival"), [("kitchen", "wary"), ("chicken", "hard")])
def test_a_fault_that_hangs_on_the_bots_dice_or_the_tempo_is_shown_again(game, rival, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("moody.py").write_text(MOODY)
    failed = cluck("simulate", game, "--bots", f"{rival},moody.py", "--seed", 1, "--jobs", 1).err
    again = cluck(*failed.splitlines()[-1].split()[1:]).err
    assert again.split("'")[1] == failed.split("'")[1]
    assert cluck("replay", "bot-error-1.json").out.endswith("before the end of the game.\n")


def test_what_a_bot_prints_stays_out_of_the_json(tmp_path):
    bot = tmp_path / "chatty.py"
    bot.write_text("print('hello')\n" + (TESTS.parent / "examples" / "kitchen_bot.py").read_text())
    assert json.loads(cluck("replay", SEAT, "--bot", bot, "--json").out)["actions"]


def test_a_reaction_of_a_seat_that_is_not_there_is_refused(tmp_path):
    record = json.loads(CHICKEN.read_bytes())
    move, slap = next((n, entry) for n, entry in enumerate(record["inputs"], 1) if entry[1] == "slap")
    slap[2:] = [[[9, 5, 1]]]
    (tmp_path / "bad.json").write_text(json.dumps(record))
    assert f"Move {move} is impossible: there is no seat 9" in cluck("replay", tmp_path / "bad.json").err


def test_a_run_of_the_trainer_is_told_too():
    told = cluck("replay", TESTS / "release" / "fixtures" / "trainer-1.json").out
    assert told.startswith("Counting trainer")
    assert "but the count is" in told


@pytest.mark.parametrize("first", [0, None])
def test_the_first_turn_has_its_heading_however_it_was_given(first, tmp_path):
    Game("kitchen", seed=1, first=first).save(tmp_path / "game.json")
    assert cluck("replay", tmp_path / "game.json").out.count("Turn 1.") == 1


def test_the_example_bot_can_be_shown_a_game_from_its_very_start():
    assert "no fault" in cluck("replay", CHICKEN, "--bot", TESTS.parent / "examples" / "chicken_bot.py").out
