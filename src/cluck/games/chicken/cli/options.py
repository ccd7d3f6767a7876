"""The options that choose a deck, house rules and a pace, and the commands that take them."""

from dataclasses import dataclass
from math import isnan
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from cluck.cli.game_options import Commands, GameOptions, listed, title_of
from cluck.cli.variant_option import on_top_of
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import convert
from cluck.engine.rules import JsonObject
from cluck.games.chicken.rulebook import BONUS_CARDS, HOUSE_RULES
from cluck.games.chicken.settings import Settings
from cluck.printing.kit import MAX_OFFSET_MM, Offset
from cluck.variants import load_variant

With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="CARDS", help=f"Bonus cards: all, or some of {', '.join(BONUS_CARDS)}."),
]
Rule = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME", help=f"A house rule: {', '.join(HOUSE_RULES)}. Repeat for more."),
]


@dataclass(frozen=True)
class DeckOptions(GameOptions):
    with_: With = None
    rule: Rule = None

    def settings(self, variant: JsonObject | None) -> dict[str, object]:
        cards = {pick_name(name, (*BONUS_CARDS, "all"), "a bonus card") for name in listed(self.with_)}
        if "all" in cards:
            cards = set(BONUS_CARDS)
        noun = "a house rule of Chicken Chicken"
        rules = {pick_name(name, HOUSE_RULES, noun) for name in listed(self.rule)}
        return {
            "bonus": tuple(card for card in BONUS_CARDS if card in cards),
            "house_rules": tuple(rule for rule in HOUSE_RULES if rule in rules),
        }


@dataclass(frozen=True)
class SimulateOptions(DeckOptions):
    pace: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", min=0.6, max=10, help="Chicken: each card's time, or 1.5."),
    ] = None

    def settings(self, variant: JsonObject | None) -> dict[str, object]:
        settings = super().settings(variant)
        if self.pace is not None:
            if isnan(self.pace):
                raise BadInput("--pace takes a number of seconds.")
            settings["pace_ms"] = round(self.pace * 1000)
        return settings


@dataclass(frozen=True)
class PrintOptions(DeckOptions):
    backs: Annotated[
        bool, typer.Option("--backs", help="Chicken: add card backs, for two-sided printing.")
    ] = False
    offset: Annotated[
        str | None,
        typer.Option(metavar="X,Y", help="Chicken: move the backs right and down by this many millimetres."),
    ] = None

    def layout(self) -> dict[str, Any]:
        if self.offset is None:
            return {"backs": self.backs}
        if not self.backs:
            raise BadInput("--offset moves the card backs, so it needs --backs.")
        return {"backs": True, "offset_mm": _read_offset(self.offset)}


def deck_settings(file: Path | None, options: DeckOptions) -> Settings:
    """For `cluck count` and `cluck odds`, which take no game's name."""
    variant = None if file is None else load_variant(file)
    if variant and variant["game"] != "chicken":
        other = title_of(variant["game"])
        raise BadInput(f"This is only for Chicken Chicken, and {quote(file, 260)} is a variant of {other}.")
    return convert(on_top_of(variant, file, options), Settings)


def _read_offset(typed: str) -> tuple[float, float]:
    try:
        numbers = [float(part) for part in typed.split(",")]
        across, down = msgspec.convert(numbers, tuple[Offset, Offset])
    except (ValueError, msgspec.ValidationError):
        needs = f"two numbers from -{MAX_OFFSET_MM} to {MAX_OFFSET_MM}, such as 1,-0.5"
        raise BadInput(f'--offset needs {needs}, not "{quote(typed)}".') from None
    return across, down


def _tell_settings(settings: JsonObject, variant: str) -> list[str]:
    deck = variant or "The base deck"
    extras = settings["bonus"] + settings["house_rules"]
    if extras:
        deck += f" with {', '.join(extras)}"
    return [
        f"{deck}, at {settings['pace_ms'] / 1000:g} s a card.",
        "The bots' reaction times and mistakes are a model, not measurements of people.",
    ]


COMMANDS = Commands(
    options={"simulate": SimulateOptions, "report": DeckOptions, "print": PrintOptions},
    # A bot names its own reaction time, so a race would rank nothing.
    tournament_options=DeckOptions(rule=["calm"]),
    turn="round",
    tell_settings=_tell_settings,
)
