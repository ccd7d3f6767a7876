"""Many games among bots. A seed gives the same results with any number of jobs, kernel or none."""

import pickle
import secrets
import sys
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import nullcontext
from math import inf
from operator import index
from os import PathLike
from pathlib import Path
from typing import cast

from cluck.bots.errors import LONGEST
from cluck.bots.files import MODULE_PREFIX
from cluck.bots.setup import BotMaker, Factory, bot_name, bot_players
from cluck.bots.watch import Stopped, Watch, checked_limit, is_built_in
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, Refusal, full_stop, pick_name, quote
from cluck.engine.match import Match, read_settings
from cluck.lab.pool import JobDied, job_count
from cluck.lab.results import Results, sum_up
from cluck.lab.run import Run, Settings, Tally, batches
from cluck.lab.supervisor import Supervisor

Entrant = str | PathLike[str] | Callable[..., Bot]

LONGEST_LIMIT = 100_000
TIME_LIMIT = 30
BATCHES_WORTH_A_PROCESS = 4


def simulate(
    kind: type[Run[Settings]],
    bots: Sequence[Entrant],
    *,
    games: int = 1000,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    rotate: bool = False,
    jobs: int | None = 1,
    turn_limit: int | None = None,
    time_limit: float = TIME_LIMIT,
    isolate: bool = False,
    progress: Callable[[Results], None] | None = None,
) -> Results:
    """Play games with one bot in each seat: a name, a `Bot` class, a factory, or the path of a `.py` file.

    `rotate` gives every bot each seat and neighbour in turn. `jobs=None` uses every core.
    `progress` is given the results so far, often. A bot that raises or plays illegally is a `BotError`.
    So is one that takes more than `time_limit` seconds over a call. `isolate` keeps bots out of this
    process even with one job, so that they can be stopped whatever they do.
    """
    check_numbers(games, seed, jobs, turn_limit)
    limit = checked_limit(time_limit)
    game = kind.game
    if isinstance(bots, str):
        raise BadInput(f'Give the bots as a list, such as ["{game.default_bot}", "{game.default_bot}"].')
    entered = [_enter(bot, game.bots) for bot in bots]
    names = tuple(name for name, _ in entered)
    try:
        match = Match(game.rules, read_settings(game.rules, dict(settings or {})), bot_players(names))
    except Refusal as refusal:
        advice = " Name one bot for each seat." if refusal.code != "bad_settings" else ""
        raise BadInput(f"These games cannot be set up: {full_stop(refusal)}{advice}") from None
    run = kind(
        settings=cast(Settings, match.settings),
        entrants=tuple(entrant for _, entrant in entered),
        names=names,
        seed=secrets.randbelow(1_000_000) if seed is None else index(seed),
        rotate=rotate,
        turn_limit=turn_limit or kind.default_turn_limit,
    )
    tally, jobs = Tally.empty(len(names)), job_count(jobs)
    compiled = run.play_compiled(games, jobs)
    portable = (jobs > 1 or isolate) and all(map(_pickles, run.entrants))
    jobs = max(1, min(jobs, games // run.batch_size // BATCHES_WORTH_A_PROCESS)) if portable else 1
    if jobs > 1 or (isolate and portable and limit < inf and not all(map(is_built_in, run.entrants))):
        tallies = compiled or _play_in_jobs(run, games, jobs, limit)
    else:
        tallies = compiled or _play_here(run, games, limit)
    try:
        for batch in tallies:
            tally += batch
            if progress:
                progress(sum_up(run, tally, bool(compiled)))
    except JobDied:
        where = f"games {tally.games + 1} to {min(tally.games + run.batch_size, games)}"
        raise BadInput(f"The job that was playing {where} died. Try again with one job.") from None
    finally:
        tallies.close()
    return sum_up(run, tally, bool(compiled))


def check_numbers(games: int, seed: int | None, jobs: int | None, turn_limit: int | None) -> None:
    if games < 1:
        raise BadInput(f"The number of games must be 1 or more, not {games}.")
    if jobs is not None and jobs < 1:
        raise BadInput(f"The number of jobs must be 1 or more, not {jobs}.")
    if turn_limit is not None and not 1 <= turn_limit <= LONGEST_LIMIT:
        raise BadInput(f"The turn limit must be from 1 to {LONGEST_LIMIT}, not {turn_limit}.")
    if seed is not None and not -(2**63) <= seed < 2**64:
        raise BadInput(f"The seed must fit in 64 bits, and {seed} does not.")


def _play_in_jobs(run: Run[Settings], games: int, jobs: int, limit: float) -> Generator[Tally, None, None]:
    with Supervisor(run.play, jobs, limit) as supervisor:
        for _, result in supervisor.map(batches(games, run.batch_size)):
            if isinstance(result, Stopped):
                raise BadInput(_named(run, result))
            yield result


def _play_here(run: Run[Settings], games: int, limit: float) -> Generator[Tally, None, None]:
    watch = Watch(limit)
    # The bot is named at once, since it may not let itself be interrupted.
    guard = watch.interrupting(lambda stopped: print(_named(run, stopped), file=sys.stderr))
    with nullcontext() if all(map(is_built_in, run.entrants)) else guard:
        for numbers in batches(games, run.batch_size):
            yield run.play(numbers, watch)


def _named(run: Run[Settings], stopped: Stopped) -> str:
    name = quote(run.names[stopped.bot], LONGEST)
    return f"The bot {name} (in game {stopped.game + 1}, seed {run.seed}) {stopped.fault}."


def _enter(bot: Entrant, known: Mapping[str, type[Bot]]) -> tuple[str, BotMaker | Path]:
    if isinstance(bot, type) and issubclass(bot, Bot):
        return bot.__name__, bot
    if callable(bot) and not isinstance(bot, type | Bot):
        return bot_name(bot), Factory(bot)
    if isinstance(bot, Bot):
        raise BadInput(
            f"Each game needs a new bot. Give the class {bot_name(bot)} itself, or a function that makes one."
        )
    if not isinstance(bot, str | PathLike):
        raise BadInput(
            f"{quote(repr(bot))} is not a bot. Give a name, a file, a class that inherits from Bot, "
            "or a function that makes one."
        )
    if isinstance(bot, str) and not bot.lower().endswith(".py") and Path(bot).name == bot:
        name = pick_name(bot, known, "a bot of this game, or a .py file")
        return name, known[name]
    return str(bot).encode(errors="replace").decode(), Path(bot)


def _pickles(entrant: BotMaker | Path) -> bool:
    """Whether this bot can be sent to another process. A class from a notebook or a function cannot be."""
    try:
        pickle.dumps(entrant)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    return not isinstance(entrant, type) or not entrant.__module__.startswith(("__main__", MODULE_PREFIX))
