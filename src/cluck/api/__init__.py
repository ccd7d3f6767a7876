"""The Python API. Import its names from `cluck` itself.

`game.py` plays one game, move by move. `simulation.py` plays many among bots, and `play_outs.py` many from
one position. `arguments.py` checks what a program passes to any of them.
"""

from cluck.api.game import Game as Game
from cluck.api.play_outs import play_out as play_out
from cluck.api.simulation import Simulation as Simulation
from cluck.api.simulation import simulate as simulate
from cluck.engine.bot import Bot as Bot
from cluck.engine.errors import BadInput as BadInput
from cluck.engine.errors import Refusal as Refusal
from cluck.engine.rules import Outcome as Outcome
from cluck.games.chicken.view import ChickenView as ChickenView
from cluck.games.kitchen.view import KitchenView as KitchenView
