"""`cluck search`: boards and eggs to win that give the game that is wished for."""

import secrets
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from textwrap import fill
from typing import Annotated

import msgspec
import typer

from cluck.cli.outputs import check_outputs
from cluck.cli.progress import progress_bar
from cluck.cli.variant_option import VariantFile, chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.files import write_whole
from cluck.engine.rules import JsonObject
from cluck.engine.variant.writer import write_variant
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME as PACE
from cluck.games.kitchen.lab.runner import TURN_LIMIT
from cluck.games.kitchen.lab.search.answers import Answer
from cluck.games.kitchen.lab.search.boards import Design
from cluck.games.kitchen.lab.search.search import Search
from cluck.games.kitchen.lab.search.wish import BOT, Wish, read_range
from cluck.games.kitchen.spec import GAME
from cluck.lab.pool import job_count, process_map
from cluck.lab.run import has_kernel
from cluck.locales import text

FORMAT = 1
NOT_MET, INTERRUPTED = 1, 130
USUAL_MINUTES = "8-12"
MOST_JOBS = 10
"""No round of the search has work for many more."""

_option = partial(typer.Option, show_default=False)


def run(
    game: Annotated[str, typer.Argument(help="Only kitchen.")] = "kitchen",
    players: Annotated[int, _option(metavar="N", min=2, max=6, help="How many will play. 4 by default.")] = 4,
    minutes: Annotated[
        str | None, _option(metavar="A-B", help=f"How long a game lasts. {USUAL_MINUTES} by default.")
    ] = None,
    turns: Annotated[
        str | None, _option(metavar="A-B", help="The same in turns, everyone's together.")
    ] = None,
    any_seats: Annotated[bool, _option("--any-seats", help="Seats need not be fair.")] = False,
    any_luck: Annotated[bool, _option("--any-luck", help="Choices need not matter.")] = False,
    variant: VariantFile = None,
    seed: Annotated[
        int | None, _option(metavar="S", min=0, max=2**63 - 1, help="Repeats a search. A new one by default.")
    ] = None,
    jobs: Annotated[
        int | None, _option(metavar="J", min=1, help="How many cores to use. All by default.")
    ] = None,
    output: Annotated[
        Path | None, _option("--output", "-o", metavar="FILE", help="Save the best as a variant.")
    ] = None,
    as_json: Annotated[bool, _option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find boards and eggs to win for a game of some length, with fair seats and choices that matter.

    It takes up to a minute. Ctrl-C stops it and shows what it has found so far. If the wish cannot be
    met, it shows the nearest that it found, and exits with 1.

    \b
    Examples:
      cluck search kitchen --players 4 --minutes 8-12 -o ten-minutes.toml
      cluck search kitchen --players 2 --turns 24-28 --variant pantry-raid
    """
    if pick_name(game, ("kitchen", "chicken"), "a game") == "chicken":
        raise BadInput("The search is for Kitchen boards. For a deck of Chicken Chicken, try `cluck odds`.")
    wish = Wish(players, _in_turns(minutes, turns), not any_seats, not any_luck)
    rules: JsonObject = chosen_settings("kitchen", variant).get("variant", {})
    check_outputs([output], [variant])
    seed = secrets.randbelow(1_000_000) if seed is None else seed

    kernel = has_kernel()
    search = Search(wish, rules, seed, kernel=kernel)
    stopped = not _carry_out(search, min(job_count(jobs), MOST_JOBS))
    answers = search.answers()
    met = any(answer.met for answer in answers)
    if as_json:
        found = {
            "format": FORMAT,
            "game": "kitchen",
            "wish": wish._asdict() | {"minutes": [PACE.minutes(each) for each in wish.turns]},
            "met": met,
            "stopped": stopped,
            "bot": BOT,
            "seconds_a_turn": PACE.seconds,
            "seed": seed,
            "kernel": kernel,
            "tried": search.tried,
            "answers": [msgspec.structs.asdict(it) | {"variant": it.applied_to(rules)} for it in answers],
        }
        print(msgspec.json.encode(found).decode())
    elif answers:
        print(*_in_words(search, answers, rules, seed, stopped), sep="\n\n")
    if output and answers:
        write_whole(output, write_variant(answers[0].applied_to(rules)).encode())
        which = "the best" if met else "the nearest, which does not meet the wish,"
        print(f"Saved {which} to {quote(output, 300)}.", file=sys.stderr)
    elif not answers:
        print("Nothing had been found yet.", file=sys.stderr)
    if stopped or not met:
        raise typer.Exit(INTERRUPTED if stopped else NOT_MET)


def _in_turns(minutes: str | None, turns: str | None) -> tuple[float, float]:
    if turns is None:
        low, high = read_range(USUAL_MINUTES if minutes is None else minutes, "minutes")
        return PACE.turns(low), PACE.turns(high)
    if minutes is not None:
        raise BadInput("Give --minutes or --turns, not both.")
    return read_range(turns, "turns")


def _carry_out(search: Search, jobs: int) -> bool:
    """Whether it ran to its end."""
    try:
        with progress_bar("Searching", 100) as show, process_map(search.play, jobs) as play:
            while search.waiting:
                for sample in play(list(search.waiting)):
                    search.tell(sample)
                    show(round(100 * search.progress))
    except KeyboardInterrupt:
        print(f"\nStopped after {search.tried} boards.", file=sys.stderr)
        search.stop()
        while search.waiting:
            search.tell(search.play(search.waiting[0]))
        return False
    return True


def _in_words(
    search: Search, answers: list[Answer], rules: JsonObject, seed: int, stopped: bool
) -> Iterator[str]:
    wish = search.wish
    low, high = (f"{round(PACE.minutes(each), 1):g}" for each in wish.turns)
    parts = [
        f"{wish.players} players",
        "{} to {} minutes ({:g} to {:g} turns)".format(low, high, *wish.turns),
    ]
    parts += ["fair seats"] * wish.fair_seats + ["choices that matter"] * wish.choices_matter
    yield f"The wish: {', '.join(parts)}."
    if not answers[0].met:
        verdict = "The wish was not met yet" if stopped else "The wish cannot be met"
        yield f"{verdict} by any of the {search.tried} boards that were tried."
    for number, answer in enumerate(answers, 1):
        title = f"Answer {number}" if answer.met else "The nearest, which is not what you asked for"
        yield "\n".join(
            [f"{title}: {len(answer.board)} spaces, {answer.eggs_to_win} eggs to win", *_lines(answer, rules)]
        )
    yield fill(
        f"Each was measured afresh among {BOT} bots, at {PACE.seconds:g} seconds a turn. Ranges in brackets "
        f"are 95% intervals. Seed {seed}.",
        100,
    )


def _lines(answer: Answer, rules: JsonObject) -> Iterator[str]:
    rooms = GAME.describe(Design(answer.board, answer.eggs_to_win).settings(rules), "en").things["rooms"]
    styles = ", ".join(f"{bot} {minutes:.1f}" for bot, minutes in answer.minutes_by_bot.items())
    seats = zip(answer.seat_share, answer.seat_interval, strict=True)
    rows = {
        "Misses": " ".join(text("en", f"wish.miss.{miss}") for miss in answer.misses),
        "Length": "{:.1f} minutes ({:.1f}-{:.1f}), {:.1f} turns ({:.1f}-{:.1f}), in {:,} games".format(
            answer.mean_minutes,
            *answer.minutes_interval,
            answer.mean_turns,
            *answer.turns_interval,
            answer.games,
        ),
        "Unended": answer.unfinished and f"{answer.unfinished:,} of them, after {TURN_LIMIT:,} turns",
        "Styles": f"{styles} minutes",
        "Seats": "win " + ", ".join(_percent(won, *interval) for won, interval in seats),
        "Choices": f"expert wins {_percent(answer.skill, *answer.skill_interval)} of {answer.duels:,} duels "
        "with a player who takes only what is free",
        "Board": ", ".join(rooms[id].name for id in answer.board),
    }
    for label, row in rows.items():
        if row:
            yield fill(row, 100, initial_indent=f"  {label:9}", subsequent_indent=" " * 11)


def _percent(value: float, low: float, high: float) -> str:
    return f"{value:.0%} ({100 * low:.0f}-{100 * high:.0f})"
