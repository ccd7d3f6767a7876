"""`cluck search`: boards and eggs to win that give the game that is wished for."""

import secrets
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from textwrap import fill
from typing import Annotated, NamedTuple

import msgspec
import typer

from cluck.catalog import MULTIPLAYER_GAMES
from cluck.cli.output_files import check_outputs
from cluck.cli.progress import progress_bar
from cluck.cli.variant_option import VariantFile, chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.rules import JsonObject
from cluck.engine.user_files import write_whole
from cluck.engine.variant.writer import write_variant
from cluck.games.kitchen.lab.board_search.answers import Answer
from cluck.games.kitchen.lab.board_search.boards import Design
from cluck.games.kitchen.lab.board_search.search import Search
from cluck.games.kitchen.lab.board_search.wish import MAIN_BOT, Wish, read_range
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME
from cluck.games.kitchen.lab.run import TURN_LIMIT
from cluck.games.kitchen.spec import GAME
from cluck.lab.pool import job_count, process_map
from cluck.lab.results import Interval
from cluck.lab.run import has_kernel
from cluck.locales import text

FORMAT = 1
NOT_MET = 1
INTERRUPTED = 130
LINE_WIDTH = 100
USUAL_MINUTES = "8-12"
MOST_JOBS = 10
"""No round of the search has work for many more."""

_option = partial(typer.Option, show_default=False)


class _Found(NamedTuple):
    wish: Wish
    rules: JsonObject
    seed: int
    tried: int
    answers: list[Answer]
    stopped: bool

    @property
    def met(self) -> bool:
        return any(answer.met for answer in self.answers)


