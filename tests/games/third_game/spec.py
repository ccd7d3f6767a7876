"""What a table needs beside the rules: a pace, bots, and the rules in words."""

from pathlib import Path

from cluck.engine.bot import Bot
from cluck.engine.description import Description, Item, Section
from cluck.engine.pacing import Pace, TurnPacing
from cluck.engine.spec import GameSpec
from cluck.engine.variant import BaseRulebook
from cluck.locales import text
from tests.games.third_game.rules import RULES, Found, PeckView, Settings, State


class PeckPacing(TurnPacing[State]):
    """There is no clock: the table waits for each move."""

    @property
    def due(self) -> None:
        return None

    def wake(self) -> None:
        pass

    def pace(self) -> Pace:
        return Pace("turn")


class Pecker(Bot):
    def choose(self, view: PeckView) -> str:
        return "peck"


class Scratcher(Bot):
    def choose(self, view: PeckView) -> str:
        return "scratch"


def describe(settings: Settings, language: str) -> Description:
    rule = Item(text(language, "rules.third_game.play", count=settings.grains_to_win))
    return Description(
        game=RULES.name,
        title="",
        rulebook=BaseRulebook(game=RULES.name),
        things={},
        differences=(),
        oddities=(),
        sections=(Section("play", text(language, "game.third_game"), (rule,)),),
    )


GAME = GameSpec(
    folder=Path(__file__).parent,
    rules=RULES,
    pacing=PeckPacing,
    view_type=PeckView,
    pace_type=Pace,
    event_types=(Found,),
    describe=describe,
    stand_in=Pecker,
    stand_ins_finish=True,
    bots={"pecker": Pecker, "scratcher": Scratcher},
    default_bot="pecker",
)
