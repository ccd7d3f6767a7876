"""What a game adds to the shared commands: options of its own, and some of their words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Any, ClassVar, Self

from cluck.catalog import GAMES
from cluck.engine.errors import BadInput
from cluck.engine.rules import JsonObject
from cluck.locales import catalogue


@dataclass(frozen=True)
class GameOptions:
    """One game's options of one command. Each field of a subclass is an option, as Typer declares them."""

    takes_a_file: ClassVar[bool] = False
    """Whether the game has a kind of file beside the variant, such as a board."""

    @property
    def file(self) -> Path | None:
        return None

    def with_file(self, file: Path | None) -> Self:
        return self

    def settings(self, variant: JsonObject | None) -> dict[str, object]:
        """What goes on top of the variant. None, False or an empty value leaves the variant's own."""
        return {}

    def layout(self) -> dict[str, Any]:
        """For `cluck print`: how the kit is laid out."""
        return {}


@dataclass(frozen=True)
class Commands:
    """The part of a `GameSpec` that the shared commands ask. A game without it gets these defaults."""

    options: Mapping[str, type[GameOptions]] = field(default_factory=dict)
    """By the command's name."""
    tournament_options: GameOptions = field(default_factory=GameOptions)
    """What every tournament is played with."""
    turn: str = "turn"
    """What a game's length is counted in."""
    tell_settings: Callable[[JsonObject, str], list[str]] = lambda settings, variant: []
    """The lines above a simulation's results. `variant` names the variant, or is empty."""


def commands_of(game: str) -> Commands:
    part = GAMES[game].commands
    return part.load() if part else Commands()


def title_of(game: str) -> str:
    return str(catalogue("en").get(f"game.{game}", game))


class GivenOptions:
    """What was typed for all the games' options of one command."""

    def __init__(self, command: str, values: Mapping[str, object]) -> None:
        self._command = command
        self._values = values

    def of(self, game: str) -> GameOptions:
        names = _option_names(game, self._command)
        return _options_type(game, self._command)(**{name: self._values[name] for name in names})

    def only_of(self, game: str) -> GameOptions:
        """The same, but another game's option is refused."""
        own = _option_names(game, self._command)
        for name, value in self._values.items():
            if name in own or value is None or value is False:
                continue
            owner = next(other for other in GAMES if name in _option_names(other, self._command))
            message = f"{_flag(name)} is only for {title_of(owner)}."
            if own:
                message += f" {title_of(game)} has {', '.join(map(_flag, own))}."
            raise BadInput(message)
        return self.of(game)


def with_game_options(command: str, run: Callable[..., None]) -> Callable[..., None]:
    """The command, with every game's options in place of its parameter `game_options`, if it has that."""
    shared = signature(run)
    if "game_options" not in shared.parameters:
        return run
    added: dict[str, Parameter] = {}
    for game in GAMES:
        added |= signature(_options_type(game, command)).parameters

    @wraps(run)
    def run_with_options(**given: object) -> None:
        values = {name: given.pop(name) for name in added}
        run(**given, game_options=GivenOptions(command, values))

    parameters: list[Parameter] = []
    for parameter in shared.parameters.values():
        if parameter.name == "game_options":
            parameters += [each.replace(kind=Parameter.KEYWORD_ONLY) for each in added.values()]
        else:
            parameters.append(parameter)
    # Typer reads a command's options from these two.
    run_with_options.__signature__ = shared.replace(parameters=parameters)  # type: ignore[attr-defined]
    run_with_options.__annotations__ = {each.name: each.annotation for each in parameters}
    return run_with_options


def listed(given: Sequence[str] | None) -> list[str]:
    """The names in an option that is repeated, or has commas, or both."""
    names = ",".join(given or ()).split(",")
    return [name.strip() for name in names if name.strip()]


def _options_type(game: str, command: str) -> type[GameOptions]:
    return commands_of(game).options.get(command, GameOptions)


def _option_names(game: str, command: str) -> list[str]:
    return [each.name for each in fields(_options_type(game, command))]


def _flag(name: str) -> str:
    """A field that ends in an underscore is named for one of Python's keywords."""
    return "--" + name.removesuffix("_").replace("_", "-")
