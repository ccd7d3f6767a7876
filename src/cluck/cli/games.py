"""`cluck games`: the finished games in a server's folder or in records, listed and summed up."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from cluck.assets import idea_files
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.cli.find_games import Collection, FoundGame
from cluck.cli.games_output import to_json, to_spreadsheet, to_text
from cluck.cli.output_files import XlsxFile, check_outputs, save_spreadsheet
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.match import read_settings
from cluck.engine.record import Record
from cluck.hosting.server.storage.database import FILE
from cluck.lab.playtests.real_game import rules_key
from cluck.variants import example_variants, load_variant


def run(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Records or testers' files, or folders of them."),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A server's folder. With no FILE either: your data folder."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"Only {' or '.join(MULTIPLAYER_GAMES)}.")
    ] = None,
    variant: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Only games by these rules: a file, an example or a title."),
    ] = None,
    since: Annotated[str | None, typer.Option(metavar="DATE", help="From this day, as 2026-12-24.")] = None,
    until: Annotated[
        str | None, typer.Option(metavar="DATE", help="Up to this day, and including it.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option("--csv", "-o", metavar="FILE", help="Also save them for a spreadsheet.")
    ] = None,
    xlsx: XlsxFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List and sum up the games that people have finished. The server may be running.

    \b
    Examples:
      cluck games
      cluck games --variant badger.toml --since 2026-12-24
      cluck games --data /srv/cluck from-friends/*.json --csv games.csv
    """
    wanted = _Wanted(game, since, until)
    by_variant = _variant_filter(variant)
    folder = _server_folder(data, files or ())
    check_outputs([csv, xlsx], [*(files or ()), folder / FILE if folder else None])

    found = Collection(wanted)
    found.read(folder, files or ())
    games = by_variant(found.games)
    if wanted.undated:
        print(f"cluck: Left out, for having no date: {wanted.undated} of the records.", file=sys.stderr)
    save_spreadsheet(to_spreadsheet(games), csv, xlsx)
    if as_json:
        print(to_json(games, found.skipped))
    else:
        typer.echo(to_text(games, found.repeated))
    if any(each.bad for each in found.skipped):
        raise typer.Exit(2)


class _Wanted:
    """Tells whether a record is of the game and the days that were asked for."""

    def __init__(self, game: str | None, since: str | None, until: str | None) -> None:
        self._game = None if game is None else pick_name(game, MULTIPLAYER_GAMES, "a game")
        self._needs_a_date = bool(since or until)
        self._first = _day("--since", since) or date.min
        self._last = _day("--until", until) or date.max
        if self._first > self._last:
            raise BadInput(f"--since {self._first} is after --until {self._last}.")
        self.undated = 0
        """How many were left out because they have no date."""

    def __call__(self, record: Record, when: datetime | None) -> bool:
        if self._game and record.game != self._game:
            return False
        if when is not None:
            return self._first <= when.astimezone().date() <= self._last
        if self._needs_a_date:
            self.undated += 1
            return False
        return True


def _server_folder(data: Path | None, files: Sequence[Path]) -> Path | None:
    """With nothing named, it is the user's own data folder, if a server has run there."""
    if data is not None:
        return data.expanduser()
    usual = user_data_path("cluck", appauthor=False)
    return usual if not files and (usual / FILE).exists() else None


def _day(option: str, typed: str | None) -> date | None:
    """With the year first, nobody need guess which is the month."""
    if typed is None:
        return None
    try:
        year, month, day = re.split(r"[-/.]", typed.strip())
        if len(year) == 4:
            return date(int(year), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    raise BadInput(f'{option} needs a day with its year first, such as 2026-12-24, not "{quote(typed)}".')


def _variant_filter(typed: str | None) -> Callable[[Sequence[FoundGame]], list[FoundGame]]:
    if typed is None:
        return list
    comes_with_cluck = typed in example_variants() | idea_files()
    if os.path.lexists(typed) or comes_with_cluck or typed.lower().endswith(".toml"):
        variant = load_variant(typed)
        spec = GAMES[variant["game"]]
        rules = rules_key(spec, read_settings(spec.rules, {"variant": variant}))
        return lambda games: [each for each in games if each.game.rules == rules]

    def titled(games: Sequence[FoundGame]) -> list[FoundGame]:
        words = typed.casefold().split()
        found = [each for each in games if each.game.title.casefold().split() == words]
        if not found:
            raise BadInput(f'"{quote(typed)}" is not a file, an example, or the title of any of these games.')
        return found

    return titled
