import json
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Annotated

import pytest
import typer

from cluck.catalog import GAMES
from cluck.cli.game_options import Commands, GameOptions
from tests.cli.running import cluck


@dataclass(frozen=True)
class PeckOptions(GameOptions):
    grains_to_win: Annotated[int | None, typer.Option(help="Peck: in place of ten.")] = None

    def settings(self, variant):
        return {"grains_to_win": self.grains_to_win}


@pytest.fixture(autouse=True)
def peck_with_an_option(third_game):
    part = SimpleNamespace(load=lambda: Commands(options={"simulate": PeckOptions}))
    GAMES["third_game"] = replace(third_game, commands=part)


def test_a_games_option_is_listed_by_the_commands_that_take_it():
    assert "Peck: in place of ten." in cluck("simulate", "--help").out
    assert "--grains-to-win" not in cluck("print", "--help").out


def test_it_reaches_the_games_settings():
    line = "simulate third_game --grains-to-win 3 --games 2 --jobs 1 --time-limit 0 --json"
    found = json.loads(cluck(*line.split()).out)
    assert (found["settings"], found["mean_turns"]) == ({"grains_to_win": 3}, 5)


@pytest.mark.parametrize("value", [3, 0])
def test_another_game_refuses_it_and_names_its_own(value):
    ran = cluck("simulate", "kitchen", "--grains-to-win", value)
    assert ran.status == 2
    assert ran.err == (
        "cluck: --grains-to-win is only for Peck. "
        "Chicken in the Kitchen has --board, --eggs-to-win, --bathroom-redraw.\n"
    )
