"""`cluck print`: make a print-and-play kit."""

from pathlib import Path
from typing import Annotated

import typer

from cluck.cli.game_options import GivenOptions
from cluck.cli.output_files import check_outputs
from cluck.cli.variant_option import GameName, VariantFile, chosen_game, chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.user_files import write_whole
from cluck.locales import LANGUAGES, text
from cluck.printing.kit import MAX_BLANKS, PAPERS, PURPOSES, Kit, printable_games


def run(
    game: GameName = None,
    *,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF or zip file to write.")
    ],
    purpose: Annotated[
        str,
        typer.Option(
            "--for",
            metavar="|".join(PURPOSES),
            help="A PDF for your own printer, or a zip file for a print shop or for Tabletop Simulator.",
        ),
    ] = "home",
    paper: Annotated[str, typer.Option(metavar="|".join(PAPERS), help="The size of the paper.")] = "a4",
    lang: Annotated[str, typer.Option(metavar="|".join(LANGUAGES), help="The kit's language.")] = "en",
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Leave the backgrounds white.")] = False,
    variant: VariantFile = None,
    game_options: GivenOptions,
    blank: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=MAX_BLANKS, help="Add blank cards or rooms, to draw on."),
    ] = 0,
    playtest: Annotated[
        bool, typer.Option("--playtest", help="Add a sheet of questions for the players.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A public Cluck, for a QR code of the rules on that sheet."),
    ] = None,
) -> None:
    """Make a PDF with everything to print, cut out and play. Print it at actual size (100%).

    \b
    Examples:
      cluck print chicken -o chicken.pdf
      cluck print chicken --paper letter --backs --offset 1,-0.5 -o chicken.pdf
      cluck print kitchen --lang fr --tiled --save-ink -o kitchen.pdf
      cluck print kitchen --board my-board.txt -o kitchen.pdf
      cluck print chicken --with dog,worm --rule calm --blank 6 -o chicken.pdf
      cluck print kitchen --variant pantry-raid --playtest -o pantry.pdf
      cluck print --variant hatching-day --for shop -o cards.zip
    """
    name = pick_name(chosen_game(game, variant), printable_games(), "a game")
    options = game_options.only_of(name)
    layout = options.layout()
    if public_url is not None and not playtest:
        raise BadInput("--public-url is for the playtest sheet's QR code, so it needs --playtest.")
    # No "did you mean": a code that looks alike is another language altogether.
    if lang.lower() not in LANGUAGES:
        choices = ", ".join(LANGUAGES)
        raise BadInput(f'Cluck does not have the language "{quote(lang)}". Choose from {choices}.')
    settings = chosen_settings(name, variant, options)
    kit = Kit(
        name,
        paper=pick_name(paper, PAPERS, "a paper size"),
        lang=lang.lower(),
        ink="saving" if save_ink else "colour",
        settings=settings,
        blank=blank,
        purpose=pick_name(purpose, PURPOSES, "something to print for"),
        playtest=playtest,
        workshop=_workshop_url(public_url) if playtest else "",
        **layout,
    )
    if output.suffix.lower() == (".zip" if kit.purpose == "home" else ".pdf"):
        kind = "a PDF" if kit.purpose == "home" else "a zip file"
        raise BadInput(f"--for {kit.purpose} makes {kind}, so its name cannot end in {output.suffix}.")
    check_outputs([output], [options.file, variant])

    from cluck.printing.typesetter import can_print, make_file

    if not can_print():
        raise BadInput(text("en", "refusal.no_printing"))
    write_whole(output, make_file(kit))
    # Not on standard output, which may be where the file went.
    typer.echo(f"Wrote {output}. {_what_next(kit)}", err=True)


def _what_next(kit: Kit) -> str:
    if kit.purpose != "home":
        return "Its README.txt says what to do."
    sides = "on both sides, flipping on the long edge" if kit.backs else "on one side"
    return f"Print it at actual size (100%), {sides}."


def _workshop_url(public_url: str | None) -> str:
    """Where a stranger's phone finds the workshop, if anywhere."""
    from cluck.hosting.server.options import read_public_url
    from cluck.printing.playtest import is_public

    address = "" if public_url is None else str(read_public_url(public_url) / "lab")
    if not is_public(address):
        typer.echo(
            "The playtest sheet gets a QR code only with a --public-url that works from anywhere.", err=True
        )
    return address
