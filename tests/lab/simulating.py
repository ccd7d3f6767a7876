"""The lab's simulation, with its game given by name."""

from cluck.catalog import GAMES
from cluck.lab import simulation
from cluck.lab.referee import Batch, Referee
from cluck.lab.run import RunTotals


def simulate(game, bots, **options):
    return simulation.simulate(simulation.run_type(GAMES[game]), bots, **options)


def totals_of(run, numbers):
    """Those games of a run, played in Python and in this process."""
    players = len(run.entrants)
    return sum(Referee(run)((Batch(tuple(range(players)), numbers), {})), RunTotals.empty(players))
