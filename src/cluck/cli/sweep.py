"""`cluck sweep`: how a game changes as one of its numbers does."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from cluck.bots.errors import BotError
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.cli.game_options import listed
from cluck.cli.output_files import check_outputs
from cluck.cli.progress import progress_bar
from cluck.cli.sweep_output import Swept, to_json, to_spreadsheet, to_text
from cluck.cli.variant_option import VariantFile, chosen_game, chosen_settings
from cluck.engine.errors import BadInput, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.engine.user_files import write_whole
from cluck.engine.variant.numbers import with_number
from cluck.lab.report.batches import DEFAULT_SEED, USUAL_PLAYERS
from cluck.lab.report.findings import Findings, report_of
from cluck.lab.simulation import check_numbers
from cluck.lab.sweep import Sweep

INTERRUPTED = 130
MOST_VALUES = 30
EXAMPLE = "KEY=3,4,5"

_option = partial(typer.Option, show_default=False)


def run(
    words: Annotated[
        list[str],
        typer.Argument(metavar="[GAME] KEY=V,V,...", help="Any number of a variant file, and its values."),
    ],
    variant: VariantFile = None,
    bots: Annotated[
        list[str] | None,
        _option(metavar="A,B", help="One for each seat. By default, several styles of play in turn."),
    ] = None,
    players: Annotated[int | None, _option(metavar="N", help="Without --bots: how many play. 4.")] = None,
    games: Annotated[
        int | None, _option(metavar="N", help="For each value and style: 500, or 50 of a slow game.")
    ] = None,
    seed: Annotated[int, _option(metavar="S", help="Another seed, other games. 1.")] = DEFAULT_SEED,
    jobs: Annotated[int | None, _option(metavar="J", help="How many cores to use. All by default.")] = None,
    output: Annotated[
        Path | None, _option("--output", "-o", metavar="FILE", help="Save the rows as .csv, .xlsx or .json.")
    ] = None,
    as_json: Annotated[bool, _option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Try several values of one number, and show the length, fairness and luck of each.

    \b
    Examples:
      cluck sweep kitchen eggs_to_win=3,4,5,6
      cluck sweep chicken cards.fox.copies=2..8 --players 3 -o foxes.xlsx
      cluck sweep "dice[1]=4,6,8" --variant pantry-raid --bots wary,bold --games 2000
    """
    typed_game, key, values = _read_words(words)
    game = GAMES[chosen_game(typed_game or _game_with(key, variant), variant)]
    report_of(game)  # Refuses a game that has none.
    seated = listed(bots)
    if bots is not None and not seated:
        raise BadInput("--bots names no bot. Name one for each seat.")
    players = _players(game, seated, players)
    check_numbers(1 if games is None else games, seed, jobs, None)
    if output and output.suffix.lower() not in (".csv", ".xlsx", ".json"):
        raise BadInput(f"Cannot tell how to save {quote(output, 300)}. End it with .csv, .xlsx or .json.")
    check_outputs([output], [variant])
    rules = chosen_settings(game.name, variant).get("variant", {"game": game.name})
    sides = {value: _side(game, rules, key, value, players) for value in values}

    swept = Swept(game.name, key, players, Sweep(seated, games, seed, jobs))
    finished = _play(swept, sides)
    if swept.rows:
        print(to_json(swept) if as_json else to_text(swept))
    if swept.rows and output:
        is_json = output.suffix.lower() == ".json"
        write_whole(output, to_json(swept).encode() if is_json else to_spreadsheet(swept).as_file(output))
        print(f"Saved to {quote(output, 300)}.", file=sys.stderr)
    if not finished:
        raise typer.Exit(INTERRUPTED)


