import json
import sys
from pathlib import Path

import pytest

from cluck.cli import report as command
from cluck.engine.record import Player, dump_record, parse_record
from cluck.games.chicken.lab.report.playing import ChickenPlaying
from cluck.games.chicken.settings import Settings
from cluck.lab.report import measure
from tests.cli.running import cluck
from tests.engine.test_record import TIMED
from tests.games.kitchen.lab.report.small import TINY
from tests.lab.reporting import shrink

QUICK = ("report", "kitchen", "--board", "ours.txt", "--eggs-to-win", 3)


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    """A folder with a board in it, where a report is one small round."""
    monkeypatch.chdir(tmp_path)
    shrink(monkeypatch)
    monkeypatch.setattr(measure, "LAST_LEVEL", 1)
    Path("ours.txt").write_text("\n".join(TINY.board))


def files():
    return sorted(path.name for path in Path().iterdir())


def test_a_designer_compares_two_boards_in_french():
    Path("old").mkdir()
    Path("old/ours.txt").write_text("Front Hall\n" + "Hallway\n" * 8)
    flags = (
        "--against old/ours.txt --bathroom-redraw --lang fr --jobs 1 -o page.html --csv figures.csv --json"
    )
    ran = cluck(*QUICK, *flags.split())
    ours, old = json.loads(ran.out)["boards"]
    assert (ours["name"], Path(old["name"])) == ("ours.txt", Path("old/ours.txt"))
    assert (len(ours["spaces"]), len(old["spaces"]), old["eggs_to_win"], old["bathroom_redraw"]) == (
        8,
        9,
        3,
        True,
    )
    assert '<html lang="fr">' in Path("page.html").read_text(encoding="utf-8")
    assert len(Path("figures.csv").read_bytes().splitlines()) == 1 + len(ours["figures"]) + len(
        old["figures"]
    )


def test_an_export_plays_just_the_games_of_the_page_and_has_their_figures():
    options = (*QUICK, "--players", 3, "--jobs", 1)
    (board,) = json.loads(cluck(*options, "--json").out)["boards"]
    assert f"Played {board['games']:,} games" in cluck(*options, "-o", "page.html").out
    sizes = {(figure["measure"], figure["players"]) for figure in board["figures"]}
    for_three = ("turns", "minutes", "drags", "unfinished", "seat", "skill", "eggs", "leader")
    for_three += ("length", "yes", "tricky")
    for_two = ("skill", "swayed", "choice")
    assert sizes == {(measure, 3) for measure in for_three} | {(measure, 2) for measure in for_two}


