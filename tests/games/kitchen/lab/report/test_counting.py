import pytest

from cluck.games.kitchen.lab.run import WORTH_THE_KERNEL
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import Batch
from cluck.lab.report.figure import Key
from cluck.lab.report.measure import measure
from tests.games.kitchen.lab.report.small import ENDLESS, found
from tests.lab.reporting import reads, verdicts
from tests.lab.simulating import simulate


@pytest.mark.parametrize("kind", ["table", "kernel"])
def test_lengths_and_seats_are_those_that_a_simulation_of_the_same_games_gives(kind):
    batch = Batch(kind, "wary", 3, 1500, 1)
    board = found(Settings(), batch, players=3)
    assert kind == "table" or board.total("games") == WORTH_THE_KERNEL
    results = simulate("kitchen", ["wary"] * 3, games=board.total("games"), seed=batch.seed(1))
    assert board.figures[Key("turns", 3, "wary")].estimate == pytest.approx(
        (results.mean_turns, *results.turns_interval)
    )
    assert [board.figures[Key("seat", 3, seat)].estimate.value for seat in "123"] == pytest.approx(
        results.seat_share
    )
    assert board.figures[Key("minutes", 3, "wary")].estimate.value == pytest.approx(results.mean_minutes)
    long = sum(games for turns, games in results.lengths.items() if turns > 100)
    assert board.figures[Key("drags", 3, "wary")].estimate.value == pytest.approx(long / board.total("games"))


def test_in_a_bare_corridor_every_egg_comes_from_the_front_hall_and_the_leader_is_seldom_caught():
    corridor = Settings(("front_hall", *["hallway"] * 7), 3)
    board = found(corridor, Batch("table", "wary", 2, 2000, 1), players=2)
    eggs = {key.subject: figure.value for key, figure in board.figures.items() if key.measure == "eggs"}
    assert eggs == {"front_hall": 1, "bathroom": 0, "accusation": 0}
    assert 0 < board.figures[Key("leader", 2, "2")].value < board.figures[Key("leader", 2, "1")].value < 0.5


def test_a_board_on_which_games_hardly_end_costs_no_more_turns_and_its_games_are_called_unfinished():
    board = found(ENDLESS, Batch("table", "wary", 2, 2500, 1), players=2)
    assert (board.total("games"), board.total("unfinished")) == (3, 3)
    assert board.figures[Key("turns", 2, "wary")].estimate.value == 1000
    assert board.figures[Key("drags", 2, "wary")].estimate.value == 1
    assert Key("seat", 2, "1") not in board.figures


def test_a_board_whose_turns_are_very_long_plays_fewer_of_them():
    rolling_on = Settings(("front_hall", *["roll_again"] * 59), 10)
    board = found(rolling_on, Batch("table", "wary", 2, 1000, 1), players=2)
    assert board.total("games") * board.figures[Key("turns", 2, "wary")].estimate.value < 500


def test_a_variant_that_hardly_ends_says_so_and_gets_no_more_than_its_first_look():
    no_eggs = {"rooms": {"front_hall": {"pass_eggs": 0}}, "accusation": {"wrong": [{"do": "eggs", "n": -5}]}}
    settings = Settings(ENDLESS.board, 10, variant=no_eggs | {"red_cards": 1})
    (board,) = measure([found(settings)], seed=1, effort=100)
    assert board.total("games") == board.total("unfinished") == 4
    assert [verdict.word for verdict in verdicts(board).values()] == ["Endless", "–", "–", "–"]
    assert "This variant hardly ever ends" in reads(board)
