"""Cluck: Chicken Chicken and Chicken in the Kitchen.

The names in `__all__`, and the two environments in `cluck.rl`, are the public Python API. Every other
module is private and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluck.api import (
        BadInput,
        Bot,
        ChickenView,
        Game,
        KitchenView,
        Outcome,
        Refusal,
        Simulation,
        play_out,
        simulate,
    )

__all__ = [
    "BadInput",
    "Bot",
    "ChickenView",
    "Game",
    "KitchenView",
    "Outcome",
    "Refusal",
    "Simulation",
    "play_out",
    "simulate",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, since every command starts by importing this package.
        if name in __all__:
            return getattr(import_module("cluck.api"), name)
        if name == "rl":
            return import_module("cluck.rl")
        raise AttributeError(f"module 'cluck' has no attribute {name!r}")

    def __dir__() -> list[str]:
        # Without this, `help(cluck)` and tab completion would not find the names above.
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
