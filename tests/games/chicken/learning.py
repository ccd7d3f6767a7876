"""One person at a lesson's table."""

from cluck.table.virtual import VirtualTable
from tests.table.family import Family, Rigged


class Classroom(Family):
    def __init__(self, game, seed=0):
        self.rng = Rigged(seed)
        VirtualTable.__init__(self, game, rng=self.rng, lesson=True)
        self.phones = {}
        self.learner = self.join()
        self.start()
