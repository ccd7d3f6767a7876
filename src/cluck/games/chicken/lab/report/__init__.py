"""The report on a variant of Chicken Chicken: when the slap comes, and how hard it is to keep count.

`playing.py` plays its rounds and games, `analysis.py` turns their totals into figures, and `prose.py` puts
those into words.
"""

from cluck.games.chicken.lab.report.analysis import ChickenAnalysis
from cluck.games.chicken.lab.report.playing import ChickenPlaying
from cluck.games.chicken.lab.report.prose import ChickenProse
from cluck.lab.report.game_report import Report

REPORT = Report(playing=ChickenPlaying, analysis=ChickenAnalysis, prose=ChickenProse)
