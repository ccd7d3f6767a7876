import re
from dataclasses import replace

from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import Batch
from cluck.lab.report.figure import Key
from cluck.lab.report.timing import RealTiming
from tests.games.kitchen.lab.report.small import ENDLESS, found, from_totals, with_lengths
from tests.lab.reporting import reads, verdicts


def test_a_seat_has_an_edge_only_beyond_the_noise_and_a_slight_one_calls_for_no_change():
    even, slight, wide = (
        from_totals(seats=seats)
        for seats in ((280, 245, 230, 245), (26_000, 24_500, 25_000, 24_500), (280, 280, 280, 160))
    )
    assert [verdicts(side)["fairness"].word for side in (even, slight, wide)] == ["Fair", "Nearly", "Unfair"]
    assert "Whoever goes first wins 26 games out of 100. It would be fair to win 25." in reads(slight)
    assert "The bots found nothing" in reads(slight)
    assert "Whoever goes fourth wins 16 games" in reads(wide)
    assert "TipsIt matters a lot who goes first" in reads(wide)


def test_what_rests_on_the_expert_is_put_in_doubt_where_it_cannot_weigh_the_rules():
    printed = from_totals(skill=(500, 2000))
    with_tokens = replace(printed, settings=Settings(variant={"tokens": {"pebble": {}}}))
    assert "cannot weigh" not in reads(printed)
    assert "a gain and a risk. The bots cannot weigh" in reads(with_tokens)
    assert "is luck alone. The bots cannot weigh" in reads(with_tokens)
    luck = verdicts(with_tokens)["luck"]
    assert luck.word == verdicts(printed)["luck"].word + " (maybe)"
    assert "cannot weigh" in luck.sentence


def test_two_free_eggs_on_one_question_are_no_real_choice_and_leave_the_game_easy():
    free_egg = {"when": "land", "may": True, "effects": [{"do": "eggs"}]}
    rules = [free_egg | {"name": "Lay"}, free_egg | {"name": "Find"}]
    variant = {"board": ["front_hall", *["hallway"] * 7], "eggs_to_win": 10, "rules": rules}
    side = found(Settings(variant=variant), Batch("skill", "expert", 2, 2500, 1), players=2)
    # Once in a while the first egg wins, and the second is left.
    assert all(side.figures[Key("yes", 2, id)].value > 0.95 for id in ("rules.1", "rules.2"))
    assert verdicts(side)["difficulty"].word == "Easy"
    assert "Lay: that is no real choice" in reads(side)


def test_luck_is_that_of_the_table_and_not_of_a_duel():
    luck = verdicts(from_totals(duel=(720, 1000), skill=(460, 1000)))["luck"]
    assert (luck.word, round(luck.amount, 2)) == ("A lot", 0.72)
    assert "wins 46 games out of 100. If it were all luck, they would win 25." in luck.sentence
    assert verdicts(from_totals(duel=(720, 1000)))["luck"].amount is None


def test_luck_gets_a_tip_only_beyond_the_noise():
    assert "Luck decides" not in reads(from_totals(skill=(25, 100)))
    assert "Luck decides" in reads(from_totals(skill=(500, 2000)))
    assert "Luck decides" not in reads(from_totals(skill=(920, 2000)))


def test_a_free_egg_is_no_real_choice_but_one_that_risks_an_accusation_is():
    attic = {"land": {"may": True, "effects": [{"do": "eggs"}]}}
    board = ["front_hall", *["attic", "kitchen", "attic", "living_room", "hallway"] * 2]
    variant = {"board": board, "rooms": {"attic": attic | {"name": "Attic"}}}
    side = found(Settings(variant=variant), Batch("skill", "expert", 2, 2500, 1), players=2)
    assert side.figures[Key("yes", 2, "attic.land")].value == 1
    assert 0.1 < side.figures[Key("yes", 2, "accuse")].value < 0.9
    said = reads(side)
    assert "Using “Attic” on landing there: that is no real choice" in said
    real = re.search(r"yes at some times and no at others: (.*?)\.", said)[1]
    assert "Accusing someone" in real
    assert "Attic" not in real


def test_a_house_whose_only_choice_is_a_free_egg_is_easy():
    attic = {"land": {"may": True, "effects": [{"do": "eggs"}]}}
    variant = {"board": ["front_hall", *["attic", "hallway"] * 4], "rooms": {"attic": attic}}
    side = found(Settings(variant=variant), Batch("skill", "expert", 4, 1000, 1))
    assert (verdicts(side)["difficulty"].word, side.profile.difficulty.value) == ("Easy", 0)


def test_a_choice_that_does_nothing_or_harm_is_named():
    said = reads(
        from_totals(pairs={"show": (90, 10), "accuse": (24, 20), "redraw": (10, 60), "swap": (0, 1)})
    )
    assert re.findall("“(.*?)” (is a trap|hardly helps)", said) == [
        ("Redrawing (Kitchen)", "is a trap"),
        ("Swapping places (Living Room)", "hardly helps"),
    ]


def test_length_is_the_mean_of_the_styles_at_a_pace_that_is_stated():
    board = with_lengths(from_totals(seats=(1000,) * 4, turns=60), bold=24, random=42, expert=300)
    assert verdicts(board)["length"].word == "7 min"
    assert "guesses 10 seconds for a turn" in reads(board)
    timed = replace(board, timing=RealTiming(20, 1200, 10))
    assert verdicts(timed)["length"].word == "14 min"
    assert "timed 1,200 turns in all" in reads(timed)
    assert "20 seconds a turn" in reads(timed)


def test_a_game_that_drags_or_is_over_at_once_is_worth_a_look():
    assert "often make a game last over 17 minutes" in reads(from_totals(seats=(100,) * 4, turns=90))
    board = from_totals()
    board.totals.update({("games", "bold"): 50, ("length", "bold", 10): 50})
    assert "over before each player has had 4 turns" in reads(board)


def test_each_figure_has_its_own_sample_and_a_thin_one_says_so_or_is_left_out():
    said = reads(from_totals(seats=(500,) * 4, duel=(20, 20)))
    assert all(words in said for words in ("2,000 games", "only 20 games"))
    assert "Do choices matter?" not in reads(from_totals(duel=(4, 4)))


def test_the_summary_and_the_rows_name_the_same_differences():
    ours, close, far = (from_totals(seats=(100,) * 4, turns=turns) for turns in (42, 45, 60))
    assert "No difference shows" in reads(ours, close)
    assert "clearly different" not in reads(ours, close)
    assert "MinutesWary: 7.0 instead of 10.0How many" in reads(ours, far)
    assert re.findall(r"(Wary|Going \w+) clearly different", reads(ours, far)) == ["Wary"]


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
