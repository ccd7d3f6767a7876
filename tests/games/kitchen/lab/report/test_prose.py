import re
from dataclasses import replace

from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import Batch
from cluck.lab.report.findings import RealTiming
from tests.games.kitchen.lab.report.small import ENDLESS, found, from_totals
from tests.lab.reporting import headline, reads


def test_a_seat_has_an_edge_only_beyond_the_noise_and_a_slight_one_calls_for_no_change():
    even, slight, wide = (
        from_totals(seats=seats)
        for seats in ((280, 245, 230, 245), (26_000, 24_500, 25_000, 24_500), (280, 280, 280, 160))
    )
    assert "No difference between the seats" in reads(even)
    assert headline(even)[1] == ("None seen", "1,000 games")
    assert "Seat 1 wins 26.0% of games, where 25% would be fair." in reads(slight)
    assert "Nothing in these figures calls for a change" in reads(slight)
    assert "Worth a lookSeat 4 wins 16% of games" in reads(wide)
    assert headline(slight)[1][0] == "Slight"
    assert headline(wide)[1] == ("Large", "Seat 4: 16% · 25% is fair · 1,000 games")


def test_what_rests_on_the_expert_is_put_in_doubt_where_it_cannot_weigh_the_rules():
    printed = from_totals(duel=(1000, 2000))
    with_tokens = replace(printed, settings=Settings(variant={"tokens": {"pebble": {}}}))
    assert "cannot weigh" not in reads(printed)
    assert "which luck could explain. The expert cannot weigh" in reads(with_tokens)


def test_skill_is_claimed_only_beyond_the_noise():
    assert "Yes. One against one, the expert wins 85%" in reads(from_totals(duel=(85, 100)))
    assert "No sign of it" in reads(from_totals(duel=(62, 100)))
    assert headline(from_totals(duel=(62, 100)))[2] == ("62%", "could be luck · 100 games")
    assert "Luck decides" not in reads(from_totals(duel=(50, 100)))
    assert "Luck decides" in reads(from_totals(duel=(1000, 2000)))


def test_a_choice_that_does_nothing_or_harm_is_named():
    said = reads(
        from_totals(pairs={"show": (90, 10), "accuse": (24, 20), "redraw": (10, 60), "swap": (0, 1)})
    )
    assert re.findall("“(.*?)” (is a trap|hardly helps)", said) == [
        ("Redrawing (Kitchen)", "is a trap"),
        ("Swapping places (Living Room)", "hardly helps"),
    ]


def test_length_is_the_range_across_styles_in_minutes_at_a_pace_that_is_stated():
    board = from_totals(seats=(100,) * 4, turns=66)
    board.totals.update({("games", "bold"): 50, ("length", "bold", 24): 50})
    assert headline(board)[0] == ("4–11", "50 games")
    assert "For 4 players, 4 to 11 minutes" in reads(board)
    assert "Minutes assume 10 seconds" in reads(board)
    timed = replace(board, timing=RealTiming(20, 1200, 10))
    assert headline(timed)[0][0] == "8–22"
    assert "20 seconds a turn, as timed over 1,200 real turns" in reads(timed)


def test_a_game_that_drags_or_is_over_at_once_is_worth_a_look():
    assert "like Wary, 50% of games take over 17 minutes" in reads(from_totals(seats=(100,) * 4, turns=90))
    board = from_totals()
    board.totals.update({("games", "bold"): 50, ("length", "bold", 10): 50})
    assert "over before each player has had 4 turns" in reads(board)


def test_each_figure_has_its_own_sample_and_a_thin_one_says_so_or_is_left_out():
    said = reads(from_totals(seats=(500,) * 4, duel=(20, 20)))
    assert all(words in said for words in ("2,000 games", "only 20 games", "No sign of it"))
    assert "Do choices matter?" not in reads(from_totals(duel=(4, 4)))


def test_the_summary_and_the_rows_name_the_same_differences():
    ours, close, far = (from_totals(seats=(100,) * 4, turns=turns) for turns in (42, 45, 60))
    assert "No difference shows" in reads(ours, close)
    assert "differs" not in reads(ours, close)
    assert "MinutesWary: 7.0 instead of 10.0How many" in reads(ours, far)
    assert re.findall(r"(Wary|Seat \d) differs", reads(ours, far)) == ["Wary"]


def test_what_is_still_to_come_says_so_until_the_last_level():
    assert "still playing" in reads(from_totals(duel=(85, 100)), final=False)
    assert "still playing" not in reads(from_totals(duel=(85, 100)))


def test_a_board_on_which_nobody_wins_says_so_and_has_no_infinite_figure():
    said = reads(found(ENDLESS, Batch("table", "wary", 2, 1, 1), players=2))
    assert "Unfinished games: 1 of 1. They were stopped after 1,000 turns" in said
    assert not re.search(r"\b(inf|nan)\b", said)


def test_a_house_with_nothing_to_choose_is_called_luck():
    free_eggs = Settings(("front_hall", *["bathroom", "hallway"] * 4), 3)
    assert "Luck decides" in reads(found(free_eggs, Batch("skill", "expert", 2, 1500, 1)))


def test_numbers_are_written_as_the_language_writes_them():
    said = reads(from_totals(duel=(8500, 10_000)), language="de")
    assert "85,0\xa0% (84,3 bis 85,7) 10.000 Partien" in said
