import csv
import json
import shlex
import sys
from contextlib import chdir
from pathlib import Path

import pytest

from cluck.lab.tournament.director import Tournament
from tests.cli.running import cluck

FIRST = "return view.legal[0]"


def bot(move=FIRST, top="", more=""):
    head = f"import os, random, sys, time\nfrom cluck.engine.bot import Bot\n{top}\n"
    return f"{head}class Mine(Bot):\n    def choose(self, view):\n        {move}\n{more}\n"


HONEST = {
    "=SUM(A1).py": bot("print('hi'); os.write(1, b'!'); sys.stdout.close(); return view.legal[-1]"),
    "Zoë's & co.py": bot("print('hello'); return random.choice(view.legal)"),
    "ann/bot.py": bot("import tactics; assert tactics.OWNER == 'ann'; return view.legal[0]"),
    "ann/tactics.py": "OWNER = 'ann'",
    "bob/bot.py": bot(
        "SEEN.append(1); return view.legal[len(SEEN) % len(view.legal)]", "from tactics import SEEN"
    ),
    "bob/tactics.py": "SEEN = []",
    "seeder.py": bot("random.seed(1); os.chdir('..'); return view.legal[0]"),
    "two.py": bot(more="class Other(Bot):\n    def choose(self, view): return view.legal[0]"),
    ".hidden.py": "1 / 0",
    "cat.py.txt": bot(),
    "dan.ipynb": "{}",
}
SWALLOW = "while True:\n            try: time.sleep(9)\n            except BaseException: pass"
FAULTY = {
    "syntax.py": (bot("return ("), "was never closed (syntax.py, line 6)"),
    "asks.py": (bot("return input()"), "called input()"),
    "exits.py": (bot(top="sys.exit()"), "raised SystemExit"),
    "dies.py": (bot(more="    def __init__(self, rng): os._exit(0)"), "ended its process in __init__"),
    "it's illegal.py": (bot("return 'fly'"), "played 'fly'"),
    "interrupts.py": (bot("raise KeyboardInterrupt"), "raised KeyboardInterrupt"),
    "patches.py": (bot(top="random.choice = min"), "changed random.choice"),
    "loops.py": (bot(top="while True: pass"), "1 s while loading (loops.py"),
    "deaf.py": (bot(more="    def observe(self, event):\n        while True: pass"), "1 s in observe"),
    "swallows.py": (bot(SWALLOW), "1 s in choose"),
    # Its trial is one deal, so it fails only when some of its games have been counted.
    "late.py": (
        bot(more="    def __init__(self, rng): GAMES.append(1); assert len(GAMES) < 4\nGAMES = []"),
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
    found = standings("kitchen class wary --games 12 --seed 1 --jobs 2 --time-limit 1")
    assert capfd.readouterr() == ("", "")

    ranked, forfeits = found["standings"][:8], {each["bot"]: each for each in found["standings"][8:]}
    assert ranked == clean["standings"]
    assert (ranked[0]["bot"], ranked[0]["games"], found["games"]) == ("wary", 7 * 12, 28 * 12)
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


def test_ctrl_c_keeps_the_whole_rounds_of_a_variant(monkeypatch):
    def play(self, jobs, limit, progress, play=Tournament.play):
        def interrupt(stage, done, total):
            if done == 8:
                raise KeyboardInterrupt

        play(self, jobs, limit, interrupt)

    monkeypatch.setattr(Tournament, "play", play)
    line = "tournament kitchen wary bold random --games 10 --jobs 1 --variant pantry-raid --json"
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
    assert "The bot stuck.py (in game 1, seed 4) hung" in ran.err
