"""`cluck replay`: a saved game, told move by move."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cluck import catalog
from cluck.bots.client.seat_record import RecordedBot, SeatRecord, as_seen_from, parse_seat_record
from cluck.bots.loading import working_as_bot
from cluck.cli.narration import narrate
from cluck.engine.errors import BadInput, quote
from cluck.engine.record import MOST_BYTES, Record, RecordError, parse_record
from cluck.engine.user_files import read_whole
from cluck.table.replay import steps


def run(
    file: Annotated[Path, typer.Argument(help="A record from the page, the Python API or a failed bot.")],
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each move.")] = False,
    bot: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Show the game to this bot instead: FILE or FILE:CLASS."),
    ] = None,
    seat: Annotated[
        int, typer.Option(metavar="N", min=0, help="The seat that --bot takes, counted from 0.")
    ] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Tell a saved game move by move, with its secrets shown.

    \b
    Examples:
      cluck replay game.json
      cluck replay bot-error-1.json --bot my_bot.py
    """
    data = read_whole(file, MOST_BYTES)
    try:
        record = _parse(data)
        if bot and isinstance(record, SeatRecord):
            _show_to_bot(bot, record, as_json, timed=True)
            return
        if isinstance(record, SeatRecord):
            raise RecordError("This is one bot's record of its own seat. Name the bot with --bot FILE.")
        if bot:
            # A simulated game of turns has no clock, so the bot was never asked for its delays.
            _show_to_bot(bot, _seat_of(record, seat), as_json, timed=catalog.game_of(record).races)
            return
        replay = steps(record)
    except RecordError as error:
        raise BadInput(f"{quote(file, 300)}: {error}") from None
    if as_json:
        print(msgspec.json.encode(replay).decode())
        return
    for paragraph in narrate(replay):
        typer.echo(paragraph)
        if step:
            sys.stdin.readline()


def _parse(data: bytes) -> Record | SeatRecord:
    try:
        return parse_record(data)
    except RecordError:
        if seat_record := parse_seat_record(data):
            return seat_record
        raise


def _seat_of(record: Record, seat: int) -> SeatRecord:
    match = catalog.replay(record)
    if seat >= len(match.seats):
        raise RecordError(f"There is no seat {seat}: this game has seats 0 to {len(match.seats) - 1}.")
    return as_seen_from(match, seat)


def _show_to_bot(bot: str, record: SeatRecord, as_json: bool, timed: bool) -> None:
    # What a bot prints must not land among the results.
    with redirect_stdout(sys.stderr), working_as_bot(bot) as kind:
        recorded = RecordedBot(kind, record.game, record.seed, timed)
        choices = [recorded.step(events, view) for events, view in record.steps]
    if as_json:
        actions = [choice[0] for choice in choices if choice]
        print(msgspec.json.encode({"actions": actions}).decode())
    else:
        print(f"The bot got through all {recorded.decisions} of its moves with no fault.")
