"""The lab's simulation, with its game given by name."""

from cluck.api.simulation import RUNS
from cluck.lab import simulation


def simulate(game, bots, **options):
    return simulation.simulate(RUNS[game], bots, **options)
