"""Many games among bots, from Python."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from os import PathLike
from typing import Any

from cluck.api.game import with_variant_read
from cluck.core.bot import Bot
from cluck.core.errors import pick_name
from cluck.lab import simulation
from cluck.lab.chicken.runner import ChickenRun
from cluck.lab.kitchen.runner import KitchenRun
from cluck.lab.run import Run

RUNS: dict[str, type[Run[Any]]] = {"kitchen": KitchenRun, "chicken": ChickenRun}
"""The games that can be simulated."""


@dataclass(frozen=True)
class Simulation:
    """A share and its 95% interval for each bot, in the order given. A shared victory is split."""

    games: int
    win_share: tuple[float, ...]
    win_interval: tuple[tuple[float, float], ...]
    mean_turns: float
    """In Chicken Chicken, rounds."""
    unfinished: int
    seed: int


def simulate(
    name: str,
    bots: Sequence[str | PathLike[str] | type[Bot]],
    *,
    games: int = 1000,
    seed: int | None = None,
    rotate: bool = False,
    jobs: int = 1,
    **settings: object,
) -> Simulation:
    """Play games with a bot in each seat: a built-in one's name, a `Bot` class, or a `.py` file.

    `rotate` gives every bot each seat and each neighbour in turn. A bot that raises, or plays an illegal
    action, raises `BadInput`. With `jobs` above 1, a script must call this under
    `if __name__ == "__main__":`, since each job imports the script again.

    >>> result = simulate("kitchen", ["wary", "random"], games=200, seed=1, rotate=True)
    >>> result.win_share[0] > 0.7
    True
    """
    kind = RUNS[pick_name(name, RUNS, "a game")]
    found = simulation.simulate(
        kind, bots, games=games, seed=seed, settings=with_variant_read(settings), rotate=rotate, jobs=jobs
    )
    return Simulation(*(getattr(found, field.name) for field in fields(Simulation)))
