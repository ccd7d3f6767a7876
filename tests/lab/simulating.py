"""The lab's simulation, with its game given by name."""

from cluck.catalog import GAMES
from cluck.lab import simulation


def simulate(game, bots, **options):
    return simulation.simulate(simulation.run_type(GAMES[game]), bots, **options)
