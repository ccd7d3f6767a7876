"""`cluck print`: make a print-and-play kit."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cluck.cli.board import load_board
from cluck.cli.chicken_options import Rule, With, bonus_cards, house_rules
from cluck.cli.outputs import check_outputs
from cluck.cli.variant_option import GameName, VariantFile, chosen_game, chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.files import write_whole
from cluck.locales import LANGUAGES, text
from cluck.printing.kit import GAME_NAMES, MAX_BLANKS, MAX_OFFSET_MM, PAPERS, Kit, Offset


def run(
    game: GameName = None,
    *,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    paper: Annotated[str, typer.Option(metavar="|".join(PAPERS), help="The size of the paper.")] = "a4",
    lang: Annotated[str, typer.Option(metavar="|".join(LANGUAGES), help="The kit's language.")] = "en",
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Leave the backgrounds white.")] = False,
    backs: Annotated[
        bool, typer.Option("--backs", help="Chicken: add card backs, for two-sided printing.")
    ] = False,
    offset: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Chicken: move the backs right and down by this many millimetres."),
    ] = None,
    board: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Kitchen: your own board, in place of Cluck's.")
    ] = None,
    tiled: Annotated[bool, typer.Option("--tiled", help="Kitchen: a large board on four sheets.")] = False,
    variant: VariantFile = None,
    with_: With = None,
    rule: Rule = None,
    blank: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=MAX_BLANKS, help="Add blank cards, or in the Kitchen blank rooms."
        ),
    ] = 0,
    playtest: Annotated[
        bool, typer.Option("--playtest", help="Add a sheet of questions, with a QR code of the rules.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The Cluck that the QR code opens. Without it: this computer's."),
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
    """
    name = pick_name(chosen_game(game, variant), GAME_NAMES, "a game")
    if name == "chicken" and (board or tiled):
        raise BadInput(f"{'--board' if board else '--tiled'} is for kitchen: Chicken Chicken has no board.")
    if name == "kitchen" and (backs or offset is not None):
        flag = "--backs" if backs else "--offset"
        raise BadInput(f"{flag} is for chicken: the Kitchen uses your own deck.")
    if name == "kitchen" and (with_ or rule):
        flag = "--with" if with_ else "--rule"
        raise BadInput(f"{flag} is for chicken: the Kitchen's rules are changed with --variant.")
    if offset is not None and not backs:
        raise BadInput("--offset moves the card backs, so it needs --backs.")
    if public_url is not None and not playtest:
        raise BadInput("--public-url is for the playtest sheet's QR code, so it needs --playtest.")
    # No "did you mean": a code that looks alike is another language altogether.
    if lang.lower() not in LANGUAGES:
        choices = ", ".join(LANGUAGES)
        raise BadInput(f'Cluck does not have the language "{quote(lang)}". Choose from {choices}.')
    settings = chosen_settings(name, variant, bonus=bonus_cards(with_), house_rules=house_rules(rule))
    if board:
        settings = chosen_settings(name, variant, board=load_board(board, settings.get("variant")))
    kit = Kit(
        name,
        paper=pick_name(paper, PAPERS, "a paper size"),
        lang=lang.lower(),
        ink="saving" if save_ink else "colour",
        backs=backs,
        offset_mm=(0, 0) if offset is None else _read_offset(offset),
        tiled=tiled,
        settings=settings,
        blank=blank,
        playtest=playtest,
        workshop=_workshop(public_url) if playtest else "",
    )
    check_outputs([output], [board, variant])

    from cluck.printing.pdf import can_print, make_pdf

    if not can_print():
        raise BadInput(text("en", "refusal.no_printing"))
    write_whole(output, make_pdf(kit))
    sides = "on both sides, flipping on the long edge" if backs else "on one side"
    # Not on standard output, which may be where the PDF went.
    typer.echo(f"Wrote {output}. Print it at actual size (100%), {sides}.", err=True)


def _workshop(public_url: str | None) -> str:
    """Where a phone finds the workshop, once `cluck` runs on this computer."""
    from cluck.hosting.server.addresses import network_urls, own_url
    from cluck.hosting.server.launch import DEFAULT_PORT
    from cluck.hosting.server.options import read_public_url

    if public_url is not None:
        return str(read_public_url(public_url) / "lab")
    best, *_ = *network_urls("0.0.0.0", DEFAULT_PORT), own_url("0.0.0.0", DEFAULT_PORT)
    return str(best / "lab")


def _read_offset(typed: str) -> tuple[float, float]:
    try:
        across, down = msgspec.convert([float(part) for part in typed.split(",")], tuple[Offset, Offset])
    except (ValueError, msgspec.ValidationError):
        needs = f"two numbers from -{MAX_OFFSET_MM} to {MAX_OFFSET_MM}, such as 1,-0.5"
        raise BadInput(f'--offset needs {needs}, not "{quote(typed)}".') from None
    return across, down
