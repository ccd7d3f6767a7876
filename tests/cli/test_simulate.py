"""`cluck simulate`, as it is typed."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from cluck.cli.simulate_output import standings
from cluck.games.chicken.lab.run import ChickenRun
from tests.cli import running
from tests.lab.simulating import simulate

BOT = """\
from cluck import Bot

class Mine(Bot):
    def choose(self, view):
        {}
        return view.legal[0]
"""


@pytest.fixture
def cluck(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def cluck(line, status=0):
        printed = running.cluck(*line.split())
        assert printed.status == status, printed.err
        return printed

    return cluck


def test_simulate_takes_a_board_and_house_rules_and_saves_what_it_printed(cluck):
    Path("small.txt").write_text("front_hall" + ",kitchen,bathroom" * 4)
    flags = "--board small.txt --eggs-to-win 3 --bathroom-redraw --games 9 --seed 1 --json -o saved.json"
    found = json.loads(cluck(f"simulate kitchen --bots wary,expert,random {flags}").out)
    assert found == json.loads(Path("saved.json").read_bytes())
    assert (found["games"], len(found["win_share"]), found["unfinished"]) == (9, 3, 0)
    settings = found["settings"]
    assert (len(settings["board"]), settings["eggs_to_win"], settings["bathroom_redraw"]) == (9, 3, True)


def test_simulate_lays_its_options_over_a_variant(cluck):
    Path("mine.toml").write_text(
        'game = "kitchen"\ntitle = "=Mine\u202b"\neggs_to_win = 9\nbathroom_redraw = true', "utf-8"
    )
    printed = cluck("simulate kitchen --variant mine.toml --games 2").out
    assert r"""variant "=Mine\u202b" on Cluck's own board, 9 eggs to win, with the bathroom""" in printed
    assert "3 eggs to win" in cluck("simulate kitchen --variant mine.toml --games 2 --eggs-to-win 3").out
    printed = cluck("simulate chicken --variant badger-night --with worm --games 1").out
    assert 'The variant "Badger night" with worm, dog' in printed


def test_simulate_gives_up_on_a_variant_that_never_ends_unless_told_how_many_games(cluck, monkeypatch):
    monkeypatch.setattr(ChickenRun, "default_turn_limit", 1)
    ran = cluck("simulate chicken --variant first-sums --jobs 1 --json")
    found = json.loads(ran.out)
    assert (ran.status, found["games"], found["unfinished"]) == (0, 10, 10)
    assert "None of the first 10 games ended" in ran.err
    assert (
        json.loads(cluck("simulate chicken --variant first-sums --jobs 1 --json --games 15").out)["games"]
        == 15
    )


def test_simulate_chicken_says_that_its_bots_are_a_model(cluck):
    printed = cluck("simulate chicken --games 2 --with dog --rule calm --pace 0.8 -o saved.csv").out
    assert "with dog, calm, at 0.8 s a card" in printed
    assert "a model, not measurements of people" in printed
    assert len(Path("saved.csv").read_bytes().splitlines()) == 4


def test_rotation_ranks_only_those_that_differ(cluck):
    printed = cluck("simulate kitchen --bots random,wary,wary --rotate --games 120 --seed 1").out
    assert [line.split()[:2] for line in printed.splitlines()[4:7]] == [["=1", "wary"]] * 2 + [
        ["3", "random"]
    ]


def test_unfinished_games_are_stated_with_their_limit(cluck):
    assert "limit of 2 turns: 5 games" in cluck("simulate kitchen --games 5 --seed 1 --turn-limit 2").out


