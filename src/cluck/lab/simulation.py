"""Many games among bots. A seed gives the same results with any number of jobs, kernel or none."""

import pickle
from collections.abc import Callable, Generator, Mapping, Sequence
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, cast

from cluck.bots.errors import LONGEST
from cluck.bots.loading import MODULE_PREFIX, BotFile
from cluck.bots.random_streams import new_seed
from cluck.bots.setup import BotMaker, Factory, bot_name, bot_players
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, Refusal, full_stop, pick_name, quote
from cluck.engine.match import Match, read_settings
from cluck.engine.spec import GameSpec
from cluck.lab.plain_run import plain_run_type
from cluck.lab.pool import JobDied, job_count
from cluck.lab.referee import Batch, Fault, Referee
from cluck.lab.results import Results, sum_up
from cluck.lab.run import Run, RunTotals, Settings, batches
from cluck.lab.runner import Runner, checked_limit

GivenBot = str | PathLike[str] | Callable[..., Bot]
Batches = Generator[RunTotals, None, None]

MOST_TURNS = 100_000
TIME_LIMIT = 30
BATCHES_WORTH_A_PROCESS = 4


def run_type(game: GameSpec[Any]) -> type[Run[Any]]:
    """How a game is simulated: by its own `simulation` part, or else on its plain rules."""
    if game.simulation is None:
        return plain_run_type(game.name)
    return game.simulation.load()


def simulate(
    kind: type[Run[Settings]],
    bots: Sequence[GivenBot],
    *,
    games: int = 1000,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    rotate: bool = False,
    jobs: int | None = 1,
    turn_limit: int | None = None,
    time_limit: float = TIME_LIMIT,
    progress: Callable[[Results], None] | None = None,
) -> Results:
    """Play games with one bot in each seat: a name, a `Bot` class, a factory, `FILE` or `FILE:CLASS`.

    `kind` is the game's `run_type`. `rotate` gives every bot each seat and neighbour in turn.
    `jobs=None` uses every core. `progress` is given the results so far, often.

    A bot that raises or plays illegally is a `BotError`. So is one from a file that takes more than
    `time_limit` CPU seconds over an answer. Classes and factories run beside the referee, with no limit.
    """
    check_numbers(games, seed, jobs, turn_limit)
    time_limit = checked_limit(time_limit)
    jobs = job_count(jobs)
    run = _new_run(kind, bots, settings or {}, seed, rotate, turn_limit)

    compiled = run.play_compiled(games, jobs)
    by_kernel = compiled is not None
    played = compiled or _play_in_python(run, games, jobs, time_limit)
    totals = RunTotals.empty(len(run.names))
    try:
        for batch in played:
            totals += batch
            if progress:
                progress(sum_up(run, totals, by_kernel))
    except JobDied:
        where = f"games {totals.games + 1} to {min(totals.games + run.batch_size, games)}"
        raise BadInput(f"The job that was playing {where} died. Try again with one job.") from None
    finally:
        played.close()
    return sum_up(run, totals, by_kernel)


def check_numbers(games: int, seed: int | None, jobs: int | None, turn_limit: int | None) -> None:
    if games < 1:
        raise BadInput(f"The number of games must be 1 or more, not {games}.")
    if jobs is not None and jobs < 1:
        raise BadInput(f"The number of jobs must be 1 or more, not {jobs}.")
    if turn_limit is not None and not 1 <= turn_limit <= MOST_TURNS:
        raise BadInput(f"The turn limit must be from 1 to {MOST_TURNS}, not {turn_limit}.")
    if seed is not None and not -(2**63) <= seed < 2**64:
        raise BadInput(f"The seed must fit in 64 bits, and {seed} does not.")


def _new_run(
    kind: type[Run[Settings]],
    bots: Sequence[GivenBot],
    settings: Mapping[str, object],
    seed: int | None,
    rotate: bool,
    turn_limit: int | None,
) -> Run[Settings]:
    game = kind.game
    if isinstance(bots, str):
        raise BadInput(f'Give the bots as a list, such as ["{game.default_bot}", "{game.default_bot}"].')
    found = [find_bot(bot, game.bots) for bot in bots]
    names = tuple(name for name, _ in found)
    try:
        match = Match(game.rules, read_settings(game.rules, dict(settings)), bot_players(names))
    except Refusal as refusal:
        advice = "" if refusal.code == "bad_settings" else " Name one bot for each seat."
        raise BadInput(f"These games cannot be set up: {full_stop(refusal)}{advice}") from None
    return kind(
        settings=cast(Settings, match.settings),
        entrants=tuple(entrant for _, entrant in found),
        names=names,
        seed=new_seed() if seed is None else index(seed),
        rotate=rotate,
        turn_limit=turn_limit or kind.default_turn_limit,
    )


def find_bot(bot: GivenBot, built_in: Mapping[str, type[Bot]]) -> tuple[str, BotMaker | BotFile]:
    """A bot's name, and what makes it or the file that holds it."""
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
    if isinstance(bot, str) and _is_bare_name(bot):
        name = pick_name(bot, built_in, "a bot of this game, or a .py file")
        return name, built_in[name]
    printable_name = str(bot).encode(errors="replace").decode()
    return printable_name, BotFile.named(bot)


def _is_bare_name(word: str) -> bool:
    return not word.lower().endswith(".py") and ":" not in word and Path(word).name == word


def _play_in_python(run: Run[Settings], games: int, jobs: int, time_limit: float) -> Batches:
    """In several jobs where that is quicker, and the bots can be sent there."""
    useful_jobs = games // run.batch_size // BATCHES_WORTH_A_PROCESS
    jobs = max(1, min(jobs, useful_jobs))
    if jobs > 1 and not all(map(_can_be_sent, run.entrants)):
        jobs = 1
    table = tuple(range(len(run.entrants)))
    with Runner(Referee(run, time_limit), jobs) as runner:
        for _, result in runner.play(Batch(table, deals) for deals in batches(games, run.batch_size)):
            if isinstance(result, Fault):
                name = quote(run.names[result.place], LONGEST)
                raise result.error or BadInput(f"The bot {name} {result.fault}.")
            yield sum(result, RunTotals.empty(len(table)))


def _can_be_sent(entrant: BotMaker | BotFile) -> bool:
    """Whether another process can be given this bot. A class from a notebook or a function cannot be."""
    try:
        pickle.dumps(entrant)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False
    if isinstance(entrant, type):
        return not entrant.__module__.startswith(("__main__", MODULE_PREFIX))
    return True
