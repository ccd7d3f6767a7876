"""Every kind of effect, by its verb. Only `lab/kernel/` knows them too, and a test holds it to these."""

from typing import Literal

from cluck.games.kitchen.effects import cards, eggs, pawns, tokens, turns
from cluck.games.kitchen.effects.definition import Definition

# fmt: off
Verb = Literal[
    "eggs", "steal", "show", "redraw", "swap", "move", "miss_turn", "roll",
    "give", "peek", "trade", "go", "steps", "turn_back", "stop", "act", "extra_turn",
    "surprise", "shuffle", "accuse", "add", "remove", "reset", "win",
]
"""The kernel and the environment number them in this order, so a new one goes last."""
# fmt: on

DEFINITIONS: dict[Verb, Definition] = {
    "eggs": eggs.GainEggs(),
    "move": pawns.MovePawn(),
    "roll": turns.RollAgain(),
    "miss_turn": turns.MissTurn(),
    "redraw": cards.Redraw(),
    "show": cards.Show(),
    "steal": eggs.Steal(),
    "swap": pawns.Swap(),
    "give": eggs.Give(),
    "go": pawns.Go(),
    "act": turns.ActHere(),
    "surprise": turns.TurnSurprise(),
    "extra_turn": turns.ExtraTurn(),
    "peek": cards.Peek(),
    "trade": cards.Trade(),
    "add": tokens.Add(),
    "remove": tokens.Remove(),
    "reset": tokens.Reset(),
    "steps": pawns.ChangeSteps(),
    "turn_back": pawns.TurnBack(),
    "stop": pawns.Stop(),
    "accuse": turns.MakeAccusation(),
    "shuffle": turns.ShuffleSurprises(),
    "win": turns.Win(),
}
"""The commonest first, which is how the editor offers them."""
