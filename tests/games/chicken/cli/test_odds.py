import json

import pytest

from tests.cli.running import cluck


def odds(options=""):
    return json.loads(cluck("odds", *options.split(), "--json").out)


def test_it_gives_figures_and_a_chart():
    assert odds()["first_five"]["5"] == 39 / 4216
    found = odds("--with dog,rooster")
    assert sum(found["first_five"].values()) + found["rooster"] + found["never"] == pytest.approx(1)
    loud = odds("--with dog --with rooster --rule loud_rooster")
    assert 0 < loud["rooster"] < found["rooster"]
    assert f"  11    9.58%   38.07%  {'█' * 50}\n" in cluck("odds").out


def test_a_misspelt_bonus_card_gets_a_suggestion():
    ran = cluck("odds", "--with", "dgo", "--json")
    assert (ran.status, ran.out) == (2, "")
    assert 'Did you mean "dog"?' in ran.err