def test_a_deck_is_compared_with_another():
    Path("plain.toml").write_text('game = "chicken"')
    flags = "--variant badger-night --against plain.toml --with duck --players 8 --jobs 1 -o page.html"
    assert cluck("report", "chicken", *flags.split()).status == 0
    page = Path("page.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("8 players", "Compared with “plain.toml”", "Badger", "Duck"))


def test_against_takes_a_variant_as_it_is_and_a_board_under_the_same_rules(monkeypatch):
    monkeypatch.setattr(command, "measure", lambda sides, **how: sides)

    def compared(line):
        ran = cluck("report", "kitchen", "--jobs", 1, "--json", "--eggs-to-win", 3, *line.split())
        return [
            (board["name"], len(board["spaces"]), board["eggs_to_win"], board.get("variant", {}).get("title"))
            for board in json.loads(ran.out)["boards"]
        ]

    Path("mine.txt").write_text('# Saved by Notepad\ngame = "kitchen"\nstart_eggs = 2\neggs_to_win = 9')
    assert compared("--board ours.txt --against mine.txt") == [
        ("ours.txt", 8, 3, None),
        ("mine.txt", 20, 3, None),
    ]
    Path("ours.txt").write_text("Front Hall\n" + "Stairs\n" * 7)
    assert compared("--variant slippery-stairs --against ours.txt") == [
        ("Slippery stairs", 12, 3, "Slippery stairs"),
        ("Slippery stairs · ours.txt", 8, 3, "Slippery stairs"),
    ]


def test_two_drafts_with_one_title_go_by_their_files(monkeypatch):
    monkeypatch.setattr(command, "measure", lambda sides, **how: sides)
    for name in ("a.toml", "b.toml"):
        Path(name).write_text('game = "kitchen"\ntitle = "Draft"')
    ran = cluck("report", "kitchen", "--jobs", 1, "--json", "--variant", "a.toml", "--against", "b.toml")
    assert [board["name"] for board in json.loads(ran.out)["boards"]] == ["a.toml", "b.toml"]


def test_a_seed_gives_the_same_figures_with_any_number_of_jobs():
    alone, shared, other = (
        cluck(*QUICK, "--json", "--jobs", j, "--seed", s).out for j, s in ((1, 4), (2, 4), (1, 5))
    )
    assert alone == shared
    assert json.loads(alone)["boards"] != json.loads(other)["boards"]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such a name.")
def test_a_board_whose_name_is_not_even_text_is_still_reported():
    name = Path("ours.txt").rename("<b>\udce9\n.txt")
    ran = cluck("report", "kitchen", "--board", name, "--eggs-to-win", 3, "--jobs", 1, "-o", "page.html")
    assert ran.out.endswith("Wrote page.html.\n")
    assert r"&lt;b&gt;\udce9\n.txt" in Path("page.html").read_text(encoding="utf-8")


def test_ctrl_c_leaves_the_last_report_as_it_was(monkeypatch):
    def interrupted(*batch):
        raise KeyboardInterrupt

    monkeypatch.setattr(measure, "_play", interrupted)
    Path("page.html").write_text("yesterday")
    ran = cluck(*QUICK, "--jobs", 1, "-o", "page.html")
    assert (ran.status, ran.err.splitlines()[-1]) == (130, "Stopped. Nothing was written.")
    assert (files(), Path("page.html").read_text()) == (["ours.txt", "page.html"], "yesterday")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("kitchen", "-o report.html"),
        ("kichen -o page.html", 'Did you mean "kitchen"?'),
        ("chicken --board ours.txt -o page.html", "--board is only for Chicken in the Kitchen"),
        ("chicken --against ours.txt -o page.html", "ours.txt"),
        ("kitchen --with dog -o page.html", "--with is only for Chicken Chicken"),
        ("kitchen --players 7 -o page.html", "from 2 to 6"),
        ("chicken --players 1 -o page.html", "from 2 to 8"),
        ("kitchen --lang xx -o page.html", "is not a language"),
        ("kitchen --against nowhere.txt -o page.html", "Cannot read nowhere.txt"),
        ("kitchen --eggs-to-win 2 -o page.html", "--eggs-to-win"),
        ("kitchen --against badger-night -o page.html", 'a variant of "chicken"'),
        ("kitchen --variant nowhere.toml -o page.html", "Cannot read nowhere.toml"),
        ("kitchen --effort 0 -o page.html", "--effort"),
        ("kitchen -o nowhere/page.html", "there is no folder nowhere"),
        ("kitchen -o .", "it is a folder"),
        ("kitchen --board ours.txt -o ./ours.txt", "already uses that file"),
        ("kitchen -o page.html --csv page.html", "already uses that file"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(monkeypatch, line, told):
    monkeypatch.setattr(command, "measure", None)
    ran = cluck("report", *line.split())
    assert (ran.status, ran.out, files()) == (2, "", ["ours.txt"])
    assert told in ran.err


def test_real_rounds_stretch_the_minutes_of_chicken_chicken():
    def report(*options):
        ran = cluck("report", "chicken", "--players", 2, "--jobs", 1, "-o", "page.html", "--json", *options)
        (side,) = json.loads(ran.out)["boards"]
        return ran.status, [each["value"] for each in side["figures"] if each["measure"] == "minutes"]

    Path("sent").mkdir()
    for number in range(16):
        record = ChickenPlaying(Settings(), 2).record_game("easy", 2, 1, number)
        record.seats, record.times.gaps_ms = (
            [Player("Ann"), Player("Ben")],
            [2 * ms for ms in record.times.gaps_ms],
        )
        Path(f"sent/{number}.json").write_bytes(dump_record(record))
    (_, modelled), (status, timed) = report(), report("--record", "sent", "--record", "ours.txt")
    assert status == 2
    assert 1.5 < timed[0] / modelled[0] < 3.5
    page = Path("page.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("16 games by these rules", "Challenged a slap", "the real pace"))
    assert "handful" not in page


def test_games_by_the_old_rules_set_the_pace_of_the_new():
    Path("sent").mkdir()
    for number in range(3):
        record = parse_record(TIMED.read_bytes())
        record.seats = [Player(f"Ann {number}"), Player("Ben")]
        record.times.gaps_ms = [(2 + number) * ms for ms in record.times.gaps_ms]
        record.times.began = record.times.began.replace(minute=number)
        Path(f"sent/{number}.json").write_bytes(dump_record(record))
    (side,) = json.loads(cluck(*QUICK, "--record", "sent", "--jobs", 1, "--json").out)["boards"]
    assert side["seconds_a_turn"] == pytest.approx(3 * 10.177, abs=0.01)


def test_a_deck_that_hardly_ends_says_what_was_seen_and_counts_no_games():
    Path("few.toml").write_text('game = "chicken"\n[cards]\negg.copies = 5\nhen.copies = 20\nfox.copies = 1')
    ran = cluck("report", "--variant", "few.toml", "-o", "page.html")
    assert ran.out == "Wrote page.html.\n"
    assert "hardly ever ends" in ran.err
    assert "rounds, the deck ran out with nothing to slap" in ran.err
    (side,) = json.loads(cluck("report", "--variant", "few.toml", "--json").out)["boards"]
    assert side["rarely_finishes"]
