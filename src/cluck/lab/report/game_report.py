"""What a game gives the lab so that its variants can have reports."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cluck.engine.rules import JsonObject
from cluck.lab.report.batches import Playing
from cluck.lab.report.findings import Analysis
from cluck.lab.report.prose import Prose
from cluck.lab.report.significance import Judge
from cluck.lab.report.verdicts import USUAL_JUDGE, Verdicts


@dataclass(frozen=True)
class Report:
    """The `report` part of a `GameSpec`."""

    playing: type[Playing[Any]]
    analysis: type[Analysis[Any]]
    prose: type[Prose[Any]]
    original_settings: Callable[[JsonObject], JsonObject] = lambda defaults: {}
    """What the workshop compares a draft with, given the settings that the backend's tables start with."""
    original_name: str = "report.printed_game"
    """The key of the text that names those settings, where they are not the printed game's."""

    def verdicts(self, game: str, language: str, judge: Judge = USUAL_JUDGE) -> Verdicts:
        return Verdicts(game, self.analysis.difficulty_steps, language, judge)
