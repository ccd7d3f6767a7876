"""`cluck report`: a page of charts about a variant, or about a board."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, cast

import typer

from cluck.assets import idea_files
from cluck.catalog import GAMES
from cluck.cli.find_games import Collection, FoundGame
from cluck.cli.game_options import GameOptions, GivenOptions
from cluck.cli.output_files import XlsxFile, check_outputs, save_spreadsheet
from cluck.cli.progress import GET_THE_KERNEL, progress_bar
from cluck.cli.variant_option import GameName, VariantFile, chosen_game, chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import convert
from cluck.engine.spec import GameSpec
from cluck.engine.user_files import read_whole, write_whole
from cluck.engine.variant import MOST_BYTES_WITH_PICTURES
from cluck.hosting.server.storage.database import FILE
from cluck.lab.playtests.bot_games import (
    BotGames,
    by_these_rules,
    line_ups_for,
    play_line_up,
    updated_timings,
)
from cluck.lab.playtests.real_game import RealGame
from cluck.lab.playtests.section import real_games_section
from cluck.lab.pool import job_count
from cluck.lab.report import export
from cluck.lab.report.batches import DEFAULT_SEED, USUAL_PLAYERS
from cluck.lab.report.findings import Findings, report_of
from cluck.lab.report.formatting import Texts
from cluck.lab.report.measure import measure
from cluck.lab.report.page import page
from cluck.lab.report.timing import MOST_RULES, RealTiming, Timings, pooled
from cluck.lab.run import has_kernel
from cluck.lab.simulation import run_type
from cluck.locales import LANGUAGES, text
from cluck.variants import example_variants

BAD_INPUT = 2
INTERRUPTED = 130

_file = partial(typer.Option, metavar="FILE")


class _Source(NamedTuple):
    """Where the rules of one side of the report come from."""

    variant: Path | None
    options: GameOptions

    def settings(self, game: GameSpec[object]) -> Any:
        return convert(chosen_settings(game.name, self.variant, self.options), game.rules.settings)

    def names(self, title: str) -> list[str]:
        """What it could be called, the shortest first: by its title, its files' names, and their paths."""
        files = (self.variant, self.options.file)
        variant_name, file_name = (quote(file.name, 300) if file else "" for file in files)
        paths = [quote(file, 300) for file in files if file]
        candidates = ([title.strip() or variant_name, file_name], [variant_name, file_name], paths)
        return [" · ".join(filter(None, parts)) for parts in candidates]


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
    xlsx: XlsxFile = None,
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
    spec = GAMES[chosen_game(game, variant)]
    language = pick_name(lang, LANGUAGES, "a language")
    if not (output or csv or xlsx or as_json):
        raise BadInput("Say where to write the report, such as -o report.html.")
    options = game_options.only_of(spec.name)
    sides = _sides(spec, _sources(variant, options, against), players, language)
    records = record or []
    database = data / FILE if data else None
    check_outputs([output, csv, xlsx], [variant, options.file, against, *records, database])
    if output and output.suffix.lower() in (".csv", ".xlsx"):
        raise BadInput(f"-o writes a web page. For a spreadsheet, give --{output.suffix.lower()[1:]}.")

    played = Collection(lambda stored, when: stored.game == spec.name)
    played.read(data.expanduser() if data else None, records)
    real = by_these_rules(sides[0], (each.game for each in played.games))
    if (data or records) and not real:
        print("None of those games was played by these rules. `cluck games` lists them.", file=sys.stderr)

    if run_type(spec).kernel_bots and not has_kernel():
        print(GET_THE_KERNEL, file=sys.stderr)
    try:
        with progress_bar("Playing", 100) as progress:
            sides = measure(
                sides, seed=seed, effort=effort, jobs=job_count(jobs), kernel=has_kernel(), progress=progress
            )
            bot_games = _bot_games(sides[0], real, seed)
            timing = _timing(sides[0], played.games, seed)
    except KeyboardInterrupt:
        print("Stopped. Nothing was written.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    sides = [replace(side, timing=timing) for side in sides]

    for side in sides:
        if side.rarely_finishes:
            seen = report_of(spec).prose(side, Texts("en")).why_endless().unescape()
            name = quote(side.name, 300)
            print(f"{name} hardly ever ends, so the bots gave up early. {seen}", file=sys.stderr)
    if output:
        section = real_games_section(sides[0], real, bot_games, language, "h2")
        write_whole(output, page(sides, language, seed, section).encode())
    if csv or xlsx:
        save_spreadsheet(export.to_spreadsheet(sides, seed), csv, xlsx)
    if as_json:
        print(export.to_json(sides, seed).decode(), end="")
    else:
        print(_summary(sides, [path for path in (output, csv, xlsx) if path]))
    if any(skipped.bad for skipped in played.skipped):
        raise typer.Exit(BAD_INPUT)


def _sources(variant: Path | None, options: GameOptions, against: Path | None) -> list[_Source]:
    own = _Source(variant, options)
    if against is None:
        return [own]
    if options.takes_a_file and not _is_variant(against):
        return [own, _Source(variant, options.with_file(against))]
    return [own, _Source(against, options.with_file(None))]


def _is_variant(file: Path) -> bool:
    """By its name or, since editors add endings of their own, by its `game`."""
    if ".toml" in file.name.lower():
        return True
    if not file.exists():
        return str(file) in example_variants() | idea_files()
    # A pipe can be read only once, so it is not looked into.
    return file.is_file() and bool(
        re.search(rb"(?m)^\W*game\W*=", read_whole(file, MOST_BYTES_WITH_PICTURES))
    )


def _sides(
    game: GameSpec[object], sources: Sequence[_Source], players: int, language: str
) -> list[Findings[Any]]:
    """With no games played yet."""
    unnamed = text(language, report_of(game).original_name)
    sizes = game.rules.players
    if players not in sizes:
        raise BadInput(f"--players must be from {sizes[0]} to {sizes[-1]} in this game, not {players}.")
    all_settings = [source.settings(game) for source in sources]
    names = _distinct_names(sources, [settings.rulebook.title for settings in all_settings])
    return [
        Findings(game.name, name or unnamed, settings, players)
        for name, settings in zip(names, all_settings, strict=True)
    ]


def _distinct_names(sources: Sequence[_Source], titles: Sequence[str]) -> Sequence[str]:
    """The shortest that tell the sides apart, or else the longest."""
    candidates = [source.names(title) for source, title in zip(sources, titles, strict=True)]
    for names in zip(*candidates, strict=True):
        if len(set(names)) == len(names):
            break
    return names


def _bot_games(side: Findings[Any], real: Sequence[RealGame], seed: int) -> BotGames:
    if side.rarely_finishes:
        return {}
    return {line_up: play_line_up(side.playing, line_up, seed) for line_up in line_ups_for(side, real)}


def _timing(side: Findings[Any], played: Sequence[FoundGame], seed: int) -> RealTiming | None:
    """From games by any rules, so that a change of rules does not change the pace too."""
    by_rules: dict[str, list[FoundGame]] = {}
    for found in played:
        by_rules.setdefault(found.game.rules, []).append(found)
    timings: Timings = {}
    for alike in list(by_rules.values())[-MOST_RULES:]:
        their_side = Findings(side.game_name, "", cast(Any, alike[-1].settings), side.players)
        real = [found.game for found in alike]
        bot_games = {} if side.analysis.assumed_seconds else _bot_games(their_side, real, seed)
        timings = updated_timings(timings, their_side, real, bot_games)
    return pooled(timings)


def _summary(sides: Sequence[Findings[Any]], written: Sequence[Path]) -> str:
    games = sum(side.total("games") for side in sides)
    unfinished = sum(side.total("unfinished") for side in sides)
    files = " and ".join(quote(path, 300) for path in written)
    if not games:
        return f"Wrote {files}."
    return f"Played {games:,} games, of which {unfinished:,} did not finish. Wrote {files}."
