import pytest

from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import LAST_LEVEL, Batch, added_at, all_batches
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.figures import Key, findings
from cluck.lab.kitchen.runner import WORTH_THE_KERNEL
from tests.lab.kitchen.report.small import ENDLESS
from tests.lab.simulating import simulate


def found(settings, *batches):
    return findings("", settings, play(settings, 1, *batches))


@pytest.mark.parametrize("kind", ["table", "kernel"])
def test_lengths_and_seats_are_those_that_a_simulation_of_the_same_games_gives(kind):
    batch = Batch(kind, "wary", 3, 1500, 1)
    board = found(Settings(), batch)
    assert kind == "table" or board.games == WORTH_THE_KERNEL
    results = simulate("kitchen", ["wary"] * 3, games=board.games, seed=batch.seed(1))
    assert board.get(Key("turns", 3, "wary")) == pytest.approx((results.mean_turns, *results.turns_interval))
    assert [board.get(Key("seat", 3, seat)).value for seat in "123"] == pytest.approx(results.seat_share)
    long = sum(games for turns, games in results.lengths.items() if turns > 100)
    assert board.get(Key("drags", 3, "wary")).value == pytest.approx(long / board.games)


def test_in_a_bare_corridor_every_egg_comes_from_the_front_hall_and_skill_is_no_help():
    corridor = Settings(("front_hall", *["hallway"] * 7), 3)
    board = found(corridor, Batch("table", "wary", 2, 2000, 1), Batch("luck", "expert", 2, 2000, 1))
    assert [board.get(Key("eggs", 2, s)).value for s in ("front_hall", "bathroom", "accusation")] == [1, 0, 0]
    assert sum(board.get(Key("space", 0, str(space))).value for space in range(8)) == pytest.approx(1)
    assert not board.get(Key("luck", 2, "expert")).clear_of(0.5)
    assert 0 < board.get(Key("leader", 2, "2")).value < board.get(Key("leader", 2, "1")).value < 0.5


def test_a_board_on_which_games_hardly_end_costs_no_more_turns_and_its_games_are_called_unfinished():
    board = found(ENDLESS, Batch("table", "wary", 2, 2500, 1))
    assert (board.games, board.unfinished) == (3, 3)
    assert board.get(Key("turns", 2, "wary")).value == 1000
    assert board.get(Key("drags", 2, "wary")).value == 1
    assert board.get(Key("seat", 2, "1")) is None


def test_a_board_whose_turns_are_very_long_plays_fewer_of_them():
    board = found(Settings(("front_hall", *["roll_again"] * 59), 10), Batch("table", "wary", 2, 1000, 1))
    assert board.games * board.get(Key("turns", 2, "wary")).value < 500


@pytest.mark.parametrize("kernel", [False, True])
def test_the_editors_levels_add_up_to_the_report_and_no_game_is_played_twice(kernel):
    levels = [batch for level in range(LAST_LEVEL + 1) for batch in added_at(level, Settings(), kernel)]
    usual, tenfold = (list(all_batches(Settings(), kernel, effort)) for effort in (1, 10))
    assert levels == usual == tenfold[: len(usual)]
    assert len({batch.seed(1) for batch in tenfold}) == len(tenfold) > 9 * len(usual)


def test_the_first_look_needs_no_kernel_and_no_long_study():
    assert {batch.kind for batch in added_at(0, Settings(), True)} == {"table", "luck"}
    assert {batch.bot for batch in added_at(0, ENDLESS, True)} == {"wary"}
