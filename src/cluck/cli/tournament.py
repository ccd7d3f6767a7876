"""`cluck tournament`: every bot against the others."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec import Struct

from cluck.bots.finding import BotFinder
from cluck.bots.random_streams import new_seed
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.cli.game_options import commands_of
from cluck.cli.output_files import check_outputs
from cluck.cli.progress import progress_bar
from cluck.cli.variant_option import VariantFile, chosen_settings
from cluck.engine.errors import BadInput, Refusal, either, full_stop, pick_name, quote
from cluck.engine.match import check_players, read_settings
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.engine.user_files import write_whole
from cluck.lab.pool import job_count
from cluck.lab.runner import checked_limit
from cluck.lab.simulation import check_numbers, run_type
from cluck.lab.tournament.director import Tournament
from cluck.lab.tournament.entrants import Entrant, find_entrants, read_argument
from cluck.lab.tournament.fingerprints import fingerprints
from cluck.lab.tournament.journal import Header, Journal
from cluck.lab.tournament.meeting import Meeting
from cluck.lab.tournament.page import to_html
from cluck.lab.tournament.spreadsheet import to_spreadsheet
from cluck.lab.tournament.standings import Standings, sum_up
from cluck.lab.tournament.text import to_text

TIME_LIMIT = 10
INTERRUPTED = 130
WRITERS: dict[str, Callable[[Standings], bytes]] = {
    ".csv": lambda found: to_spreadsheet(found).as_csv(),
    ".xlsx": lambda found: to_spreadsheet(found).as_xlsx(),
    ".html": lambda found: to_html(found).encode(),
    ".json": lambda found: msgspec.json.encode(found) + b"\n",
}

_option = partial(typer.Option, show_default=False)


def run(
    game: Annotated[str, typer.Argument(help=f"{either(MULTIPLAYER_GAMES)}.")],
    bots: Annotated[
        list[str], typer.Argument(help="Folders, .py files, FILE:CLASS and built-in bots' names.")
    ],
    players: Annotated[int, _option(metavar="P", help="Seats in each game. 2 by default.")] = 2,
    games: Annotated[
        int | None, _option(metavar="N", help="The least that two bots meet in: 100, or 20 if slow.")
    ] = None,
    seed: Annotated[int | None, _option(metavar="S", help="Repeats a run. A new one by default.")] = None,
    variant: VariantFile = None,
    jobs: Annotated[int | None, _option(metavar="J", help="How many cores to use. All by default.")] = None,
    time_limit: Annotated[
        float, _option(metavar="SECONDS", help="The CPU time that a bot may take over a move: 10. 0 is none.")
    ] = TIME_LIMIT,
    output: Annotated[
        list[Path] | None,
        _option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv, .html, .xlsx or .json, or a name for the first two.",
        ),
    ] = None,
    as_json: Annotated[bool, _option("--json", help="Print one JSON object.")] = False,
    repeat: Annotated[
        str | None, _option(metavar="FIRST-LAST", help="Show a forfeit again. Each one gives its command.")
    ] = None,
) -> None:
    """Rank bots: each meets the others in every seat, on the same dice.

    Saves tournament.csv and tournament.html. A bot that goes wrong forfeits, and the rest play on.
    The same command resumes a tournament that was stopped. Bots run with your own rights.

    \b
    Examples:
      cluck tournament kitchen class/ wary expert --games 200 --seed 1
      cluck tournament kitchen class/ --players 4 --variant pantry-raid -o week-3
      cluck tournament chicken ann.py bob.py hard --json
    """
    game = pick_name(game, MULTIPLAYER_GAMES, "a game")
    spec = GAMES[game]
    kind = run_type(spec)
    if games is None:
        games = kind.usual_tournament_games
    check_numbers(games, seed, jobs, None)
    limit = checked_limit(time_limit)
    entrants = find_entrants(bots, spec.bots) if repeat is None else _table_to_repeat(bots, spec)
    if repeat is not None:
        players = len(entrants)
    given = chosen_settings(game, variant, commands_of(game).tournament_options)
    settings = _playable_settings(spec, given, players)
    first_seed = new_seed() if seed is None else seed
    header = Header(game=game, rules=spec.rules.version, settings=given, seed=first_seed)
    run_with = partial(kind, settings, (), (), rotate=True, turn_limit=kind.default_turn_limit)
    if repeat is not None:
        _repeat(Tournament(run_with(seed=header.seed), entrants, players, games), repeat, limit)
        return

    outputs = _outputs(output or [])
    check_outputs(outputs, [variant, *(each.file for each in entrants)])
    journal_name = _journal_name(game, bots, players, games, seed, variant, time_limit)
    journal = _open_journal(outputs[0].parent / journal_name, header, entrants, outputs)
    outputs = _outputs(output or [], may_replace=journal.has_standings)
    seed = journal.header.seed
    tournament = Tournament(run_with(seed=seed), entrants, players, games)

    with closing(journal):
        is_over = _play(tournament, job_count(jobs), limit, journal)
        variant_name = quote(given["variant"].get("title") or variant.name) if variant else None
        repeat_command = partial(_repeat_command, game, seed, variant, time_limit)
        found = sum_up(tournament, variant_name, repeat_command)
        print(WRITERS[".json"](found).decode() if as_json else to_text(found), end="")
        if found.ranked or is_over:
            _save(found, outputs, journal)
    if not is_over:
        raise typer.Exit(INTERRUPTED)
    journal.delete()


def _play(tournament: Tournament, jobs: int, limit: float, journal: Journal) -> bool:
    """Whether it ran to its end."""
    try:
        with _progress() as progress:
            tournament.play(jobs, limit, journal, progress, _name_slow_bot)
    except KeyboardInterrupt:
        print("\nStopped. Only whole rounds count, and some bots may not have met.", file=sys.stderr)
        print("To resume, run the same command again.", file=sys.stderr)
        return False
    return True


def _name_slow_bot(entrant: Entrant, minutes: float) -> None:
    print(f"{entrant.name} is slow: its games may take {minutes:,.0f} minutes in all.", file=sys.stderr)


def _save(found: Standings, outputs: list[Path], journal: Journal) -> None:
    for path in outputs:
        content = WRITERS[path.suffix.lower()](found)
        write_whole(path, content)
        journal.add_standings(content)
    print(f"Saved to {' and '.join(quote(path, 300) for path in outputs)}.", file=sys.stderr)


def _table_to_repeat(words: list[str], spec: GameSpec[object]) -> list[Entrant]:
    """In the order given, and with the filler as often as it is named."""
    finder = BotFinder()
    return [each for word in words for each in read_argument(word, spec.bots, finder) if not each.skipped]


def _journal_name(*arguments: object) -> str:
    """Each command has its own. A hidden file is not copied for the bots, which could read the seed there."""
    digest = hashlib.sha256(json.dumps(arguments, default=str).encode()).hexdigest()
    return f".tournament-{digest[:12]}.jsonl"


def _open_journal(path: Path, header: Header, entrants: list[Entrant], outputs: list[Path]) -> Journal:
    saved = {output.resolve() for output in outputs}

    def is_result(file: Path) -> bool:
        return file in saved or bool(re.fullmatch(r"tournament(-\d+)?\.(csv|html|xlsx)", file.name))

    playing = [entrant for entrant in entrants if not entrant.skipped]
    journal = Journal(path, header, fingerprints(playing, is_result))
    if journal.resumed:
        print("Resuming. A bot whose files have changed plays its games again.", file=sys.stderr)
        print(f"To start afresh, stop this and delete {quote(path, 300)}.", file=sys.stderr)
    return journal


def _playable_settings(spec: GameSpec[object], given: JsonObject, players: int) -> Struct:
    try:
        check_players(spec.rules, players)
        settings: Struct = read_settings(spec.rules, given)
        spec.rules.start(settings, players)
    except Refusal as refusal:
        raise BadInput(f"These games cannot be set up: {full_stop(refusal)}") from None
    return settings


def _outputs(asked: list[Path], may_replace: Callable[[Path], bool] = lambda _: False) -> list[Path]:
    outputs = []
    for path in asked or [Path()]:
        if os.path.isdir(path):  # noqa: PTH112 - a name that is too long is told of later
            outputs += _unused_names(path, may_replace)
        elif path.suffix.lower() in WRITERS:
            outputs.append(path)
        elif path.suffix[1:].isalpha():
            raise BadInput(f"Cannot tell how to save {quote(path, 300)}. End it with {either(WRITERS)}.")
        else:
            outputs += [Path(f"{path}.csv"), Path(f"{path}.html")]
    return outputs


def _unused_names(folder: Path, may_replace: Callable[[Path], bool]) -> list[Path]:
    """A file that nobody named is written over only if it has this tournament's standings so far."""
    number = 1
    while True:
        name = "tournament" if number == 1 else f"tournament-{number}"
        pair = [folder / f"{name}.csv", folder / f"{name}.html"]
        if all(may_replace(file) or not os.path.lexists(file) for file in pair):
            return pair
        number += 1


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each stage on a terminal. Elsewhere, a line for each tenth of the games."""
    with ExitStack() as bar:
        shown = ("", 0)
        tenths = 0
        advance: Callable[[int], None]

        def progress(stage: str, done: int, total: int) -> None:
            nonlocal shown, advance, tenths
            if shown != (stage, total):
                bar.close()
                shown = (stage, total)
                advance = bar.enter_context(progress_bar(stage, total))
            advance(done)
            if stage == "Playing" and not sys.stderr.isatty() and 10 * done // total > tenths:
                tenths = 10 * done // total
                print(f"Played {done:,} of {total:,} games.", file=sys.stderr)

        progress("Trying each bot", 0, 1)
        yield progress


def _repeat_command(game: str, seed: int, variant: Path | None, time_limit: float, meeting: Meeting) -> str:
    """What to type to see this meeting's forfeit again."""
    words = ["cluck", "tournament", game, *(each.argument for each in meeting.table), "--seed", str(seed)]
    if variant:
        words.append(f"--variant={variant}")
    if time_limit != TIME_LIMIT:
        words += ["--time-limit", f"{time_limit:g}"]
    words += ["--repeat", f"{meeting.deals.start + 1}-{meeting.deals.stop}"]
    line = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    # A file's name must keep its kind of space.
    return "".join(each if unicodedata.category(each) == "Zs" else quote(each) for each in line)


def _repeat(tournament: Tournament, deals: str, limit: float) -> None:
    match = re.fullmatch(r"([1-9]\d{0,6})-([1-9]\d{0,6})", deals)
    if not match or int(match[1]) > int(match[2]):
        raise BadInput(f'--repeat takes the first and last sets of dice, such as 1-3, not "{quote(deals)}".')
    tournament.repeat(range(int(match[1]) - 1, int(match[2])), limit)
    for entrant, forfeit in tournament.forfeits.items():
        for line in forfeit.trace.splitlines():
            print(quote(line, 500), file=sys.stderr)
        raise BadInput(f"The bot {entrant.name} {forfeit.fault}.")
    print("The bots got through those games with no fault.")
