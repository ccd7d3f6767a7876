"""`cluck report`: a page of charts about a Kitchen board."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cluck.cli.board import load_board
from cluck.cli.outputs import check_outputs
from cluck.cli.progress import GET_THE_KERNEL, progress_bar
from cluck.core.errors import BadInput, pick_name, quote
from cluck.core.files import write_whole
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import DEFAULT_SEED
from cluck.locales import LANGUAGES, text

_file = partial(typer.Option, metavar="FILE")


def run(
    game: Annotated[str, typer.Argument(help="kitchen")],
    output: Annotated[Path | None, _file("--output", "-o", help="The page to write.")] = None,
    board: Annotated[Path | None, _file(help="A board to test, in place of the default.")] = None,
    against: Annotated[Path | None, _file(help="A second board to compare it with.")] = None,
    eggs_to_win: Annotated[int, typer.Option(min=3, max=10, help="House rule.")] = Settings().eggs_to_win,
    bathroom_redraw: Annotated[
        bool, typer.Option("--bathroom-redraw", help="House rule: a card shown in a bathroom is replaced.")
    ] = False,
    effort: Annotated[int, typer.Option(min=1, max=10_000, help="Play this many times as many games.")] = 1,
    seed: Annotated[
        int, typer.Option(min=0, max=2**63 - 1, help="Another seed, other games.")
    ] = DEFAULT_SEED,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many cores to use. All, unless told.")] = None,
    lang: Annotated[str, typer.Option(help=f"The page's language: {', '.join(LANGUAGES)}.")] = "en",
    csv: Annotated[Path | None, _file(help="Also save the figures for a spreadsheet.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Let bots play a board thousands of times, and write what they found as one page of charts.

    \b
    Examples:
      cluck report kitchen -o house.html
      cluck report kitchen --board new.txt --against old.txt -o changes.html
      cluck report kitchen --eggs-to-win 7 --effort 10 -o seven.html --csv seven.csv
    """
    from cluck.lab.kitchen.report import export
    from cluck.lab.kitchen.report.measure import measure
    from cluck.lab.kitchen.report.page import page
    from cluck.lab.kitchen.runner import has_kernel
    from cluck.lab.pool import job_count

    if pick_name(game, ("kitchen", "chicken"), "a game") == "chicken":
        raise BadInput("Reports are about Kitchen boards. For Chicken Chicken, try `cluck odds`.")
    language = pick_name(lang, LANGUAGES, "a language")
    if not (output or csv or as_json):
        raise BadInput("Say where to write the report, such as -o report.html.")
    files = [board, against] if against else [board]
    boards = [
        (name, Settings(load_board(file), eggs_to_win, bathroom_redraw))
        for name, file in zip(_names(files, language), files, strict=True)
    ]
    check_outputs([output, csv], files)

    jobs = job_count(jobs)
    if not (kernel := has_kernel()):
        print(GET_THE_KERNEL, file=sys.stderr)
    try:
        with progress_bar("Playing", 100) as progress:
            found = measure(boards, seed=seed, effort=effort, jobs=jobs, kernel=kernel, progress=progress)
    except KeyboardInterrupt:
        print("Stopped. Nothing was written.", file=sys.stderr)
        raise typer.Exit(130) from None

    if output:
        write_whole(output, page(found, language, seed).encode())
    if csv:
        write_whole(csv, export.to_csv(found, seed))
    if as_json:
        print(export.to_json(found, seed).decode(), end="")
    else:
        games, unfinished = sum(each.games for each in found), sum(each.unfinished for each in found)
        written = " and ".join(quote(path, 300) for path in (output, csv) if path)
        print(f"Played {games:,} games, of which {unfinished:,} did not finish. Wrote {written}.")


def _names(files: Sequence[Path | None], language: str) -> list[str]:
    """A board goes by its file's name, with the folders only where they are needed to tell two apart."""
    alike = len({file and file.name for file in files}) < len(files)
    return [
        quote(file if alike else file.name, 300) if file else text(language, "report.default_board")
        for file in files
    ]
