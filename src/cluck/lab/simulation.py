"""Many games among bots. A seed gives the same results with any number of jobs, kernel or none."""

import pickle
import secrets
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from cluck.catalog import GAMES
from cluck.core.bot import Bot
from cluck.core.errors import BadInput, Refusal, pick_name
from cluck.core.match import Match, read_settings
from cluck.games.kitchen.bots import Bold, RandomBot, Wary
from cluck.lab.batch import Plan, Tally
from cluck.lab.bot_file import MODULE_PREFIX
from cluck.lab.jobs import cores, in_processes, in_threads
from cluck.lab.results import Results, sum_up
from cluck.lab.runner import TURN_LIMIT, seated
from cluck.lab.table_runner import ROUND_LIMIT

Entrant = str | PathLike[str] | type[Bot]

REFERENCE_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "bold": Bold, "wary": Wary}
LIMITS = {"kitchen": TURN_LIMIT, "chicken": ROUND_LIMIT}
LONGEST_LIMIT = 100_000
BATCH = {"kitchen": 50, "chicken": 5}
"""About a tenth of a second of Python."""
BATCHES_WORTH_A_PROCESS = 4
KERNEL_BATCH_TURNS = 20_000_000
"""Even if every game runs to its limit, a batch ends soon enough for Ctrl-C."""
WORTH_THE_KERNEL = 500
"""Fewer games than this are over before Numba has loaded."""


def simulate(
    game: str,
    bots: Sequence[Entrant],
    *,
    games: int = 1000,
    seed: int | None = None,
    settings: Mapping[str, Any] | msgspec.Struct | None = None,
    rotate: bool = False,
    jobs: int | None = 1,
    turn_limit: int | None = None,
    progress: Callable[[Results], None] | None = None,
) -> Results:
    """Play games with one bot in each seat: a name, a `Bot` class, or the path of a `.py` file.

    `rotate` gives every bot each seat and neighbour in turn. `jobs=None` uses every core.
    `progress` is given the results so far, often. A bot that raises or plays illegally is a `BotError`.

    >>> simulate("kitchen", ["wary", "random"], games=20, seed=1).games
    20
    """
    if games < 1:
        raise BadInput(f"The number of games must be 1 or more, not {games}.")
    if jobs is not None and jobs < 1:
        raise BadInput(f"The number of jobs must be 1 or more, not {jobs}.")
    plan = _plan(game, bots, seed, settings, rotate, turn_limit)
    jobs = min(jobs or cores(), 4 * cores())
    reference = set(plan.bots) <= set(REFERENCE_BOTS.values()) and plan.game == "kitchen"
    compiled = reference and games >= WORTH_THE_KERNEL and has_kernel()
    tally = Tally.empty(len(bots))
    with closing(_in_kernel(plan, games, jobs) if compiled else _in_python(plan, games, jobs)) as tallies:
        for batch in tallies:
            tally += batch
            if progress:
                progress(sum_up(plan, tally, compiled))
    return sum_up(plan, tally, compiled)


def has_kernel() -> bool:
    """Whether the `lab` extra is installed."""
    return find_spec("numba") is not None


def _plan(
    name: str, bots: Sequence[Entrant], seed: int | None, given: Any, rotate: bool, turn_limit: int | None
) -> Plan:
    game = GAMES[pick_name(name, LIMITS, "a game")]
    if isinstance(bots, str):
        raise BadInput(f'Give the bots as a list, such as ["{game.default_bot}", "{game.default_bot}"].')
    entered = [_enter(bot, game.bots) for bot in bots]
    names = tuple(name for name, _ in entered)
    try:
        plain = msgspec.to_builtins(given) if isinstance(given, msgspec.Struct) else dict(given or {})
        settings = read_settings(game.rules, plain)
        Match(game.rules, settings, seated(names))
    except Refusal as refusal:
        advice = " Name one bot for each seat." if refusal.code != "bad_settings" else ""
        raise BadInput(f"These games cannot be set up: {refusal}.{advice}") from None
    if turn_limit is not None and not 1 <= turn_limit <= LONGEST_LIMIT:
        raise BadInput(f"The turn limit must be from 1 to {LONGEST_LIMIT}, not {turn_limit}.")
    if seed is not None and not -(2**63) <= seed < 2**64:
        raise BadInput(f"The seed must fit in 64 bits, and {seed} does not.")
    return Plan(
        game=game.name,
        settings=settings,
        entrants=tuple(entrant for _, entrant in entered),
        names=names,
        seed=secrets.randbelow(1_000_000) if seed is None else index(seed),
        rotate=rotate,
        turn_limit=turn_limit or LIMITS[game.name],
    )


def _enter(bot: Entrant, known: Mapping[str, type[Bot]]) -> tuple[str, type[Bot] | Path]:
    if isinstance(bot, type) and issubclass(bot, Bot):
        return bot.__name__, bot
    if not isinstance(bot, str | PathLike):
        raise BadInput(f"{bot!r} is not a bot. Give a name, a file, or a class that inherits from Bot.")
    if isinstance(bot, str) and not bot.lower().endswith(".py") and Path(bot).name == bot:
        name = pick_name(bot, known, "a bot of this game, or a .py file")
        return name, known[name]
    return str(bot).encode(errors="replace").decode(), Path(bot)


def _in_kernel(plan: Plan, games: int, jobs: int) -> Generator[Tally, None, None]:
    from cluck.lab.kernel import play_batch

    play_batch(plan, range(0))  # Compiles the kernel, or loads it, before the clock starts.
    size = max(1, min(KERNEL_BATCH_TURNS // max(plan.turn_limit, TURN_LIMIT), games // (4 * jobs)))
    return in_threads(partial(play_batch, plan), games, size, jobs)


def _in_python(plan: Plan, games: int, jobs: int) -> Generator[Tally, None, None]:
    size = BATCH[plan.game]
    jobs = min(jobs, games // (size * BATCHES_WORTH_A_PROCESS)) if all(map(_travels, plan.entrants)) else 1
    return in_processes(plan.play, games, size, max(1, jobs))


def _travels(entrant: type[Bot] | Path) -> bool:
    """Whether this bot can be sent to another process. One from a notebook or a function cannot be."""
    try:
        pickle.dumps(entrant)
    except (pickle.PicklingError, AttributeError):
        return False
    return isinstance(entrant, Path) or not entrant.__module__.startswith(("__main__", MODULE_PREFIX))