def _read_words(words: Sequence[str]) -> tuple[str | None, str, list[int]]:
    """The game, the key and its values. A space typed after a comma has made more words of them."""
    line = unicodedata.normalize("NFKC", " ".join(words))
    before, equals, values = line.partition("=")
    names = before.split()
    if not equals or len(names) not in (1, 2):
        raise BadInput(f'Give a key and its values, such as {EXAMPLE}, not "{quote(line)}".')
    if "=" in values:
        raise BadInput("A sweep changes one key at a time. Put the other changes in a --variant.")
    return (names[0] if len(names) == 2 else None), names[-1], _read_values(values)


def _read_values(typed: str) -> list[int]:
    """
    >>> _read_values("3, 5..7,-1,3")
    [3, 5, 6, 7, -1]
    """
    values: list[int] = []
    for word in re.findall(r"[^,;\s]+", typed.replace("\N{MINUS SIGN}", "-")):
        found = re.fullmatch(r"([-+]?[0-9]{1,6})(?:(?:\.\.|-|\N{EN DASH})(-?[0-9]{1,6}))?", word)
        if not found:
            raise BadInput(f'"{quote(word)}" is not a whole number, or a range such as 3..6.')
        first = int(found[1])
        last = int(found[2] or first)
        if last < first:
            raise BadInput(f'"{word}" runs backwards. Put the smaller number first.')
        values += [value for value in range(first, last + 1)[: MOST_VALUES + 1] if value not in values]
        if len(values) > MOST_VALUES:
            raise BadInput(f"A sweep takes up to {MOST_VALUES} values.")
    if not values:
        raise BadInput(f"Give the values to try, such as {EXAMPLE}.")
    return values


def _game_with(key: str, variant: Path | None) -> str | None:
    """With neither a game nor a variant named, the only game that has this key."""
    if variant:
        return None
    top, *within = re.split(r"\W", key)
    games = [GAMES[name] for name in MULTIPLAYER_GAMES if GAMES[name].has_variants]
    books = {game.name: _settings(game, None).rulebook for game in games}
    values = {name: getattr(book, top) for name, book in books.items() if top in book.__struct_fields__}
    names = list(values)
    if len(names) > 1 and within:
        # Both games have cards, but only one has a fox.
        names = [name for name in names if isinstance(values[name], dict) and within[0] in values[name]]
    return names[0] if len(names) == 1 else None


def _players(game: GameSpec[object], bots: Sequence[str], asked: int | None) -> int:
    if bots and asked not in (None, len(bots)):
        raise BadInput(f"--players is {asked}, but --bots names {len(bots)}. Name one bot for each seat.")
    players = len(bots) or (USUAL_PLAYERS if asked is None else asked)
    sizes = game.rules.players
    if players not in sizes:
        advice = " Name one bot for each seat." if bots else ""
        raise BadInput(f"This game is for {sizes[0]} to {sizes[-1]} players, not {players}.{advice}")
    return players


def _settings(game: GameSpec[object], variant: JsonObject | None) -> Any:
    return convert({"variant": variant}, game.rules.settings)


def _side(game: GameSpec[object], rules: JsonObject, key: str, value: int, players: int) -> Findings[Any]:
    changed = with_number(rules, _settings(game, rules).rulebook, key, value)
    try:
        return Findings(game.name, "", _settings(game, changed), players)
    except BadKey as error:
        raise BadInput(f"{quote(key)}={value} cannot be played. {error}") from None


def _play(swept: Swept, sides: dict[int, Findings[Any]]) -> bool:
    """Whether it ran to its end."""
    try:
        # What a bot prints must not land among the results.
        with progress_bar("Playing", len(sides)) as show, redirect_stdout(sys.stderr):
            for value, side in sides.items():
                swept.rows.append(swept.sweep.measure(value, side))
                show(len(swept.rows))
    except BotError as error:
        raise BadInput(f"With {quote(swept.key)}={value}: {error}") from None
    except KeyboardInterrupt:
        print(f"\nStopped after {len(swept.rows)} of {len(sides)} values.", file=sys.stderr)
        return False
    return True
