"""Many games among bots, from Python."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from os import PathLike

from cluck.api.arguments import plain_settings, whole_number
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.engine.bot import Bot
from cluck.engine.errors import pick_name
from cluck.lab import simulation


@dataclass(frozen=True)
class Simulation:
    """A share and its 95% interval for each bot, in the order given. A shared victory is split."""

    games: int
    win_share: tuple[float, ...]
    win_interval: tuple[tuple[float, float], ...]
    mean_turns: float
    """Or rounds, in a game that has them."""
    unfinished: int
    seed: int
    bots: tuple[str, ...] = field(default=(), compare=False)
    """Their names. That of a `functools.partial` has its arguments."""

    def rows(self) -> list[dict[str, str | int | float]]:
        """One for each bot, as `pandas.DataFrame` and `csv.DictWriter` take them.

        >>> row = simulate("kitchen", ["wary", "bold"], games=10, seed=1).rows()[0]
        >>> list(row)
        ['bot', 'win_share', 'win_low', 'win_high', 'games', 'unfinished', 'mean_turns', 'seed']
        """
        rows: list[dict[str, str | int | float]] = []
        for bot, share, (low, high) in zip(self.bots, self.win_share, self.win_interval, strict=True):
            rows.append(
                {
                    "bot": bot,
                    "win_share": share,
                    "win_low": low,
                    "win_high": high,
                    "games": self.games,
                    "unfinished": self.unfinished,
                    "mean_turns": self.mean_turns,
                    "seed": self.seed,
                }
            )
        return rows


def simulate(
    name: str,
    bots: Sequence[str | PathLike[str] | Callable[..., Bot]],
    *,
    games: int = 1000,
    seed: int | None = None,
    rotate: bool = False,
    jobs: int = 1,
    **settings: object,
) -> Simulation:
    """Play games with a bot in each seat: a built-in one's name, a `.py` file, a `Bot` class or a factory.

    A bot from a file, or `FILE:CLASS`, runs in a process of its own, and a class in this one.
    A factory, such as a `functools.partial`, makes a bot for each game. It is given `rng` if it takes it.
    `rotate` gives every bot each seat and each neighbour in turn. A bot that raises, or plays an illegal
    action, raises `BadInput`. With `jobs` above 1, a script must call this under
    `if __name__ == "__main__":`, since each job imports the script again.

    >>> result = simulate("kitchen", ["wary", "random"], games=200, seed=1, rotate=True)
    >>> result.win_share[0] > 0.7
    True
    """
    game = GAMES[pick_name(name, MULTIPLAYER_GAMES, "a game")]
    found = simulation.simulate(
        simulation.run_type(game),
        bots,
        games=whole_number("games", games),
        seed=None if seed is None else whole_number("seed", seed),
        settings=plain_settings(settings),
        rotate=bool(rotate),
        jobs=None if jobs is None else whole_number("jobs", jobs),
    )
    return Simulation(
        games=found.games,
        win_share=found.win_share,
        win_interval=found.win_interval,
        mean_turns=found.mean_turns,
        unfinished=found.unfinished,
        seed=found.seed,
        bots=found.bots,
    )