def run(
    game: Annotated[str, typer.Argument(help="Only kitchen.")] = "kitchen",
    players: Annotated[int, _option(metavar="N", min=2, max=6, help="How many will play. 4 by default.")] = 4,
    minutes: Annotated[
        str | None, _option(metavar="A-B", help=f"How long a game lasts. {USUAL_MINUTES} by default.")
    ] = None,
    turns: Annotated[
        str | None, _option(metavar="A-B", help=f"Or its turns, as {MAIN_BOT} bots play it.")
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
    if pick_name(game, MULTIPLAYER_GAMES, "a game") != GAME.name:
        raise BadInput("The search is for Kitchen boards. For a deck of Chicken Chicken, try `cluck odds`.")
    wish = Wish(players, _in_turns(minutes, turns), fair_seats=not any_seats, choices_matter=not any_luck)
    if turns is not None:
        # Turns are a simulation's figure, so that `cluck simulate` can check the answer with one bot.
        wish = wish._replace(styles=(MAIN_BOT,))
    rules: JsonObject = chosen_settings(GAME.name, variant).get("variant", {})
    check_outputs([output], [variant])
    if seed is None:
        seed = secrets.randbelow(1_000_000)

    search = Search(wish, rules, seed, kernel=has_kernel())
    finished = _carry_out(search, min(job_count(jobs), MOST_JOBS))
    found = _Found(wish, rules, seed, search.tried, search.answers(), stopped=not finished)
    if as_json:
        print(_as_json(found))
    elif found.answers:
        print(*_paragraphs(found), sep="\n\n")

    if not found.answers:
        print("Nothing had been found yet.", file=sys.stderr)
    elif output:
        write_whole(output, write_variant(found.answers[0].applied_to(rules)).encode())
        which = "the best" if found.met else "the nearest, which does not meet the wish,"
        print(f"Saved {which} to {quote(output, 300)}.", file=sys.stderr)
    if found.stopped:
        raise typer.Exit(INTERRUPTED)
    if not found.met:
        raise typer.Exit(NOT_MET)


def _in_turns(minutes: str | None, turns: str | None) -> tuple[float, float]:
    if minutes is not None and turns is not None:
        raise BadInput("Give --minutes or --turns, not both.")
    if turns is not None:
        return read_range(turns, "turns")
    shortest, longest = read_range(USUAL_MINUTES if minutes is None else minutes, "minutes")
    return ASSUMED_TURN_TIME.turns(shortest), ASSUMED_TURN_TIME.turns(longest)


def _carry_out(search: Search, jobs: int) -> bool:
    """Whether it ran to its end."""
    try:
        with progress_bar("Searching", 100) as show, process_map(search.play, jobs) as play:
            while search.waiting:
                for sample in play(list(search.waiting)):
                    search.add_sample(sample)
                    show(round(100 * search.progress))
    except KeyboardInterrupt:
        print(f"\nStopped after {search.tried} boards.", file=sys.stderr)
        search.stop()
        while search.waiting:
            search.add_sample(search.play(search.waiting[0]))
        return False
    return True


def _as_json(found: _Found) -> str:
    minutes = [ASSUMED_TURN_TIME.minutes(turns) for turns in found.wish.turns]
    answers = [
        msgspec.structs.asdict(answer) | {"variant": answer.applied_to(found.rules)}
        for answer in found.answers
    ]
    output = {
        "format": FORMAT,
        "game": GAME.name,
        "wish": found.wish._asdict() | {"minutes": minutes},
        "met": found.met,
        "stopped": found.stopped,
        "bot": MAIN_BOT,
        "seconds_a_turn": ASSUMED_TURN_TIME.seconds,
        "seed": found.seed,
        "kernel": has_kernel(),
        "tried": found.tried,
        "answers": answers,
    }
    return msgspec.json.encode(output).decode()


def _paragraphs(found: _Found) -> Iterator[str]:
    yield _wish_in_words(found.wish)
    if not found.met:
        verdict = "The wish was not met yet" if found.stopped else "The wish cannot be met"
        yield f"{verdict} by any of the {found.tried} boards that were tried."
    for number, answer in enumerate(found.answers, 1):
        title = f"Answer {number}" if answer.met else "The nearest, which is not what you asked for"
        lines = [f"{title}: {len(answer.board)} spaces, {answer.eggs_to_win} eggs to win"]
        for label, row in _rows(answer, found.rules):
            lines.append(fill(row, LINE_WIDTH, initial_indent=f"  {label:9}", subsequent_indent=" " * 11))
        yield "\n".join(lines)
    yield fill(
        f"Each was measured afresh. Its length is the mean among these bots: {', '.join(found.wish.styles)}, "
        f"at {ASSUMED_TURN_TIME.seconds:g} seconds a turn. Seats are among {MAIN_BOT} bots. "
        f"Ranges in brackets are 95% intervals. Seed {found.seed}.",
        LINE_WIDTH,
    )


def _wish_in_words(wish: Wish) -> str:
    fewest_turns, most_turns = wish.turns
    shortest, longest = (round(ASSUMED_TURN_TIME.minutes(turns), 1) for turns in wish.turns)
    parts = [
        f"{wish.players} players",
        f"{shortest:g} to {longest:g} minutes ({fewest_turns:g} to {most_turns:g} turns)",
    ]
    if wish.fair_seats:
        parts.append("fair seats")
    if wish.choices_matter:
        parts.append("choices that matter")
    return f"The wish: {', '.join(parts)}."


def _rows(answer: Answer, rules: JsonObject) -> Iterator[tuple[str, str]]:
    """An answer's figures, each with its label."""
    if answer.misses:
        yield "Misses", " ".join(text("en", f"wish.miss.{miss}") for miss in answer.misses)

    minutes = _length(answer.mean_minutes, "minutes", answer.minutes_interval)
    turns = _length(answer.mean_turns, "turns", answer.turns_interval)
    yield "Length", f"{minutes}, {turns}"
    if answer.unfinished:
        yield "Unended", f"{answer.unfinished:,} of {answer.games:,} games, after {TURN_LIMIT:,} turns"
    styles = ", ".join(f"{bot} {length:.1f}" for bot, length in answer.minutes_by_bot.items())
    yield "Styles", f"{styles} minutes"

    yield "Seats", "win " + ", ".join(map(_percent, answer.seat_share, answer.seat_interval))
    skill = _percent(answer.skill, answer.skill_interval)
    yield (
        "Choices",
        f"expert wins {skill} of {answer.skill_games:,} games among players who take only what is free",
    )
    if answer.beyond_bots:
        yield "", text("en", "verdict.beyond_bots")

    settings = Design(answer.board, answer.eggs_to_win).settings(rules)
    rooms = GAME.describe(settings, "en").things["rooms"]
    yield "Board", ", ".join(rooms[id].name for id in answer.board)


def _length(value: float, unit: str, interval: Interval) -> str:
    low, high = interval
    return f"{value:.1f} {unit} ({low:.1f}-{high:.1f})"


def _percent(value: float, interval: Interval) -> str:
    low, high = interval
    return f"{value:.0%} ({100 * low:.0f}-{100 * high:.0f})"
