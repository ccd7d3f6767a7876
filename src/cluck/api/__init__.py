"""The Python API. Import its names from `cluck` itself."""

from cluck.api.game import Game
from cluck.api.simulation import Simulation, simulate
from cluck.core.bot import Bot
from cluck.core.errors import BadInput, Refusal
from cluck.core.rules import Outcome
from cluck.games.chicken.view import ChickenView
from cluck.games.kitchen.view import KitchenView

__all__ = [
    "BadInput",
    "Bot",
    "ChickenView",
    "Game",
    "KitchenView",
    "Outcome",
    "Refusal",
    "Simulation",
    "simulate",
]
