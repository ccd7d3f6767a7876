"""`cluck simulate`: many games among bots."""

import sys
from collections import deque
from contextlib import redirect_stdout
from functools import partial
from math import isnan
from pathlib import Path
from typing import Annotated

import typer

from cluck.bots.client.seat_record import record_of
from cluck.bots.errors import BotError
from cluck.cli.board import load_board
from cluck.cli.bot_errors import save_records
from cluck.cli.chicken_options import Rule, With, bonus_cards, house_rules, listed, refuse_other_games
from cluck.cli.outputs import check_outputs
from cluck.cli.progress import GET_THE_KERNEL, progress_bar
from cluck.cli.variant_option import GameName, VariantFile, chosen_game, chosen_settings
from cluck.engine.errors import BadInput
from cluck.engine.files import write_whole

USUAL_BOTS = {"kitchen": ["wary", "random"], "chicken": ["easy", "medium", "hard"]}
USUAL_GAMES = {"kitchen": 2000, "chicken": 200}
INTERRUPTED = 130
ENOUGH_UNFINISHED = 10
HOPELESS_TURN_LIMIT = 10


class _Endless(Exception):
    """The first games of a variant all met the limit, and each of the rest would take as long."""


_option = partial(typer.Option, show_default=False)


def run(
    game: GameName = None,
    bots: Annotated[
        list[str] | None,
        _option(metavar="A,B", help="One for each seat: a bot's name, or a .py file of your own."),
    ] = None,
    games: Annotated[int | None, _option(metavar="N", help="How many. 2000, or 200 of chicken.")] = None,
    seed: Annotated[int | None, _option(metavar="S", help="Repeats a run. A new one by default.")] = None,
    rotate: Annotated[bool, _option("--rotate", help="Turn the seats, and rank the bots.")] = False,
    jobs: Annotated[int | None, _option(metavar="J", help="How many cores to use. All by default.")] = None,
    turn_limit: Annotated[
        int | None, _option(metavar="N", help="Give a game up after this: 1000 turns, or 100 rounds.")
    ] = None,
    time_limit: Annotated[
        float, _option(metavar="SECONDS", help="A bot that takes longer over a call has hung: 30. 0 is none.")
    ] = 30,
    variant: VariantFile = None,
    board: Annotated[Path | None, _option(metavar="FILE", help="Kitchen: a board of your own.")] = None,
    eggs_to_win: Annotated[
        int | None, _option(metavar="N", min=3, max=10, help="Kitchen: in place of five.")
    ] = None,
    bathroom_redraw: Annotated[
        bool, _option("--bathroom-redraw", help="Kitchen: a card shown for an egg is replaced.")
    ] = False,
    bonus: With = None,
    rule: Rule = None,
    pace: Annotated[
        float | None, _option(metavar="SECONDS", min=0.6, max=10, help="Chicken: each card's time, or 1.5.")
    ] = None,
    output: Annotated[
        Path | None, _option("--output", "-o", metavar="FILE", help="Save the results as .csv or .json.")
    ] = None,
    as_json: Annotated[bool, _option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many games among bots, and say who wins and how long a game lasts.

    The Kitchen's bots are random, bold, wary and expert, and the first seat starts. Chicken Chicken's
    are easy, medium and hard. Ctrl-C stops a run and shows what it has found so far.

    \b
    Examples:
      cluck simulate kitchen --bots wary,random --games 10000 --seed 1
      cluck simulate kitchen --bots my_bot.py,bold,wary --rotate -o results.csv
      cluck simulate kitchen --board my-board.txt --eggs-to-win 7
      cluck simulate --variant pantry-raid --bots expert,bold --rotate
      cluck simulate chicken --bots easy,hard --with dog,worm --pace 1
    """
    from cluck.api.simulation import RUNS
    from cluck.cli.standings import standings
    from cluck.games.kitchen.lab.runner import REFERENCE_BOTS
    from cluck.lab.results import Results, to_csv, to_json
    from cluck.lab.run import has_kernel
    from cluck.lab.simulation import simulate

    game = chosen_game(game, variant)
    if game == "kitchen" and any("redraw" in name or "eggs" in name for name in listed(rule)):
        raise BadInput("The Kitchen's house rules have flags: --bathroom-redraw and --eggs-to-win N.")
    refuse_other_games(
        game,
        kitchen={"--board": board, "--eggs-to-win": eggs_to_win, "--bathroom-redraw": bathroom_redraw},
        chicken={"--with": bonus, "--rule": rule, "--pace": pace},
    )
    options: dict[str, object]
    if game == "kitchen":
        options = {
            "board": board and load_board(board, chosen_settings(game, variant).get("variant")),
            "eggs_to_win": eggs_to_win,
            "bathroom_redraw": bathroom_redraw,
        }
    else:
        options = {"bonus": bonus_cards(bonus), "house_rules": house_rules(rule)}
        if pace is not None and isnan(pace):
            raise BadInput("--pace takes a number of seconds.")
        options["pace_ms"] = pace and round(pace * 1000)
    settings = chosen_settings(game, variant, **options)
    if output and output.suffix.lower() not in (".csv", ".json"):
        raise BadInput(f"Cannot tell how to save {output}. End its name with .csv or .json.")
    check_outputs([output], [board, variant])
    seated = USUAL_BOTS[game] if bots is None else listed(bots)
    may_give_up = variant is not None and games is None and turn_limit is None
    games = USUAL_GAMES[game] if games is None else games
    if why_endless := RUNS[game].why_endless(settings):
        print(why_endless, file=sys.stderr)
        # A bot of one's own may still win, by bluffing.
        if turn_limit is None and games > 0 and set(seated) <= RUNS[game].game.bots.keys():
            print("So the run gives up after one short game. To play on, give --turn-limit.", file=sys.stderr)
            games, turn_limit = 1, HOPELESS_TURN_LIMIT
    if game == "kitchen" and seated and set(seated) <= REFERENCE_BOTS.keys() and not has_kernel():
        print(GET_THE_KERNEL, file=sys.stderr)

    latest: deque[Results] = deque(maxlen=1)
    try:
        # What a bot prints must not land among the results.
        with progress_bar("Playing", games) as show, redirect_stdout(sys.stderr):

            def progress(results: Results) -> None:
                latest.append(results)
                show(results.games)
                if (
                    may_give_up
                    and not results.kernel
                    and results.unfinished == results.games >= ENOUGH_UNFINISHED
                ):
                    raise _Endless

            play = partial(simulate, RUNS[game], seated, games=games, seed=seed, settings=settings)
            play = partial(play, time_limit=time_limit, isolate=True)
            play(rotate=rotate, jobs=jobs, turn_limit=turn_limit, progress=progress)
    except BotError as error:
        records = [record for record in (error.record, record_of(error)) if record]
        saved = save_records(records, error.record.seats[error.seat].bot or "", error.seat)
        raise BadInput(f"{error}\n{saved}") from None
    except _Endless:
        games = latest[0].games
        print(f"None of the first {games} games ended. To play more, give --games.", file=sys.stderr)
    except KeyboardInterrupt:
        print(f"\nStopped after {latest[0].games if latest else 0:,} of {games:,} games.", file=sys.stderr)

    for results in latest:
        print(to_json(results).decode() if as_json else standings(results), end="")
        if output:
            write_whole(output, to_csv(results) if output.suffix.lower() == ".csv" else to_json(results))
            print(f"Saved to {output}.", file=sys.stderr)
    if not latest or latest[0].games < games:
        raise typer.Exit(INTERRUPTED)
