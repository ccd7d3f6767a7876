"""`cluck games`: the finished games in a server's folder or in records, listed and summed up."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from platformdirs import user_data_path

from cluck.catalog import FOR_COMPANY, GAMES, example_variants, load_variant
from cluck.cli.games_output import FORMAT, by_rules, entry, to_csv, to_text
from cluck.cli.outputs import check_outputs
from cluck.cli.played import Collection, Played
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.files import write_whole
from cluck.engine.match import read_settings
from cluck.engine.record import Record
from cluck.hosting.server.storage.database import FILE
from cluck.lab.playtests.game import rules_key
from cluck.lab.playtests.summary import sum_up


def run(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Records, or folders of them.")
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A server's folder. With no FILE either: your data folder."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"Only {' or '.join(FOR_COMPANY)}.")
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
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List and sum up the games that people have finished. The server may be running.

    \b
    Examples:
      cluck games
      cluck games --variant badger.toml --since 2026-12-24
      cluck games --data /srv/cluck from-friends/*.json --csv games.csv
    """
    name = None if game is None else pick_name(game, FOR_COMPANY, "a game")
    first, last = _day("--since", since) or date.min, _day("--until", until) or date.max
    if first > last:
        raise BadInput(f"--since {first} is after --until {last}.")
    by_variant = _variant_filter(variant)
    if data is None and not files and ((usual := user_data_path("cluck", appauthor=False)) / FILE).exists():
        data = usual
    data = data and data.expanduser()
    check_outputs([csv], [*(files or ()), data and data / FILE])
    undated = 0

    def wanted(record: Record, when: datetime | None) -> bool:
        nonlocal undated
        if name and record.game != name:
            return False
        if when is None and (since or until):
            undated += 1
            return False
        return when is None or first <= when.astimezone().date() <= last

    found = Collection(wanted)
    found.read(data, files or ())
    games = by_variant(found.games)
    if undated:
        print(f"cluck: Left out, for having no date: {undated} of the records.", file=sys.stderr)
    if csv:
        write_whole(csv, to_csv(games))
    if as_json:
        summaries = [sum_up([each.game for each in alike]) for alike in by_rules(games)]
        told = {"games": list(map(entry, games)), "summaries": summaries, "skipped": found.skipped}
        print(msgspec.json.encode({"format": FORMAT} | told).decode())
    else:
        typer.echo(to_text(games, found.repeated))
    if any(each.bad for each in found.skipped):
        raise typer.Exit(2)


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


def _variant_filter(typed: str | None) -> Callable[[Sequence[Played]], list[Played]]:
    if typed is None:
        return list
    if os.path.lexists(typed) or typed in example_variants() or typed.lower().endswith(".toml"):
        variant = load_variant(typed)
        spec = GAMES[variant["game"]]
        rules = rules_key(spec, read_settings(spec.rules, {"variant": variant}))
        return lambda games: [each for each in games if each.game.rules == rules]

    def titled(games: Sequence[Played]) -> list[Played]:
        found = [each for each in games if each.game.title.casefold().split() == typed.casefold().split()]
        if not found:
            raise BadInput(f'"{quote(typed)}" is not a file, an example, or the title of any of these games.')
        return found

    return titled
