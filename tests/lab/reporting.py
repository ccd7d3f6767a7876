"""Small reports on either game, and what they say."""

import re
from html import unescape

from cluck.lab.report.comparison import Comparison
from cluck.routes.lab import FINDINGS


def shrink(monkeypatch):
    """Every round becomes a twentieth of its size, and plays no kernel."""

    def smaller(whole):
        return lambda self, number, kernel: [
            batch._replace(budget=batch.budget // 20) for batch in whole(self, number, False)
        ]

    for kind in FINDINGS.values():
        monkeypatch.setattr(kind, "rehearsal_inputs", 300)
        for name in ("round", "export_round"):
            monkeypatch.setattr(kind, name, smaller(getattr(kind, name)))


def played(game, name, settings, part=8):
    """The first look, and a part of one round."""
    side = FINDINGS[game](name, settings)
    small = (batch._replace(budget=batch.budget // part) for batch in side.round(1, False))
    side.totals = side.play(settings, 1, *side.first_look(), *small)
    return side


def reads(*sides, language="en", final=True):
    return unescape(re.sub("<[^>]*>", "", Comparison(sides, language, final).html("h2", 1)))


def headline(side, language="en"):
    return [(line.value, line.note) for line in Comparison([side], language).headline()]
