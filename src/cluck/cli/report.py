"""`cluck report`: a page of charts about a variant of either game, or a board."""

import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from cluck.catalog import GAMES, example_variants
from cluck.cli.game_options import GameOptions, GivenOptions
from cluck.cli.outputs import check_outputs
from cluck.cli.progress import GET_THE_KERNEL, progress_bar
from cluck.cli.variant_option import GameName, VariantFile, chosen_game, chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.files import read_whole, write_whole
from cluck.engine.input.plain_data import convert
from cluck.engine.variant import MOST_BYTES
from cluck.lab.report.findings import DEFAULT_SEED, USUAL_PLAYERS, GameSettings
from cluck.locales import LANGUAGES, text

_file = partial(typer.Option, metavar="FILE")


class _Side(NamedTuple):
    variant: Path | None
    options: GameOptions

    def settings(self, game: str) -> Any:
        return convert(chosen_settings(game, self.variant, self.options), GAMES[game].rules.settings)


def run(
    game: GameName = None,
    *,
    output: Annotated[Path | None, _file("--output", "-o", help="The page to write.")] = None,
    variant: VariantFile = None,
    against: Annotated[Path | None, _file(help="A variant to compare it with, or a second board.")] = None,
    players: Annotated[int, typer.Option(metavar="N", help="How many sit at the table.")] = USUAL_PLAYERS,
    game_options: GivenOptions,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Show the real games in this server's folder too.")
    ] = None,
    record: Annotated[
        list[Path] | None, _file(help="The same for a record, or a folder of them. Repeat it for more.")
    ] = None,
    effort: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="Play this many times as many games.")
    ] = 1,
    seed: Annotated[
        int, typer.Option(metavar="S", min=0, max=2**63 - 1, help="Another seed, other games.")
    ] = DEFAULT_SEED,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, help="How many cores to use. All, unless told.")
    ] = None,
    lang: Annotated[
        str, typer.Option(metavar="CODE", help=f"The page's language: {', '.join(LANGUAGES)}.")
    ] = "en",
    csv: Annotated[Path | None, _file(help="Also save the figures for a spreadsheet.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Let bots play a variant or a board many times, and write what they found as one page of charts.

    \b
    Examples:
      cluck report kitchen --players 3 -o house.html
      cluck report chicken --variant badger-night -o badger.html
      cluck report kitchen --board new.txt --against old.txt -o changes.html
      cluck report kitchen --variant new.toml --against old.toml -o changes.html
      cluck report kitchen --variant new.toml --data ~/.local/share/cluck -o played.html
      cluck report kitchen --eggs-to-win 7 --effort 10 -o seven.html --csv seven.csv
    """
    from cluck.cli.played import Collection
    from cluck.hosting.server.storage.database import FILE
    from cluck.lab.playtests.rehearsal import rehearse, tables_for
    from cluck.lab.playtests.section import add_real_games, by_these_rules
    from cluck.lab.pool import job_count
    from cluck.lab.report import export
    from cluck.lab.report.measure import measure
    from cluck.lab.report.page import page
    from cluck.lab.run import has_kernel
    from cluck.routes.lab import FINDINGS

    game, language = chosen_game(game, variant), pick_name(lang, LANGUAGES, "a language")
    if not (output or csv or as_json):
        raise BadInput("Say where to write the report, such as -o report.html.")
    if players not in (sizes := GAMES[game].rules.players):
        raise BadInput(f"--players must be from {sizes[0]} to {sizes[-1]} in this game, not {players}.")
    options = game_options.only_of(game)
    sides = [_Side(variant, options)]
    if against and options.takes_a_file and not _is_variant(against):
        sides.append(_Side(variant, options.with_file(against)))
    elif against:
        sides.append(_Side(against, options.with_file(None)))
    settings = [side.settings(game) for side in sides]
    plain = text(language, "report.default_board" if game == "kitchen" else "report.printed_game")
    found = [
        FINDINGS[game](*side, players) for side in zip(_names(sides, settings, plain), settings, strict=True)
    ]
    check_outputs([output, csv], [variant, options.file, against, *(record or ()), data and data / FILE])
    played = Collection(lambda stored, when: stored.game == game)
    played.read(data and data.expanduser(), record or ())
    real = by_these_rules(found[0], (each.game for each in played.games))
    if (data or record) and not real:
        print("None of those games was played by these rules. `cluck games` lists them.", file=sys.stderr)

    if not (kernel := has_kernel()) and game == "kitchen":
        print(GET_THE_KERNEL, file=sys.stderr)
    try:
        with progress_bar("Playing", 100) as progress:
            play = partial(measure, found, seed=seed, effort=effort, jobs=job_count(jobs), kernel=kernel)
            play(export=bool(csv or as_json), progress=progress)
            tables = [] if found[0].hardly_ends else tables_for(found[0], real)
            bots = {table: rehearse(FINDINGS[game], settings[0], table, seed) for table in tables}
    except KeyboardInterrupt:
        print("Stopped. Nothing was written.", file=sys.stderr)
        raise typer.Exit(130) from None

    add_real_games(found, real, bots, language, "h2")
    for side in found:
        if side.hardly_ends:
            print(f"{quote(side.name, 300)} hardly ever ends, so the bots gave up early.", file=sys.stderr)
    if output:
        write_whole(output, page(found, language, seed).encode())
    if csv:
        write_whole(csv, export.to_csv(found, seed))
    if as_json:
        print(export.to_json(found, seed).decode(), end="")
    else:
        games, unfinished = (sum(side.total(name) for side in found) for name in ("games", "unfinished"))
        written = " and ".join(quote(path, 300) for path in (output, csv) if path)
        print(f"Played {games:,} games, of which {unfinished:,} did not finish. Wrote {written}.")
    if any(each.bad for each in played.skipped):
        raise typer.Exit(2)


def _is_variant(file: Path) -> bool:
    """By its name or, since editors add endings of their own, by its `game`. A pipe can be read only once."""
    if ".toml" in file.name.lower() or (str(file) in example_variants() and not file.exists()):
        return True
    return file.is_file() and bool(re.search(rb"(?m)^\W*game\W*=", read_whole(file, MOST_BYTES)))


def _names(sides: Sequence[_Side], settings: Sequence[GameSettings], plain: str) -> list[str]:
    """A title or a file's name. To tell two apart, it takes the file's name, and then its folders."""

    def name(side: _Side, title: str, detail: int) -> str:
        files = side.variant, side.options.file
        variant, board = (quote(file if detail == 2 else file.name, 300) if file else "" for file in files)
        parts = (variant if detail else title.strip() or variant, board)
        return " · ".join(filter(None, parts)) or plain

    for detail in range(3):
        names = [name(side, own.rulebook.title, detail) for side, own in zip(sides, settings, strict=True)]
        if len(set(names)) == len(names):
            break
    return names
