"""What a program passes, made plain: NumPy's values become Python's, and a variant's file is read."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from operator import index
from os import PathLike
from typing import Any, SupportsIndex

import msgspec

from cluck import catalog
from cluck.engine.errors import BadInput, Refusal, full_stop, pick_name, quote
from cluck.engine.match import Match, check_players, read_settings
from cluck.engine.record import Player
from cluck.engine.rules import Event, JsonObject, View, seen_by
from cluck.engine.spec import GameSpec
from cluck.variants import load_variant


def new_match(name: str, players: int, settings: dict[str, object]) -> Match[object]:
    rules = catalog.GAMES[pick_name(str(name), catalog.MULTIPLAYER_GAMES, "a game")].rules
    try:
        chosen = read_settings(rules, plain_settings(settings))
        players = whole_number("players", players)
        check_players(rules, players)
        return Match(rules, chosen, [Player()] * players)
    except Refusal as refusal:
        raise BadInput(f"Cannot start {name}: {full_stop(refusal)}") from None


def game_of_view(view: View) -> GameSpec[Any]:
    spec = next((each for each in catalog.GAMES.values() if type(view) is each.view_type), None)
    if spec is None:
        raise BadInput(f"{quote(repr(view))} is not a view. Give one from `Game.view` or `choose`.")
    return spec


def seen_in_view(spec: GameSpec[Any], view: View, events: Iterable[Event]) -> list[Event]:
    """The events, without the secrets of seats other than the view's."""
    if not isinstance(events, Iterable):
        raise BadInput(
            f"events: {quote(repr(events))} will not do. Give a list, as `game.events(seat)` does."
        )
    heard = list(events)
    strange = set(map(type, heard)).difference(spec.event_types)
    if strange:
        kind = min(each.__name__ for each in strange)
        raise BadInput(f"{quote(kind)} is not an event of {spec.name}. Give those that the seat saw.")
    return seen_by(heard, () if view.seat is None else (view.seat,))


def whole_number(name: str, given: object) -> int:
    """
    >>> whole_number("players", "2")
    Traceback (most recent call last):
    cluck.engine.errors.BadInput: players: '2' will not do. Give a whole number.
    """
    if isinstance(given, SupportsIndex):
        with suppress(TypeError):
            return index(given)
    raise BadInput(f"{name}: {quote(repr(given))} will not do. Give a whole number.")


def plain_settings(given: Mapping[str, object]) -> JsonObject:
    """A program may give a variant as its file's path. A device or a record never may."""
    settings = dict(given)
    variant = settings.get("variant")
    if isinstance(variant, str | PathLike):
        settings["variant"] = load_variant(variant)
    for key, value in settings.items():
        # What cannot be made plain is left for the settings' own check, which says what would do.
        with suppress(TypeError, RecursionError):
            settings[key] = msgspec.to_builtins(value, builtin_types=[bytes], enc_hook=_from_numpy)
    return settings


def _from_numpy(value: object) -> object:
    if not hasattr(value, "tolist"):
        raise TypeError
    return value.tolist()
