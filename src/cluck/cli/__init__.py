"""The command line. Each command is a function `run` in the module of its name, imported when it is used."""

import codecs
import json
import sys
from importlib import import_module
from io import TextIOWrapper

import typer

from cluck.engine.errors import BadInput

COMMANDS = {
    "serve": "Open a table in the browser. This is what plain `cluck` does.",
    "count": "Count the eggs in a pile of Chicken Chicken cards.",
    "odds": "Give the chances of reaching five eggs, for any deck.",
    "board": "Check a Kitchen board file and list its spaces.",
    "variant": "Check a variant file and tell its rules in words.",
    "simulate": "Play many games among bots.",
    "tournament": "Rank a folder of bots, each against all the others.",
    "report": "Write a page of charts about a variant or a board.",
    "games": "List and sum up the games that people have played.",
    "search": "Find a Kitchen board for so many players and minutes.",
    "replay": "Tell a saved game move by move, with its secrets.",
    "print": "Make a print-and-play kit as a PDF.",
    "join": "Seat a bot of your own at a live table.",
}

EXAMPLES = """
Examples:
  cluck
  cluck count egg hen fox
  cluck simulate kitchen --bots wary,random --games 10000
  cluck print chicken -o chicken.pdf
"""


def main() -> None:
    args = sys.argv[1:]
    _prepare_output(as_json="--json" in args)
    if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
        args = ["serve", *args]
    try:
        _app(args[0])(args, prog_name="cluck")
    except BadInput as error:
        typer.echo(f"cluck: {error}", err=True)
        sys.exit(2)
    except KeyboardInterrupt:  # While the command was still being imported.
        sys.exit(130)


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


def _app(chosen: str) -> typer.Typer:
    app = typer.Typer(
        help="Play Chicken Chicken and Chicken in the Kitchen.",
        epilog="\b" + EXAMPLES,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )

    @app.callback()
    def options(
        version: bool = typer.Option(False, "--version", callback=_version, help="Show the version."),
    ) -> None:
        pass

    for name, summary in COMMANDS.items():
        # The others are only listed, which spares their imports: aiohttp alone takes a third of a second.
        run = import_module(f"cluck.cli.{name}").run if name == chosen else lambda: None
        app.command(name, short_help=summary)(run)
    return app


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"cluck {version('cluck')}")
        raise typer.Exit