def test_without_the_extra_it_plays_and_says_how_to_get_it(cluck, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    printed = cluck("simulate kitchen --games 500 --jobs 1 --turn-limit 2 --json")
    assert json.loads(printed.out)["games"] == 500
    assert "uv run --extra lab cluck" in printed.err


def test_a_chatty_bot_file_does_not_spoil_the_json_in_any_job(cluck, capfd):
    Path("mine.py").write_text(BOT.format("print('thinking')"))
    line = "simulate kitchen --bots mine.py,random --games 400 --turn-limit 9 --seed 1 --json --jobs"
    one, two = (json.loads(cluck(f"{line} {jobs}").out) | {"seconds": 0} for jobs in (1, 2))
    assert one == two
    assert capfd.readouterr().out == ""


def test_a_failing_bot_leaves_a_record_that_makes_it_fail_again(cluck):
    Path("mine.py").write_text(BOT.format("assert view.turns < 9, 'too long'"))
    Path("bot-error-1.json").write_text("something else")
    told = cluck("simulate kitchen --bots wary,mine.py --seed 1 --jobs 2", status=2).err
    assert "mine.py (in seat 1, at move" in told
    assert "of game 1, seed 1) raised AssertionError: too long (mine.py, line 5)" in told
    assert Path("bot-error-1.json").read_text() == "something else"
    assert "too long" in cluck(told.rpartition("cluck ")[2], status=2).err


def test_a_bot_that_ends_its_process_does_not_hang_the_run(cluck):
    Path("mine.py").write_text(BOT.format("import os; os._exit(1)"))
    told = cluck("simulate kitchen --bots mine.py,wary --jobs 2 --seed 1", status=2).err
    assert "of game 1, seed 1) ended its process in choose" in told


def test_one_of_a_files_bots_is_named_to_simulate_and_to_replay_and_finds_its_files(cluck):
    Path("ann").mkdir()
    Path("ann/limit.txt").write_text("9")
    failing = BOT.format("assert view.turns < int(open('limit.txt').read()), 'too long'")
    Path("ann/two.py").write_text(failing + "class Other(Bot): pass")
    assert "as in two.py:Mine" in cluck("simulate kitchen --bots wary,ann/two.py", status=2).err
    told = cluck("simulate kitchen --bots wary,ann/two.py:Mine --seed 1 --jobs 1", status=2).err
    assert "too long" in cluck(told.rpartition("cluck ")[2], status=2).err


def test_with_no_time_limit_and_one_job_a_debugger_has_the_keyboard(tmp_path):
    (tmp_path / "mine.py").write_text(BOT.format("view.turns == 1 and breakpoint()"))
    line = "-m cluck simulate kitchen --bots mine.py,wary --games 1 --jobs 1 --time-limit 0"
    typed = "p 'seat', view.seat\n" + "continue\n" * 9
    ran = subprocess.run(
        [sys.executable, *line.split()], cwd=tmp_path, input=typed, capture_output=True, text=True
    )
    assert (ran.returncode, "('seat', 0)" in ran.stderr) == (0, True)


def interrupted(folder, jobs, stuck_in_game):
    """Ctrl-C as a terminal sends it, once the bot is stuck in a loop in every job."""
    if sys.platform == "win32":
        pytest.skip("needs process groups")
    count = f"games.add(self); len(games) < {stuck_in_game}"
    stick = "(os.write(2, b'stuck\\n'), any(iter(int, 1)))"
    (folder / "mine.py").write_text("import os\ngames = set()\n" + BOT.format(f"{count} or {stick}"))
    with subprocess.Popen(
        [sys.executable, *f"-m cluck simulate kitchen --bots mine.py,wary --jobs {jobs} --json".split()],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        for _ in range(jobs):
            assert run.stderr.readline() == "stuck\n"
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=20)  # Ends only when no process is left to hold the pipes open.
    return running.Ran(run.returncode, out, err.strip())


def test_ctrl_c_stops_every_job_even_with_a_bot_stuck_in_a_loop(tmp_path):
    assert interrupted(tmp_path, jobs=2, stuck_in_game=1) == (130, "", "Stopped after 0 of 2,000 games.")


def test_ctrl_c_shows_the_games_so_far(tmp_path):
    ran = interrupted(tmp_path, jobs=1, stuck_in_game=110)
    games = json.loads(ran.out)["games"]
    assert games == 100
    assert (ran.status, ran.err) == (130, f"Stopped after {games} of 2,000 games.")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("simulate kitchen --bots wary", "2 to 6 players, not 1"),
        ("simulate kitchen --with dog", "--with is only for Chicken Chicken"),
        ("simulate kitchen --rule bathroom_redraw", "--bathroom-redraw"),
        ("simulate chicken --board x.txt", "--board is only for Chicken in the Kitchen"),
        ("simulate chicken --pace nan", "--pace"),
        ("simulate kitchen --eggs-to-win 11", "--eggs-to-win"),
        ("simulate kitchen -o results.ods", ".csv, .xlsx or .json"),
        ("simulate kitchen -o nowhere/results.csv", "no folder nowhere"),
    ],
)
def test_bad_input_names_its_cause(cluck, line, told):
    printed = cluck(f"{line} --json", status=2)
    assert (printed.out, told in printed.err) == ("", True), printed.err


def test_a_bot_in_between_does_not_tie_two_that_clearly_differ():
    played = simulate("kitchen", ["random", "wary", "bold"], games=1, seed=1, rotate=True)
    rows = standings(replace(played, games=3000, win_share=(0.311, 0.351, 0.338))).splitlines()[4:7]
    assert [row.split()[:2] for row in rows] == [["=1", "wary"], ["=1", "bold"], ["2", "random"]]


@pytest.mark.parametrize(
    ("bots", "rules", "is_told"),
    [
        ("expert,bold", "[tokens.pebble]", True),
        ("wary,bold", "[tokens.pebble]", False),
        ("expert,bold", "", False),
    ],
)
def test_the_expert_says_where_it_may_not_be_the_best(tmp_path, bots, rules, is_told):
    variant = tmp_path / "mine.toml"
    variant.write_text(f'game = "kitchen"\n{rules}', encoding="utf-8")
    ran = running.cluck("simulate", "--variant", variant, "--bots", bots, "--games", 1, "--jobs", 1)
    assert (ran.status, "expert cannot weigh all" in ran.err) == (0, is_told)


def test_the_heading_names_no_eggs_that_do_not_win(cluck, tmp_path):
    (tmp_path / "far.toml").write_text('game = "kitchen"\nwin.if = { space = { at_least = 15 } }')
    assert "own board, with its own way to win." in cluck("simulate kitchen --variant far.toml --games 2").out
    printed = cluck("simulate kitchen --variant home-to-win --games 2").out
    assert "with its own way to win, which takes 5 eggs." in printed
