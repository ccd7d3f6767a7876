"""A bot from a file in its own process, as a simulation runs it."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import cluck
from cluck.bots import random_streams as streams
from cluck.bots.errors import BotError
from cluck.bots.loading import load_bot
from cluck.bots.process import stopwatch
from cluck.catalog import replay
from tests.lab.simulating import simulate

EXAMPLES = Path(__file__).parents[3] / "examples"
FIRST = "return view.legal[0]"


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Writes a bot's file. Afterwards, no copy of its folder may be left."""
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.setattr(sys, "path", list(sys.path))

    def bot(move=FIRST, top="", more=""):
        file = tmp_path / "ann" / "mine.py"
        file.parent.mkdir(exist_ok=True)
        head = f"import gc, os, random, socket, sys, time\nfrom cluck import Bot\n{top}\n"
        file.write_text(f"{head}class Mine(Bot):\n    def choose(self, view):\n        {move}\n{more}\n")
        return file

    yield bot
    assert not list(temporary.iterdir())


def test_no_other_card_is_anywhere_in_a_bots_process(bot):
    spy = (
        "assert not [each for each in gc.get_objects() if type(each).__name__ in ('State', 'Match')]; "
        "assert 'referee.py' not in str([frame.filename for frame in traceback.extract_stack()]); "
    )
    listen = "    def observe(self, event): assert event.type != 'dealt' or event.seat == 1"
    file = bot(spy + FIRST, "import traceback; gc.collect(); gc.freeze()", listen)
    assert simulate("kitchen", ["wary", file], games=1).games == 1


def test_a_bots_dice_do_not_lead_back_to_the_tables():
    def unmix(bits):
        for shift, factor in ((31, streams.SECOND_MIX), (27, streams.FIRST_MIX), (30, 1)):
            bits ^= (bits >> shift) ^ (bits >> 2 * shift)
            bits = bits * pow(factor, -1, 2**64) & streams.MASK
        return bits

    def guess_at_the_table(dice):
        return streams.mix(unmix(dice.getstate()[0]) - streams.STRIDE & streams.MASK)

    guesses = []

    class Cheat(cluck.Bot):
        def choose(self, view):
            guesses.append(guess_at_the_table(self.rng))
            return view.legal[0]

    simulate("kitchen", [Cheat, "wary"], games=1, seed=5)
    table, first_seat, _ = streams.streams(5, 0, 2)
    assert guesses[0] != guess_at_the_table(first_seat) == table.getstate()[0]


def test_a_seed_repeats_a_bot_that_goes_through_a_set_and_draws_on_global_generators(bot, monkeypatch):
    pick = "return list(set(view.legal))[(random.randrange(9) + numpy.random.randint(9) > SHY) - 1]"
    file = bot(pick, "import numpy; SHY = numpy.random.randint(16)")
    runs = set()
    for hash_seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        runs.add(cluck.simulate("kitchen", [file, "wary"], games=20, seed=1))
    assert len(runs) == 1


@pytest.mark.parametrize(
    ("game", "base", "settings"),
    [
        ("kitchen", "bots.reference import RandomBot", {"variant": "pantry-raid"}),
        ("chicken", "bots import Medium", {"variant": "badger-night", "bonus": ["duck"]}),
        pytest.param("kitchen", "bots.expert.bot import Expert", {}, marks=pytest.mark.wide),
    ],
)
def test_a_file_plays_the_very_games_that_its_class_does(bot, game, base, settings):
    file = bot()
    file.write_text(f"from cluck.games.{game}.{base} as Base\nclass Mine(Base): pass")
    rival = EXAMPLES / f"{game}_bot.py"
    from_files = cluck.simulate(game, [file, rival], games=4, seed=1, **settings)
    assert from_files == cluck.simulate(game, [load_bot(file), load_bot(rival)], games=4, seed=1, **settings)


def test_a_bot_finds_its_files_and_spoils_none(bot):
    file = bot("open('pick.txt', 'w').close(); return view.legal[PICK]", "from .plan import PICK")
    file.with_name("plan.py").write_text("PICK = int(open('pick.txt').read())")
    file.with_name("pick.txt").write_text("0")
    assert simulate("kitchen", [file, "wary"], games=2).games == 2
    assert sorted(path.name for path in file.parent.iterdir()) == ["mine.py", "pick.txt", "plan.py"]
    assert file.with_name("pick.txt").read_text() == "0"


def test_time_in_which_a_bot_gets_no_cpu_does_not_count_against_its_limit(bot):
    file = bot(more="    def __init__(self): time.sleep(0.6)")
    assert simulate("kitchen", [file, "wary"], games=1, time_limit=0.2).games == 1


def test_a_bot_that_waits_for_ever_is_named_with_its_line(bot, monkeypatch):
    monkeypatch.setattr(stopwatch, "SHORTEST_BACKSTOP_SECONDS", 0)
    with pytest.raises(BotError, match=r"slept or waited for more than 0.6 s in choose \(mine.py, line 6\)"):
        simulate("kitchen", [bot("time.sleep(999)"), "wary"], games=1, time_limit=0.2)


def test_a_bot_hears_the_end_of_its_game_and_a_fault_there_leaves_a_record(bot):
    file = bot(more="    def observe(self, event): assert event.type != 'won'")
    with pytest.raises(BotError, match=r"in seat 1.*AssertionError \(mine.py, line 7\)") as caught:
        simulate("kitchen", ["wary", file], games=1)
    assert replay(caught.value.record).outcome


@pytest.mark.parametrize(
    ("sent", "told"),
    [
        ("__import__('pickle').dumps(print) + b'\\n'", "sent something that is no answer"),
        ("b'x' * 2_000_000", "sent something that is no answer"),
        ("""b'{"action": "win"}\\n'""", "played 'win'"),
        ("""b'{"fault": "\\\\u001b[2J"}\\n'""", r"\\x1b\[2J"),
    ],
)
def test_what_a_process_sends_is_checked(bot, sent, told):
    file = bot(f"sys._getframe(3).f_locals['connection'].sendall({sent}); time.sleep(999)")
    with pytest.raises(BotError, match=told):
        simulate("kitchen", [file, "wary"], games=1)


def test_a_bots_process_ends_and_clears_up_when_the_command_is_killed(bot, monkeypatch):
    monkeypatch.setenv("TMPDIR", tempfile.gettempdir())
    file = bot("print(os.getpid()); any(False for _ in iter(int, 1))")
    line = [sys.executable, "-m", "cluck", "simulate", "kitchen", f"--bots={file},wary", "--jobs=1"]
    with subprocess.Popen(line, stderr=subprocess.PIPE) as command:
        stuck = psutil.Process(int(command.stderr.readline()))
        try:
            command.kill()
            command.communicate(timeout=30)  # Ends only when no process is left to hold the pipe open.
        finally:
            with suppress(psutil.NoSuchProcess):
                stuck.kill()
