"""`cluck serve`, which is also plain `cluck`."""

from pathlib import Path
from typing import Annotated

import typer

from cluck.catalog import GAMES
from cluck.cli.game_options import GivenOptions
from cluck.cli.variant_option import VariantFile, on_top_of
from cluck.engine.rules import JsonObject
from cluck.variants import load_variant


def run(
    *,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            metavar="P", min=0, max=65535, help="The port. Without it: the data folder's own, usually 8558."
        ),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games are saved. Without it: your data folder.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let in people far away, by a table's link. Needs cloudflared.")
    ] = False,
    variant: VariantFile = None,
    game_options: GivenOptions,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address of a proxy, for links and QR codes."),
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", help="Believe X-Forwarded-* from this address or network. Repeatable."
        ),
    ] = None,
    password: Annotated[
        str | None,
        typer.Option(
            metavar="WORD",
            envvar="CLUCK_PASSWORD",
            help="Ask for this before opening tables, the lab and printing. Joining needs none.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change one of the limits that the docs list. Repeatable."),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=100_000, help="Delete finished games after this many days."),
    ] = None,
) -> None:
    """Open a table in the browser, for this computer and for phones on the same network.

    \b
    Examples:
      cluck
      cluck --share
      cluck serve --port 9000 --no-browser
      cluck serve --board my-board.csv
      cluck serve --variant pantry-raid.toml
      cluck serve --public-url https://example.org/cluck/ --trust-proxy 127.0.0.1
      cluck serve --limit connections_per_address=500 --keep-days 90
    """
    from platformdirs import user_data_path

    from cluck.hosting.server.launch import serve
    from cluck.hosting.server.limits import ServerLimits
    from cluck.hosting.server.options import Options, read_password, read_proxy, read_public_url

    settings = _first_settings(variant, game_options)
    options = Options(
        data=(data or user_data_path("cluck", appauthor=False)).expanduser(),
        host=host.strip("[]") or "0.0.0.0",
        public_url=None if public_url is None else read_public_url(public_url),
        share=share,
        proxies=tuple(map(read_proxy, trust_proxy or ())),
        password=None if password is None else read_password(password),
        settings=settings,
        keep_days=keep_days,
        limits=ServerLimits.parse(limit or ()),
    )
    serve(options, port, browser=not no_browser)


def _first_settings(file: Path | None, game_options: GivenOptions) -> dict[str, JsonObject]:
    """What new tables start with, for each game that was given any settings."""
    variant = None if file is None else load_variant(file)
    first_settings = {}
    for game in GAMES:
        own_variant = variant if variant and variant["game"] == game else None
        settings = on_top_of(own_variant, file, game_options.of(game))
        if settings:
            first_settings[game] = settings
    return first_settings
