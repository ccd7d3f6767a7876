import pytest

from cluck.games.kitchen.lab.report.playing import KitchenPlaying
from cluck.games.kitchen.settings import Settings
from tests.games.kitchen.lab.report.small import ENDLESS


@pytest.mark.parametrize("kernel", [False, True])
def test_no_game_is_played_twice(kernel):
    playing = KitchenPlaying(Settings(), 3)
    batches = list(playing.first_look())
    for number in range(1, 31):
        batches += playing.round(number, kernel)
    assert len({batch.seed(1) for batch in batches}) == len(batches)


def test_the_first_look_needs_no_kernel_and_no_long_study():
    assert {batch.kind for batch in KitchenPlaying(Settings(), 4).first_look()} == {"table", "skill"}
    assert "expert" not in {batch.bot for batch in KitchenPlaying(ENDLESS, 4).first_look()}
