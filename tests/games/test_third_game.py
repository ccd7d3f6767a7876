"""A game is one folder: this one lies in the tests, and Cluck is told only its package's name."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import cluck
from cluck import protocol
from cluck.engine.record import dump_record
from cluck.table.virtual import VirtualTable
from tests.cli import running

pytestmark = pytest.mark.usefixtures("third_game")

CLUCK_WITH_THE_ENTRY = """
import sys
import cluck.games

sys.path.append({root!r})
cluck.games.PACKAGES.append("tests.games.third_game")

if __name__ == "__main__":
    from cluck.cli import main
    main()
"""


@pytest.fixture
def record_file(tmp_path):
    """A whole game between two bots at a table."""
    evening = VirtualTable("third_game", {"grains_to_win": 4}, rng=Random(1))
    host = evening.connect()
    evening.command(host, protocol.AddBot, bot="pecker")
    evening.command(host, protocol.AddBot, bot="scratcher")
    evening.command(host, protocol.Start)
    evening.advance(60_000)
    file = tmp_path / "peck.json"
    file.write_bytes(dump_record(evening.record))
    return file


def test_it_is_played_at_a_table_and_its_record_opens(record_file):
    outcome = cluck.Game.load(record_file).outcome
    assert outcome.reason == "enough_grains"
    assert outcome.scores[outcome.winners[0]] >= 4


def test_it_is_replayed_in_words_with_no_narration_of_its_own(record_file):
    lines = running.cluck("replay", record_file).out.splitlines()
    assert lines[0].startswith("Peck: ")
    assert any(line.startswith("  found: seat ") and line.endswith(", grains 1") for line in lines)
    assert lines[-1].startswith("Won by ")


def test_it_is_played_from_python():
    game = cluck.Game("third_game", grains_to_win=2)
    for seat in (0, 1, 0):
        game.play(seat, "peck")
    assert game.outcome == cluck.Outcome(winners=(0,), reason="enough_grains", scores=(2, 1))


def test_it_is_simulated_from_python():
    found = cluck.simulate("third_game", ["pecker", "scratcher"], games=100, seed=1, rotate=True)
    assert found.unfinished == 0
    assert found.win_share[1] > 0.7, "a scratch is worth a grain and a half"


def test_it_is_simulated_on_the_command_line():
    # With one job it stays in this process, the only one whose catalog has the game.
    told = running.cluck("simulate", "third_game", "--games=20", "--jobs=1").out
    assert told.startswith("Peck: 20 games")
    assert "   0  pecker  100.0%" in told
    assert "A game lasts 19.0 turns" in told


def test_a_bot_from_a_file_plays_it_in_a_tournament(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(
        "from cluck import Bot\nclass Mine(Bot):\n"
        "    def observe(self, event): assert event.grains <= 3\n"
        "    def choose(self, view): return 'scratch' if view.grains_to_win == 10 else None\n"
    )
    ran = running.cluck("tournament", "third_game", "mine.py", "pecker", "--seed=1", "--jobs=1", "--json")
    winner = json.loads(ran.out)["standings"][0]
    assert (winner["bot"], winner["games"]) == ("mine.py", 100)


def test_its_entry_in_the_list_of_games_is_all_that_other_processes_need(tmp_path):
    program = tmp_path / "with_peck.py"
    program.write_text(CLUCK_WITH_THE_ENTRY.format(root=str(Path(__file__).parents[2])))
    line = [sys.executable, program, "simulate", "third_game", "--games=400", "--jobs=2", "--json"]
    assert json.loads(subprocess.check_output(line))["win_share"] == [1, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print third_game -o kit.pdf", '"third_game" is not a game'),
        ("simulate third_game --board ours.txt", "--board is only for Chicken in the Kitchen."),
        ("report third_game -o report.html", 'There is no report on "third_game".'),
        ("variant mine.toml", '"third_game" is not a game'),
    ],
)
def test_a_command_that_needs_a_part_which_it_lacks_says_so(line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text('game = "third_game"')
    ran = running.cluck(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_it_has_no_environment_and_no_search():
    from cluck.rl.environment import make_env

    with pytest.raises(cluck.BadInput, match="has no environment"):
        make_env("third_game", 2, 100, None, {})
    with pytest.raises(cluck.BadInput, match="cannot be made from a view"):
        cluck.Game.from_view(cluck.Game("third_game").view(0), [])


async def test_a_server_offers_it_and_tells_its_rules(server, http):
    async with http.get(f"{server.url}api/games") as offer:
        assert (await offer.json())["games"]["third_game"]["bots"] == ["pecker", "scratcher"]
    async with http.post(f"{server.url}api/rules", json={"game": "third_game"}) as rules:
        assert "The first with 10 grains wins." in await rules.text()


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("api/tables", {"game": "third_game"}, 200),
        ("api/workshop/starts", {}, 200),
        ("api/workshop/link", {"variant": {"game": "third_game"}}, 400),
        ("api/draft", {"game": "third_game"}, 400),
        ("api/report", {"game": "third_game", "variant": {}}, 400),
        ("api/print", {"game": "third_game"}, 400),
    ],
)
async def test_a_request_that_needs_a_part_which_it_lacks_is_refused(server, http, path, body, status):
    async with http.post(f"{server.url}{path}", json=body) as answer:
        assert answer.status == status, await answer.text()
