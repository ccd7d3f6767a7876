import dataclasses
import os
import threading
from functools import partial

import numpy as np
import pytest

import cluck
from cluck.bots.client.seat_record import RecordedBot


class Hasty(cluck.Bot):
    def __init__(self, haste=0.5, rng=None):
        super().__init__(rng)
        self.haste, self.heard = haste, 0

    def observe(self, event):
        self.heard += 1

    def choose(self, view):
        assert self.heard or view.legal == ("start",)
        return view.legal[0 if self.rng.random() < self.haste else -1]


def run(bot, name="kitchen", rival="wary", games=6, **options):
    return cluck.simulate(name, [bot, rival], games=games, seed=1, rotate=True, **options)


@pytest.mark.parametrize(("name", "settings"), [("kitchen", {}), ("chicken", {"house_rules": ["calm"]})])
def test_a_seed_repeats_a_factorys_games_however_it_takes_its_dice(name, settings):
    ways = [partial(Hasty, haste=0.8), partial(Hasty, 0.8), lambda dice: Hasty(0.8, dice), lambda: Hasty(0.8)]
    runs = [run(way, name, partial(Hasty), **settings) for way in ways]
    assert len(set(runs)) == 1
    assert run(partial(Hasty, haste=0.1), name, partial(Hasty), **settings) != runs[0]
    assert [each.bots[0] for each in runs[:3]] == ["Hasty(haste=0.8)", "Hasty(0.8)", "<lambda>"]


def test_a_factory_that_no_job_could_import_is_still_played_in_several(tmp_path):
    class Local(cluck.Bot):
        def __init__(self, rng, folder):
            super().__init__(rng)
            (folder / str(os.getpid())).touch()

        def choose(self, view):
            return self.rng.choice(view.legal)

    bot = partial(Local, folder=tmp_path)
    shared = run(bot, games=400, jobs=2, eggs_to_win=3)
    assert str(os.getpid()) not in [path.name for path in tmp_path.iterdir()]
    assert shared == run(bot, games=400, eggs_to_win=3)


def test_a_factory_that_cannot_be_pickled_is_played_here():
    lock = threading.Lock()
    assert run(lambda: lock and Hasty(), games=400, jobs=2, eggs_to_win=3).games == 400


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (partial(Hasty, hurry=1), r"Hasty\(hurry=1\) cannot make a bot: .*'hurry'"),
        (partial(cluck.Bot, 3), r"Bot\(3\) gives 3 as rng"),
        (lambda: Hasty, "which is not a Bot"),
        (Hasty(), "or a function that makes one"),
    ],
)
def test_a_factory_that_makes_no_bot_is_named(bot, message):
    with pytest.raises(cluck.BadInput, match=message):
        run(bot)


def test_rows_have_each_bots_name_and_figures():
    result = run("Bold")
    assert [
        (row["bot"], row["win_share"], (row["win_low"], row["win_high"])) for row in result.rows()
    ] == list(zip(("bold", "wary"), result.win_share, result.win_interval, strict=True))


def test_a_sweep_is_named_as_it_would_be_typed():
    assert run(partial(Hasty, haste=np.linspace(0, 1, 3)[1])).bots[0] == "Hasty(haste=0.5)"
    assert run(partial(lambda pick: Hasty(), pick=max)).bots[0] == "<lambda>(pick=max)"


class Plain(cluck.Bot):
    haste = 0.5

    def choose(self, view):
        return view.legal[0 if self.rng.random() < self.haste else -1]


class NoDice(Plain):
    def __init__(self):
        assert self.rng


class NoDiceForSuper(Plain):
    def __init__(self):
        super().__init__()


class KeepsDice(Plain):
    def __init__(self, rng):
        pass


class OwnName(Plain):
    def __init__(self, dice=None):
        self.rng = dice


@dataclasses.dataclass(frozen=True)
class Setting(Plain):
    haste: float = 0.5


@pytest.mark.parametrize("bot", [NoDice, NoDiceForSuper, KeepsDice, OwnName, Setting, Hasty])
def test_a_class_has_the_seeds_dice_however_its_init_is_written(bot):
    assert run(bot) == run(Plain)
    game = cluck.Game("kitchen", seed=7)
    assert RecordedBot(bot, "kitchen", 1).step(game.events(0), game.view(0)) == ("roll", 800)
