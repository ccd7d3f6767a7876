import csv
import json
from pathlib import Path

import pytest

from tests.cli.running import cluck
from tests.engine.test_record import FIXTURES as RELEASED
from tests.engine.test_record import TIMED
from tests.hosting.server.storage.test_database import contents, restore
from tests.lab.playtests.testers import RESULT, thirty_files

OLD = [RELEASED / f"{game}-format-1.json" for game in ("chicken", "kitchen")]


def listed(*args, key="source"):
    ran = cluck("games", *args, "--json")
    assert ran.status == 0, ran.err
    return [game[key] for game in json.loads(ran.out)["games"]]


def altered(file, **changes):
    file.write_text(json.dumps(json.loads(TIMED.read_bytes()) | changes), encoding="utf-8")
    return file


def test_a_servers_game_is_summed_up_with_its_answers_and_its_folder_is_left_alone(tmp_path):
    restore(tmp_path, 2)
    before = contents(tmp_path)
    (game,) = json.loads(cluck("games", "--data", tmp_path, "--json").out)["games"]
    told = [game[key] for key in ("game", "title", "players", "turns", "minutes", "bots", "winners")]
    assert told == ["kitchen", "Quick eggs", 2, 24, 4.071, False, [1]]
    assert game["choices"]["living_room.land"] == {"offered": 6, "taken": 3}
    out = " ".join(cluck("games", tmp_path).out.split())
    for words in "Only a handful", "Time a turn 10.2 s", "Accusing someone 1 of 4", "Ann: More eggs, please":
        assert words in out
    assert contents(tmp_path) == before


def test_old_games_are_listed_with_their_times_unknown(tmp_path):
    restore(tmp_path, 1)
    before = contents(tmp_path)
    assert listed("--data", tmp_path, *OLD, key="minutes") == [None, None, None]
    assert contents(tmp_path) == before


def test_a_game_that_comes_twice_counts_once_as_the_copy_that_knows_most(tmp_path):
    restore(tmp_path, 2)
    bare = altered(tmp_path / "bare.json", times=None)
    assert listed(bare, TIMED, TIMED, bare) == [str(TIMED)]
    assert listed(TIMED, bare, "--data", tmp_path) == ["BRKHT/1"]
    times = json.loads(TIMED.read_bytes())["times"] | {"began": "2026-12-20T12:00:00Z"}
    assert len(listed(TIMED, altered(tmp_path / "again.json", times=times))) == 2


def test_a_bad_file_or_stored_game_is_named_and_the_rest_are_listed(tmp_path):
    restore(tmp_path, 2, then="DELETE FROM moves WHERE number = 1 AND place = 3;")
    (tmp_path / "photo.json").write_bytes(b"\xff\xd8\xff")
    bad = [
        tmp_path / "photo.json",
        tmp_path / "none.json",
        altered(tmp_path / "fly.json", inputs=[[0, "fly"]]),
    ]
    ran = cluck("games", *bad, TIMED, "--data", tmp_path, "--json")
    assert (ran.status, len(json.loads(ran.out)["games"])) == (2, 1)
    for line, name in zip(ran.err.splitlines(), ["BRKHT/1", *map(str, bad)], strict=True):
        assert name in line


def test_an_unfinished_game_is_left_out_but_is_no_error(tmp_path):
    ran = cluck("games", altered(tmp_path / "half.json", inputs=[]), "--csv", tmp_path / "none.csv")
    assert (ran.status, ran.out) == (0, "No finished games.\n")
    assert "half.json: It stops before the end" in ran.err
    assert (tmp_path / "none.csv").read_text(encoding="utf-8-sig").startswith("game,title,")


def test_thirty_testers_files_are_counted_once_and_grouped_by_version(tmp_path):
    for name, content in thirty_files().items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "shopping.txt").write_text("eggs")
    ran = cluck("games", tmp_path, "--json", "--csv", tmp_path / "games.csv")
    found = json.loads(ran.out)
    assert [(each["version"], each["games"]) for each in found["summaries"]] == [("Short", 15), ("Long", 10)]
    assert [Path(each["source"]).name for each in found["skipped"]] == [
        "cut.json",
        "handout.json",
        "newer.json",
    ]
    assert (ran.status, "needs a newer Cluck" in ran.err) == (2, True)

    short = found["summaries"][0]
    assert (short["answers"]["fun"], short["testers"]) == ({"no": 1, "so_so": 0, "yes": 15}, ["Kim"])
    assert [len(each["replies"]) for each in short["questions"]] == [15, 0]
    assert "Was any rule unclear? The swap" in (tmp_path / "games.csv").read_text(encoding="utf-8-sig")
    out = " ".join(cluck("games", tmp_path).out.split())
    for words in '"Quick eggs", version "Long"', "Was any rule unclear? - The swap", "Sent by Kim":
        assert words in out


def test_a_testers_file_and_the_servers_own_copy_are_one_game(tmp_path):
    restore(tmp_path, 2)
    assert listed(RESULT, "--data", tmp_path, key="version") == ["Short"]


def test_filters(tmp_path):
    (tmp_path / "same.toml").write_text('game = "kitchen"\ntitle = "Renamed"\neggs_to_win = 3\n')
    for options, found in [
        (["--game", "Chicken"], OLD[:1]),
        (["--variant", tmp_path / "same.toml"], [TIMED]),
        (["--variant", "quick  EGGS"], [TIMED]),
        (["--variant", "funfair"], []),
        (["--since", "2026-12-23", "--until", "2026/12/25"], [TIMED]),
        (["--since", "2026-12-26"], []),
        (["--until", "2026-12-22"], []),
    ]:
        assert listed(TIMED, *OLD, *options) == list(map(str, found)), options


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--since", "01/02/2026"], "year first"),
        (["--since", "2026-02-30"], "year first"),
        (["--since", "2026-02-03", "--until", "2026-01-01"], "is after"),
        (["--game", "chess"], "is not a game"),
        (["--variant", "nothing"], "is not a file"),
        (["--data", "nowhere"], "has no cluck.db"),
        (["--csv", TIMED], "already uses"),
    ],
)
def test_a_bad_option_names_its_cause(options, said):
    ran = cluck("games", TIMED, *options)
    assert (ran.status, said in ran.err) == (2, True)


def test_names_and_notes_stay_text(tmp_path):
    nasty = "=1+1\x1b[2J\n"
    note = json.dumps(nasty)[1:-1]
    restore(tmp_path, 2, then=f"UPDATE feedback SET row = replace(CAST(row AS TEXT), 'More', '{note}');")
    file = altered(tmp_path / "game.json", seats=[{"name": nasty}, {"name": "@" + nasty}])
    ran = cluck("games", file, "--data", tmp_path, "--csv", tmp_path / "games.csv")
    assert all(line.isprintable() for line in ran.out.split("\n"))
    assert "Ann: =1+1\\x1b[2J\\n eggs" in ran.out
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as sheet:
        cells = [cell for row in csv.reader(sheet) for cell in row]
    assert "'@=1+1\\x1b[2J\\n" in cells
    assert all(cell.isprintable() and not cell.startswith(tuple("=+-@")) for cell in cells)


def test_the_spreadsheet_keeps_its_columns(tmp_path):
    restore(tmp_path, 2)
    assert cluck("games", "--data", tmp_path, "--csv", tmp_path / "games.csv").status == 0
    files = tmp_path / "games.csv", Path(__file__).parent / "fixtures" / "games-1.csv"
    (today,), (first,) = (csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()) for file in files)
    del first["date"]  # It is in the machine's time zone.
    assert first.items() <= today.items()
