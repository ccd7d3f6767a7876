"""`cluck simulate`: many games among bots."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cluck.bots.client.seat_record import record_of
from cluck.bots.errors import BotError
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.cli.bot_errors import save_records
from cluck.cli.game_options import GivenOptions, listed
from cluck.cli.output_files import check_outputs
from cluck.cli.progress import GET_THE_KERNEL, progress_bar
from cluck.cli.simulate_output import standings
from cluck.cli.variant_option import GameName, VariantFile, chosen_game, chosen_settings
from cluck.engine.bot import StudyingBot
from cluck.engine.errors import BadInput, either
from cluck.engine.match import read_settings
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.engine.user_files import write_whole
from cluck.lab.results import Results, to_json, to_spreadsheet
from cluck.lab.run import has_kernel
from cluck.lab.simulation import run_type, simulate

INTERRUPTED = 130
ENOUGH_UNFINISHED = 10
"""How many games must all have met the turn limit before a run gives up."""
HOPELESS_TURN_LIMIT = 10
WRITERS: dict[str, Callable[[Results], bytes]] = {
    ".csv": lambda results: to_spreadsheet(results).as_csv(),
    ".xlsx": lambda results: to_spreadsheet(results).as_xlsx(),
    ".json": to_json,
}
BUILT_IN_BOTS = " ".join(f"In {name}: {either(GAMES[name].bots)}." for name in MULTIPLAYER_GAMES)

_option = partial(typer.Option, show_default=False)


def run(
    game: GameName = None,
    *,
    bots: Annotated[
        list[str] | None,
        _option(metavar="A,B", help=f"One for each seat: a .py file, FILE:CLASS or a name. {BUILT_IN_BOTS}"),
    ] = None,
    games: Annotated[int | None, _option(metavar="N", help="How many. 2000, or 200 of a slow game.")] = None,
    seed: Annotated[int | None, _option(metavar="S", help="Repeats a run. A new one by default.")] = None,
    rotate: Annotated[bool, _option("--rotate", help="Turn the seats, and rank the bots.")] = False,
    jobs: Annotated[int | None, _option(metavar="J", help="How many cores to use. All by default.")] = None,
    turn_limit: Annotated[
        int | None, _option(metavar="N", help="Give a game up after this: 1000 turns, or 100 rounds.")
    ] = None,
    time_limit: Annotated[
        float, _option(metavar="SECONDS", help="The CPU time that a bot may take over a move: 30. 0 is none.")
    ] = 30,
    variant: VariantFile = None,
    game_options: GivenOptions,
    output: Annotated[
        Path | None, _option("--output", "-o", metavar="FILE", help="Save them as .csv, .xlsx or .json.")
    ] = None,
    as_json: Annotated[bool, _option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many games among bots, and say who wins and how long a game lasts.

    The first seat starts. Ctrl-C stops a run and shows what it has found so far.

    \b
    Examples:
      cluck simulate kitchen --bots wary,random --games 10000 --seed 1
      cluck simulate kitchen --bots my_bot.py,bold,wary --rotate -o results.csv
      cluck simulate kitchen --board my-board.txt --eggs-to-win 7
      cluck simulate --variant pantry-raid --bots expert,bold --rotate
      cluck simulate chicken --bots easy,hard --with dog,worm --pace 1
    """
    game = chosen_game(game, variant)
    options = game_options.only_of(game)
    settings = chosen_settings(game, variant, options)
    if output and output.suffix.lower() not in WRITERS:
        raise BadInput(f"Cannot tell how to save {output}. End its name with .csv, .xlsx or .json.")
    check_outputs([output], [options.file, variant])

    kind = run_type(GAMES[game])
    seated = kind.usual_bots if bots is None else listed(bots)
    may_give_up = variant is not None and games is None and turn_limit is None
    if games is None:
        games = kind.usual_games
    why_endless = kind.why_endless(settings)
    if why_endless:
        print(why_endless, file=sys.stderr)
        # A bot of one's own may still win, by bluffing.
        if turn_limit is None and games > 0 and set(seated) <= GAMES[game].bots.keys():
            print("So the run gives up after one short game. To play on, give --turn-limit.", file=sys.stderr)
            games = 1
            turn_limit = HOPELESS_TURN_LIMIT
    if seated and set(seated) <= set(kind.kernel_bots) and not has_kernel():
        print(GET_THE_KERNEL, file=sys.stderr)

    play = partial(
        simulate,
        kind,
        seated,
        games=games,
        seed=seed,
        settings=settings,
        rotate=rotate,
        jobs=jobs,
        turn_limit=turn_limit,
        time_limit=time_limit,
    )
    results, interrupted = _watch(play, games, may_give_up)
    if results:
        print(to_json(results).decode() if as_json else standings(results), end="")
        _tell_of_rough_studies(GAMES[game], seated, settings)
    if results and output:
        write_whole(output, WRITERS[output.suffix.lower()](results))
        print(f"Saved to {output}.", file=sys.stderr)
    if interrupted:
        raise typer.Exit(INTERRUPTED)


def _tell_of_rough_studies(spec: GameSpec[object], seated: Sequence[str], given: JsonObject) -> None:
    settings = read_settings(spec.rules, given)
    for name, bot in spec.bots.items():
        if name in seated and issubclass(bot, StudyingBot) and bot.is_study_rough(settings, len(seated)):
            print(f"{name} cannot weigh all of these rules, so it may not be the best bot.", file=sys.stderr)


class _Endless(Exception):
    """The first games of a variant all met the limit, and each of the rest would take as long."""


def _watch(play: Callable[..., Results], games: int, may_give_up: bool) -> tuple[Results | None, bool]:
    """Play with a progress bar. Gives the results so far, and whether Ctrl-C cut the run short."""
    latest: Results | None = None
    try:
        with progress_bar("Playing", games) as show:

            def progress(results: Results) -> None:
                nonlocal latest
                latest = results
                show(results.games)
                if may_give_up and _looks_endless(results):
                    raise _Endless(results.games)

            play(progress=progress)
    except BotError as error:
        records = [record for record in (error.record, record_of(error)) if record]
        saved = save_records(records, error.record.seats[error.seat].bot or "", error.seat)
        raise BadInput(f"{error}\n{saved}") from None
    except _Endless as played:
        print(f"None of the first {played} games ended. To play more, give --games.", file=sys.stderr)
    except KeyboardInterrupt:
        done = latest.games if latest else 0
        print(f"\nStopped after {done:,} of {games:,} games.", file=sys.stderr)
        return latest, done < games
    return latest, False


def _looks_endless(results: Results) -> bool:
    """The kernel is quick enough to play them all anyway."""
    none_ended = results.unfinished == results.games
    return none_ended and results.games >= ENOUGH_UNFINISHED and not results.kernel
