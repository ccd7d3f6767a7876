from msgspec.structs import replace

from cluck.cli.standings import standings
from tests.lab.simulating import simulate


def test_a_bot_in_between_does_not_tie_two_that_clearly_differ():
    played = simulate("kitchen", ["random", "wary", "bold"], games=1, seed=1, rotate=True)
    rows = standings(replace(played, games=3000, win_share=(0.311, 0.351, 0.338))).splitlines()[4:7]
    assert [row.split()[:2] for row in rows] == [["=1", "wary"], ["=1", "bold"], ["2", "random"]]
