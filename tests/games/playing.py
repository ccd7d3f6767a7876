"""Matches to play by hand in tests."""

from cluck.catalog import GAMES
from cluck.engine.match import Match, read_settings
from cluck.engine.record import Input, Player


class Played(Match):
    def __init__(self, game, players, **settings):
        rules = GAMES[game].rules
        super().__init__(rules, read_settings(rules, settings), [Player()] * players)

    def act(self, seat, action):
        return self.apply(Input(seat, action))

    def call(self, what):
        return self.apply(Input("table", what))

    def draw(self, *outcomes):
        return [event for drawn in outcomes for event in self.apply(Input("chance", drawn))]

    def legal(self, seat):
        return self.rules.legal(self.state, seat)

    def view(self, seat):
        return self.rules.view(self.state, seat)
