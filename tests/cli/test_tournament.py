import csv
import json
import shlex
import sys
from contextlib import chdir, contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from cluck.lab.tournament.director import Tournament
from cluck.lab.tournament.journal import Journal
from tests.cli.running import cluck

FIXTURES = Path(__file__).parents[1] / "lab/tournament/fixtures"
FIRST = "return view.legal[0]"


def bot(move=FIRST, top="", more=""):
    head = f"import os, random, sys, time\nfrom cluck.engine.bot import Bot\n{top}\n"
    return f"{head}class Mine(Bot):\n    def choose(self, view):\n        {move}\n{more}\n"


HONEST = {
    "=SUM(A1).py": bot("print('hi'); os.write(1, b'!'); return view.legal[-1]"),
    "Zoë's & co.py": bot("print('hello'); return random.choice(view.legal)"),
    "ann/bot.py": bot("import tactics; assert tactics.OWNER == 'ann'; return view.legal[0]"),
    "ann/tactics.py": "OWNER = 'ann'",
    "bob/bot.py": bot(
        "SEEN.append(1); return view.legal[len(SEEN) % len(view.legal)]", "from tactics import SEEN"
    ),
    "bob/tactics.py": "SEEN = []",
    "seeder.py": bot("random.seed(1); os.chdir('..'); return view.legal[0]"),
    "patches.py": bot(top="random.choice = Bot.choose = min"),
    "two.py": bot(more="class Other(Bot):\n    def choose(self, view): return view.legal[0]"),
    ".hidden.py": "1 / 0",
    "cat.py.txt": bot(),
    "dan.ipynb": "{}",
}
SWALLOW = "while True:\n            try: sum(range(99))\n            except BaseException: pass"
FAULTY = {
    "syntax.py": (bot("return ("), "was never closed (syntax.py, line 6)"),
    "asks.py": (bot("return input()"), "called input()"),
    "exits.py": (bot(top="sys.exit()"), "raised SystemExit"),
    "dies.py": (bot(more="    def __init__(self, rng): os._exit(0)"), "ended its process in __init__"),
    "it's illegal.py": (bot("return 'fly'"), "played 'fly'"),
    "interrupts.py": (bot("raise KeyboardInterrupt"), "raised KeyboardInterrupt"),
    "loops.py": (bot(top="while True: len('')"), "0.5 s while loading (loops.py"),
    "deaf.py": (bot(more="    def observe(self, event):\n        while True: pass"), "0.5 s in observe"),
    "swallows.py": (bot(SWALLOW), "0.5 s in choose"),
    # Its trial is one deal, so it fails only when some of its games have been counted.
    "late.py": (
        bot(more="    def __init__(self, rng): GAMES.append(1); assert len(GAMES) < 2\nGAMES = []"),
        "Assert",
    ),
}


def write(files, folder="class"):
    for name, source in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(source, encoding="utf-8")


