"""`cluck report`: a page of charts about a board or a variant of the Kitchen."""

import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from cluck.catalog import example_variants
from cluck.cli.board import load_board
from cluck.cli.outputs import check_outputs
from cluck.cli.progress import GET_THE_KERNEL, progress_bar
from cluck.cli.variant_option import VariantFile, chosen_settings
from cluck.core.errors import BadInput, pick_name, quote
from cluck.core.files import read_whole, write_whole
from cluck.core.plain_data import convert
from cluck.core.variant import MOST_BYTES
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import DEFAULT_SEED
from cluck.locales import LANGUAGES, text

_file = partial(typer.Option, metavar="FILE")


class _Side(NamedTuple):
    variant: Path | None
    board: Path | None

    def settings(self, **house_rules: object) -> Settings:
        board = self.board and load_board(self.board, chosen_settings("kitchen", self.variant).get("variant"))
        return convert(chosen_settings("kitchen", self.variant, board=board, **house_rules), Settings)


def run(
    game: Annotated[str, typer.Argument(help="kitchen")],
    output: Annotated[Path | None, _file("--output", "-o", help="The page to write.")] = None,
    variant: VariantFile = None,
    board: Annotated[Path | None, _file(help="A board to test, in place of the default.")] = None,
    against: Annotated[Path | None, _file(help="A variant to compare it with, or a second board.")] = None,
    eggs_to_win: Annotated[
        int | None, typer.Option(min=3, max=10, help="House rule: in place of five.")
    ] = None,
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
    """Let bots play a board or a variant thousands of times, and write what they found as one page of charts.

    \b
    Examples:
      cluck report kitchen -o house.html
      cluck report kitchen --board new.txt --against old.txt -o changes.html
      cluck report kitchen --variant new.toml --against old.toml -o changes.html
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
    sides = [_Side(variant, board)]
    if against:
        sides.append(_Side(against, None) if _is_variant(against) else _Side(variant, against))
    settings = [side.settings(eggs_to_win=eggs_to_win, bathroom_redraw=bathroom_redraw) for side in sides]
    boards = list(zip(_names(sides, settings, language), settings, strict=True))
    check_outputs([output, csv], [variant, board, against])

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


def _is_variant(file: Path) -> bool:
    """By its name or, since editors add endings of their own, by its `game`. A pipe can be read only once."""
    if ".toml" in file.name.lower() or (str(file) in example_variants() and not file.exists()):
        return True
    return file.is_file() and bool(re.search(rb"(?m)^\W*game\W*=", read_whole(file, MOST_BYTES)))


def _names(sides: Sequence[_Side], settings: Sequence[Settings], language: str) -> list[str]:
    """A title or a file's name. To tell two apart, it takes the file's name, and then its folders."""

    def name(side: _Side, title: str, detail: int) -> str:
        variant, board = (quote(file if detail == 2 else file.name, 300) if file else "" for file in side)
        parts = (variant if detail else title.strip() or variant, board)
        return " · ".join(filter(None, parts)) or text(language, "report.default_board")

    for detail in range(3):
        names = [name(side, own.rulebook.title, detail) for side, own in zip(sides, settings, strict=True)]
        if len(set(names)) == len(names):
            break
    return names
