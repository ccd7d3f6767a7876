"""Chicken Chicken, bundled for the catalog."""

from pathlib import Path

from cluck.engine.rules import Rules
from cluck.engine.spec import GameSpec, Part
from cluck.games.chicken import playtest, rules, sampling, view
from cluck.games.chicken.bots import Easy, Hard, Medium, StandIn
from cluck.games.chicken.events import EVENTS
from cluck.games.chicken.highlights import facts
from cluck.games.chicken.lesson import LESSON
from cluck.games.chicken.pacing.stages import ChickenPacing
from cluck.games.chicken.settings import PRESETS, Settings, apart_from_variant
from cluck.games.chicken.text.outline import describe

RULES = Rules(
    name="chicken",
    version=1,
    players=range(2, 9),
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
    pacing=ChickenPacing,
    view_type=view.ChickenView,
    pace_type=view.ChickenPace,
    event_types=EVENTS,
    describe=describe,
    stand_in=StandIn,
    bots={"easy": Easy, "medium": Medium, "hard": Hard},
    default_bot="easy",
    races=True,
    facts=facts,
    tally=playtest.tally,
    essentials=playtest.essentials,
    apart_from_variant=apart_from_variant,
    presets=PRESETS,
    lesson=LESSON,
    commands=Part("cluck.games.chicken.cli.options:COMMANDS"),
    narration=Part("cluck.games.chicken.cli.narration:ChickenNarrator"),
    routes=Part("cluck.games.chicken.routes:ROUTES"),
    environment=Part("cluck.games.chicken.env:ChickenEnvironment"),
    editor=Part("cluck.games.chicken.editor:EDITOR"),
    kit=Part("cluck.games.chicken.kit.contents:KIT"),
    simulation=Part("cluck.games.chicken.lab.run:ChickenRun"),
    report=Part("cluck.games.chicken.lab.report:REPORT"),
)
