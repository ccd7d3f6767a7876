"""Chicken in the Kitchen, bundled for the catalog."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from cluck.engine.rules import Rules, Seat
from cluck.engine.spec import GameSpec, Part
from cluck.games.kitchen import playtest, rules, sampling, view
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.bots.reference import Bold, RandomBot, Wary
from cluck.games.kitchen.events import EVENTS
from cluck.games.kitchen.highlights import facts
from cluck.games.kitchen.lesson import LESSON
from cluck.games.kitchen.pacing import KitchenPace, KitchenPacing
from cluck.games.kitchen.settings import Settings, apart_from_variant
from cluck.games.kitchen.text.outline import describe


def _reseat(settings: Settings, moved: Mapping[Seat, Seat]) -> Settings:
    return settings if settings.first is None else replace(settings, first=moved.get(settings.first, 0))


RULES = Rules(
    name="kitchen",
    version=1,
    players=range(2, 7),
    settings=Settings,
    start=rules.start,
    chance=rules.chance,
    legal=rules.legal,
    calls=rules.calls,
    draw=rules.draw,
    act=rules.act,
    call=rules.call,
    view=view.view,
    reveal=view.reveal,
    outcome=rules.outcome,
    sample=sampling.sample,
)

GAME = GameSpec(
    folder=Path(__file__).parent,
    rules=RULES,
    pacing=KitchenPacing,
    view_type=view.KitchenView,
    pace_type=KitchenPace,
    event_types=EVENTS,
    describe=describe,
    stand_in=Wary,
    stand_ins_finish=True,
    bots={"random": RandomBot, "bold": Bold, "wary": Wary, "expert": Expert},
    default_bot="bold",
    adviser=Expert,
    facts=facts,
    tally=playtest.tally,
    essentials=playtest.essentials,
    reseat=_reseat,
    apart_from_variant=apart_from_variant,
    lesson=LESSON,
    commands=Part("cluck.games.kitchen.cli.options:COMMANDS"),
    narration=Part("cluck.games.kitchen.cli.narration:KitchenNarrator"),
    routes=Part("cluck.games.kitchen.routes:ROUTES"),
    environment=Part("cluck.games.kitchen.env:KitchenEnvironment"),
    editor=Part("cluck.games.kitchen.editor:EDITOR"),
    kit=Part("cluck.games.kitchen.kit.contents:KIT"),
    simulation=Part("cluck.games.kitchen.lab.run:KitchenRun"),
    play_outs=Part("cluck.games.kitchen.lab.play_outs:PLAY_OUTS"),
    report=Part("cluck.games.kitchen.lab.report:REPORT"),
)
