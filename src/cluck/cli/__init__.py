"""The command line.

Each command is a function `run` in the module of its name, and is imported only when it is used. The shared
commands are here, and a game's own are in its `cli/`. `game_options.py` says how a game adds options to a
shared command. The other modules hold what several commands use, or the words of one command's results.
"""

import codecs
import json
import sys
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from io import TextIOWrapper
from typing import Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperOption

from cluck.engine.errors import BadInput
from cluck.games import PACKAGES

COMMANDS = {
    "serve": "Open a table in the browser. This is what plain `cluck` does.",
    "variant": "Check a variant file and tell its rules in words.",
    "simulate": "Play many games among bots.",
    "tournament": "Rank a folder of bots, each against all the others.",
    "report": "Write a page of charts about a variant or a board.",
    "sweep": "Try several values of one number, and compare length, fairness and luck.",
    "games": "List and sum up the games that people have played.",
    "replay": "Tell a saved game move by move, with its secrets.",
    "print": "Make a print-and-play kit as a PDF.",
    "join": "Seat a bot of your own at a live table.",
}


class Command(NamedTuple):
    summary: str
    module: str


def all_commands() -> dict[str, Command]:
    """The shared ones, and then each game's own."""
    commands = {}
    for name, summary in COMMANDS.items():
        commands[name] = Command(summary, f"cluck.cli.{name}")
    for package in PACKAGES:
        for name, summary in getattr(import_module(package), "COMMANDS", {}).items():
            commands[name] = Command(summary, f"{package}.cli.{name}")
    return commands


def main() -> None:
    args = sys.argv[1:]
    _prepare_output(as_json="--json" in args)
    if _means_serve(args):
        args = ["serve", *args]
    try:
        _app(args[0])(args, prog_name="cluck")
    except BadInput as error:
        typer.echo(f"cluck: {error}", err=True)
        sys.exit(2)
    except KeyboardInterrupt:  # While the command was still being imported.
        sys.exit(130)


def _means_serve(args: list[str]) -> bool:
    """Plain `cluck`, with or without the options of `cluck serve`."""
    if not args:
        return True
    return args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")


def _prepare_output(as_json: bool) -> None:
    """Not every terminal can show every name, and on Windows a pipe has a code page such as 1252."""
    if not isinstance(sys.stdout, TextIOWrapper):
        return
    if as_json and sys.stdout.encoding != "utf-8":
        # Escaped, it is the same JSON to whoever reads it, in any code page.
        codecs.register_error("json", _escape)
        sys.stdout.reconfigure(encoding="ascii", errors="json")
    else:
        sys.stdout.reconfigure(errors="replace")


def _escape(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


class _EachOptionOnce(TyperCommand):
    """Typer would keep an option's last value, and drop the others without a word."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            if times > 1 and isinstance(option, TyperOption) and not (option.multiple or option.is_flag):
                raise BadInput(f"{option.opts[0]} is given {times} times, but takes only one value.")
        return super().parse_args(ctx, args)


def _app(chosen: str) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )

    @app.callback()
    def options(
        version: bool = typer.Option(False, "--version", callback=_version, help="Show the version."),
    ) -> None:
        """Play family games in the browser, print them, and tune their rules.

        \b
        Examples:
          cluck
          cluck count egg hen fox
          cluck simulate kitchen --bots wary,random --games 10000
          cluck print chicken -o chicken.pdf
        """

    for name, command in all_commands().items():
        # The others are only listed, which spares their imports: aiohttp alone takes a third of a second.
        run = _load(name, command) if name == chosen else lambda: None
        app.command(name, short_help=command.summary, cls=_EachOptionOnce)(run)
    return app


def _load(name: str, command: Command) -> Callable[..., None]:
    from cluck.cli.game_options import with_game_options

    return with_game_options(name, import_module(command.module).run)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cluck {version('cluck')}")
        raise typer.Exit
