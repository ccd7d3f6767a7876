"""Small reports on either game, and what they say."""

import re
from dataclasses import replace
from html import unescape

from cluck.catalog import GAMES
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.findings import Findings
from cluck.lab.report.sections import Sections


def shrink(monkeypatch):
    """Every round becomes a twentieth of its size, and plays no kernel."""

    def smaller(whole_round):
        def small_round(self, number, kernel):
            return [batch._replace(budget=batch.budget // 20) for batch in whole_round(self, number, False)]

        return small_round

    for game in GAMES.values():
        if game.report:
            playing = game.report.load().playing
            monkeypatch.setattr(playing, "inputs_per_style", 300)
            monkeypatch.setattr(playing, "round", smaller(playing.round))


def after(side, *batches, seed=1):
    """The same side, with the totals of these batches."""
    return replace(side, totals=side.playing.play(seed, *batches))


def played(game, name, settings, part=8):
    """The first look, and a part of one round."""
    side = Findings(game, name, settings)
    small = [batch._replace(budget=batch.budget // part) for batch in side.playing.round(1, False)]
    return after(side, *side.playing.first_look(), *small)


def reads(*sides, language="en", final=True):
    html = Sections(Comparison(sides, language), "h2", final).html(1)
    return unescape(re.sub("<[^>]*>", "", html))


def verdicts(side, language="en"):
    """By topic."""
    return {verdict.topic: verdict for verdict in Comparison([side], language).verdicts[0]}