def standings(line):
    ran = cluck("tournament", *line.split(), "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_class_is_ranked_as_if_its_faulty_bots_had_never_come_with_any_jobs(capfd):
    write(HONEST)
    clean = standings("kitchen class wary --games 12 --seed 1 --jobs 1")
    write({name: source for name, (source, _) in FAULTY.items()})
    found = standings("kitchen class wary --games 12 --seed 1 --jobs 2 --time-limit 0.5")
    assert capfd.readouterr() == ("", "")

    ranked, forfeits = found["standings"][:9], {each["bot"]: each for each in found["standings"][9:]}
    assert ranked == clean["standings"]
    assert (ranked[0]["bot"], ranked[0]["games"], found["games"]) == ("wary", 8 * 12, 36 * 12)
    assert found["skipped"] == ["cat.py.txt", "dan.ipynb", "ann/tactics.py", "bob/tactics.py"]
    by_name = {each["bot"]: each for each in ranked}
    assert by_name["two.py:Mine"]["versus"]["ann/bot.py"] == {"games": 12, "share": 0.5, "clear": False}
    # The same moves get the same results, even from a bot whose opponent relies on `random`.
    assert by_name["seeder.py"]["win_share"] == by_name["two.py:Other"]["win_share"]

    assert forfeits.keys() == FAULTY.keys()
    for name, (_, told) in FAULTY.items():
        assert told in forfeits[name]["forfeit"]
    for name in ("late.py", "it's illegal.py"):
        words = shlex.split(forfeits[name]["repeat"], posix=sys.platform != "win32")[1:]
        again = cluck(*(word.strip('"') for word in words))
        assert again.status == 2
        assert f"The bot {name} {forfeits[name]['forfeit']}." in again.err
        assert again.err.count('File "') == (name == "late.py")  # None of Cluck's own frames.

    with Path("tournament-2.csv").open(encoding="utf-8-sig") as file:
        rows = {row["bot"]: row for row in csv.DictReader(file)}
    assert len(rows) == 19
    assert "'=SUM(A1).py" in rows
    assert rows["two.py:Mine"]["vs ann/bot.py"] == "0.5"
    page = Path("tournament-2.html").read_text(encoding="utf-8")
    assert "Zoë&#39;s &amp; co.py" in page
    assert "--repeat 1-2" in page


def test_at_a_larger_table_a_late_forfeit_leaves_all_with_the_same_company():
    late = "    def __init__(self, rng): assert random.random() > 0.1"
    write({"a.py": bot(), "b.py": bot(), "late.py": bot(more=late)})
    found = standings("kitchen class wary random --players 3 --games 30 --seed 2 --jobs 1")
    *ranked, forfeit = found["standings"]
    assert (forfeit["bot"], found["filler"]) == ("late.py", "bold")
    assert len({each["games"] for each in ranked}) == 1
    assert min(pair["games"] for each in ranked for pair in each["versus"].values()) >= 30


def test_a_quick_hand_wins_nothing_in_chicken_chicken_and_the_results_say_so():
    hard = "from cluck.games.chicken.bots import Hard\nclass Mine(Hard):\n    def delay(self, *_): return {}"
    write({"quick.py": hard.format(0), "slow.py": hard.format(5000)})
    ran = cluck("tournament", "chicken", "class", "--games", 4, "--seed", 1, "--jobs", 1, "-o", "week 1")
    assert "calm mode" in ran.out
    assert ran.out.count(" 50.0% ") == 2
    assert sorted(path.name for path in Path().glob("*.*")) == ["week 1.csv", "week 1.html"]


@contextmanager
def stopped_after(games):
    """Ctrl-C comes once so many are played."""

    def play(self, jobs, limit, journal, progress, on_slow, play=Tournament.play):
        def interrupt(stage, done, total):
            if stage == "Playing" and done >= games:
                raise KeyboardInterrupt

        play(self, jobs, limit, journal, interrupt, on_slow)

    with patch.object(Tournament, "play", play):
        yield


@pytest.fixture
def played(monkeypatch):
    """The names at each table that has been played."""
    tables = []

    def add(self, meeting, scores, add=Journal.add):
        tables.append({entrant.name for entrant in meeting.table})
        add(self, meeting, scores)

    monkeypatch.setattr(Journal, "add", add)
    return tables


def test_the_same_command_resumes_a_stopped_tournament_though_it_saves_beside_the_bots(played):
    write({"a.py": bot("return random.choice(view.legal)")}, ".")
    line = "kitchen . wary bold --games 10 --jobs 1"
    with stopped_after(16):
        assert "run the same command again" in cluck("tournament", *line.split()).err
    resumed = standings(line)
    assert len(played) == 15
    assert not list(Path().glob(".*"))
    assert resumed == standings(f"{line} --seed {resumed['seed']}")


@pytest.mark.parametrize(("marks", "final"), [(b"", "tournament.csv"), (b"well done", "tournament-2.csv")])
def test_the_final_standings_replace_those_so_far_unless_they_were_changed(marks, final):
    line = ["tournament", "kitchen", "wary", "bold", "random", "--games", 10, "--jobs", 1]
    with stopped_after(8):
        cluck(*line)
    so_far = Path("tournament.csv").read_bytes() + marks
    Path("tournament.csv").write_bytes(so_far)
    assert f"Saved to {final}" in cluck(*line).err
    assert (Path("tournament.csv").read_bytes() == so_far) == bool(marks)


@pytest.mark.parametrize(("seconds_a_deal", "told"), [(30, False), (1800, True)])
def test_a_bot_whose_games_would_take_long_is_named_at_the_start(seconds_a_deal, told):
    write({"nap.py": bot()})
    with patch("cluck.lab.referee.perf_counter", count(step=seconds_a_deal / 3).__next__):
        ran = cluck("tournament", "kitchen", "class", "wary", "--games", 4, "--jobs", 1)
    assert ("nap.py is slow: its games may take 60 minutes" in ran.err) == told
    assert ("slow" in ran.err) == told


@pytest.mark.parametrize("changed", ["a.py", "plan.py", "pick-0.txt"])
def test_only_a_bot_that_has_changed_plays_its_games_again(played, changed):
    write({"a.py": bot(top="import plan"), "plan.py": "", "pick-0.txt": "0"})
    line = "kitchen class wary bold --games 2 --jobs 1"
    with stopped_after(6):
        cluck("tournament", *line.split())
    played.clear()
    write({changed: Path("class", changed).read_text() + "\n"})
    assert standings(line)["games"] == 6
    assert played == [{"a.py", "wary"}, {"a.py", "bold"}]


def test_a_journal_of_format_1_is_resumed_though_its_last_line_was_cut_short(played):
    (stored,) = FIXTURES.glob("journal-1-*.jsonl")
    Path(stored.name.replace("journal-1", ".tournament")).write_bytes(stored.read_bytes() + b'\n{"meet')
    Path("a.py").write_bytes(b"from cluck import Bot\nclass A(Bot):\n def choose(s, v): return v.legal[0]\n")
    Path("tournament.csv").write_bytes(b"so far")
    found = standings("kitchen a.py wary bold --games 10 --jobs 1")
    assert not Path("tournament-2.csv").exists()
    assert (found["seed"], found["games"], len(played)) == (7, 30, 15 - 4)


def test_a_file_with_no_bot_is_never_run_and_a_broken_helper_is_no_forfeit():
    weights = Path("class/weights.json").absolute()
    base = "from cluck import Bot\nclass Base(Bot): pass"
    write(
        {
            "ann.py": "from base import Base\nclass Ann(Base):\n    def choose(self, view): " + FIRST,
            "base.py": base,
            "train.py": f"open({str(weights)!r}, 'w')\nwhile True: pass",
            "weights.json": "[1]",
            "plots.py": "import nowhere_at_all",
            "notes.py": "def (",
        }
    )
    found = standings("kitchen class wary --games 2 --jobs 1")
    assert [each["forfeit"] for each in found["standings"]] == [None, None]
    assert found["skipped"] == ["base.py", "notes.py", "plots.py", "train.py"]
    named = standings("kitchen class/train.py wary --games 2 --jobs 1")
    assert "has no bot in it" in named["standings"][-1]["forfeit"]
    assert weights.read_text() == "[1]"


def test_a_fault_is_told_of_the_bot_and_not_of_its_helper():
    choose = f"    def choose(self, view): {FIRST}"
    write(
        {
            "ann/bot.py": f"from base import Base\nclass Ann(Base):\n{choose}",
            "ann/base.py": "from cluck import Bot\nclass Base(Bot): (",
            "bob/bot.py": bot(top="import plan"),
            "bob/plan.py": "class Plan:\n    def choose(self): (",
            "cat/bot.py": bot(top="from code import PICK"),
            "cat/code.py": "PICK = 0",
            "dan/__init__.py": bot("return open(__file__ + '.txt')"),
            "eve/__init__.py": "",
        }
    )
    found = standings("kitchen class wary --games 2 --jobs 1")
    forfeits = {each["bot"]: each["forfeit"] for each in found["standings"]}
    assert found["skipped"] == ["ann/base.py", "bob/plan.py", "cat/code.py"]
    assert "never closed (base.py, line 2)" in forfeits["ann/bot.py"]
    assert "never closed (plan.py, line 2)" in forfeits["bob/bot.py"]
    assert "its code.py needs another name (bot.py, line 3)" in forfeits["cat/bot.py"]
    assert "FileNotFoundError" in forfeits["dan/__init__.py"]


def test_a_file_that_is_nearly_a_bot_is_not_run_and_is_told_why():
    choose = f"    def choose(self, view): {FIRST}\nopen({str(Path('ran').absolute())!r}, 'w')"
    write(
        {
            "bare.py": f"class Mine:\n{choose}",
            "typo.py": f"import cluck\nclass Mine(cluck.bot):\n{choose}",
            "hidden.py": f"from cluck import Bot\nif __name__ == '__main__':\n  class Mine(Bot):\n{choose}",
            "good.py": bot(top="import plan"),
            "plan.py": "class Plan:\n    def choose(self): pass",
        }
    )
    ran = cluck("tournament", "kitchen", "class", "wary", "--games", 2, "--jobs", 1)
    slips = [line for line in ran.out.splitlines() if "looks like a bot" in line]
    assert [slip.split()[0] for slip in slips] == ["bare.py", "hidden.py", "typo.py"]
    for slip, cause in zip(slips, ["does not inherit", "must be moved out", "from cluck.bot,"], strict=True):
        assert cause in slip
    assert "from cluck.bot," in Path("tournament.html").read_text(encoding="utf-8")
    assert not Path("ran").exists()


def test_forced_moves_are_each_asked_checked_and_timed_alone():
    think = "while len(CALLS) < 5 and time.process_time() < CALLS[-1] + 0.2: pass"
    write(
        {
            "slow.py": bot(
                f"CALLS.append(time.process_time())\n        {think}\n        {FIRST}", "CALLS = []"
            ),
            "silent.py": bot("return view.legal[0] if len(view.legal) > 1 else None"),
        }
    )
    line = "tournament kitchen {} bold --seed 1 --time-limit 0.3 --repeat 1-1"
    assert "no fault" in cluck(*line.format("class/slow.py").split()).out
    assert "played None" in cluck(*line.format("class/silent.py").split()).err


def test_a_bot_remembers_no_deal_from_another_seat_or_table():
    once = (
        "    def __init__(self, rng):\n"
        "        assert not plan.SEEN and not os.path.exists('notes') and open('pick.txt').read() == '0'\n"
        "        plan.SEEN.append(1); os.mkdir('notes'); open('pick.txt', 'w').close()"
    )
    write({"a.py": bot(top="from . import plan", more=once), "plan.py": "SEEN = []", "pick.txt": "0"})
    found = standings("kitchen class wary bold --games 4 --jobs 1")
    assert [each["forfeit"] for each in found["standings"]] == [None] * 3


def test_ctrl_c_keeps_the_whole_rounds_of_a_variant():
    line = "tournament kitchen wary bold random --games 10 --jobs 1 --variant pantry-raid --json"
    with stopped_after(8):
        ran = cluck(*line.split())
    found = json.loads(ran.out)
    assert (ran.status, found["games"], [each["games"] for each in found["standings"]]) == (130, 6, [4] * 3)
    assert "pantry" in found["variant"].lower()


def test_files_of_one_name_are_told_apart_and_a_file_given_twice_plays_once():
    write({"a/bot.py": bot(), "b/bot.py": bot()}, ".")
    with chdir("a"):
        found = standings("kitchen . bot.py ../b/bot.py --games 2 --jobs 1")
    assert {Path(each["bot"]) for each in found["standings"]} == {Path("bot.py"), Path("../b/bot.py")}


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("kitchen wary warry", 'Did you mean "wary"'),
        ("kitchen wary wary", "found only wary"),
        ("kitchen wary nobody.py", "no file or folder nobody.py"),
        ("kitchen wary .", "no .py file in ."),
        ("kitchen wary bold --players 7", "2 to 6 players"),
        ("kitchen wary bold --games 0", "1 or more"),
        ("kitchen wary bold --games 99999999999", "5,000,000"),
        ("kitchen wary bold --time-limit nan", "number of seconds"),
        ("kitchen wary bold -o results.ods", ".csv, .xlsx, .html or .json"),
        ("kitchen wary bold -o nowhere/results", "no folder nowhere"),
        ("kitchen wary bold --repeat 3-1", "such as 1-3"),
        ("chicken easy hard --variant pantry-raid", 'not of "chicken"'),
    ],
)
def test_a_tournament_that_makes_no_sense_says_why(line, told):
    ran = cluck("tournament", *line.split())
    assert ran.status == 2
    assert told in ran.err
    assert not list(Path().iterdir())


def test_simulate_names_a_bot_that_cannot_be_interrupted_even_with_one_job():
    write({"stuck.py": bot(SWALLOW)}, ".")
    line = "simulate kitchen --bots wary,stuck.py --games 1 --seed 4 --jobs 1 --time-limit 0.5"
    ran = cluck(*line.split())
    assert ran.status == 2
    assert "of game 1, seed 4) hung" in ran.err
    assert "The game up to that move is in bot-error-1.json" in ran.err
