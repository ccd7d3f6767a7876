"""The options that choose a deck and house rules for Chicken Chicken, shared by several commands."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from cluck.catalog import load_variant
from cluck.cli.variant_option import chosen_settings
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import convert
from cluck.games.chicken.rulebook import BONUS_CARDS, HOUSE_RULES
from cluck.games.chicken.settings import Settings

With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="CARDS", help=f"Bonus cards: all, or some of {', '.join(BONUS_CARDS)}."),
]
Rule = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME", help=f"A house rule: {', '.join(HOUSE_RULES)}. Repeat for more."),
]


def listed(given: Sequence[str] | None) -> list[str]:
    """The names in an option that is repeated, or has commas, or both."""
    return [name.strip() for names in given or () for name in names.split(",") if name.strip()]


def bonus_cards(given: Sequence[str] | None) -> tuple[str, ...]:
    chosen = {pick_name(name, (*BONUS_CARDS, "all"), "a bonus card") for name in listed(given)}
    return tuple(card for card in BONUS_CARDS if card in chosen or "all" in chosen)


def house_rules(given: Sequence[str] | None) -> tuple[str, ...]:
    chosen = {pick_name(name, HOUSE_RULES, "a house rule of Chicken Chicken") for name in listed(given)}
    return tuple(rule for rule in HOUSE_RULES if rule in chosen)


def chicken_settings(
    variant: Path | None, bonus: Sequence[str] | None, rule: Sequence[str] | None
) -> Settings:
    if variant and load_variant(variant)["game"] != "chicken":
        raise BadInput(
            f"This is only for Chicken Chicken, and {quote(variant, 260)} is a variant of the Kitchen."
        )
    given = chosen_settings("chicken", variant, bonus=bonus_cards(bonus), house_rules=house_rules(rule))
    return convert(given, Settings)


def refuse_other_games(game: str, *, kitchen: Mapping[str, object], chicken: Mapping[str, object]) -> None:
    """Each mapping has that game's own flags, with what was given for them."""
    owner, flags = ("Chicken Chicken", chicken) if game == "kitchen" else ("the Kitchen", kitchen)
    for flag, value in flags.items():
        if value:
            raise BadInput(f"{flag} is only for {owner}.")
