"""`cluck join`: a bot of your own at a live table."""

import asyncio
from random import Random
from typing import Annotated

import typer

from cluck.bots.client.connection import join_table
from cluck.bots.client.conversation import BotClient
from cluck.bots.client.seat_record import RecordedBotError
from cluck.bots.loading import working_as_bot
from cluck.cli.bot_errors import save_records
from cluck.engine.errors import BadInput
from cluck.protocol import MAX_NAME


def run(
    url: Annotated[str, typer.Argument(help="The table's link, as its lobby shows it.")],
    bot: Annotated[str, typer.Option(metavar="FILE", help="A Python file with a cluck.Bot, or FILE:CLASS.")],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="The name at the table. By default, the class's."),
    ] = None,
    games: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Leave after this many games.")
    ] = None,
) -> None:
    """Seat a bot of your own at a live table. It runs on this machine, and Ctrl-C takes it away.

    \b
    Example:
      cluck join http://localhost:8558/t/CODE --bot examples/kitchen_bot.py
    """
    try:
        with working_as_bot(bot) as kind:
            client = BotClient(kind, name or kind.__name__[:MAX_NAME], Random(), typer.echo)
            asyncio.run(join_table(url, client, games))
    except KeyboardInterrupt:
        typer.echo("The bot has left the table.")
    except RecordedBotError as error:
        raise BadInput(f"{error}\n{save_records([error.record], bot)}") from None
