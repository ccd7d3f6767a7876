"""A bot for Chicken in the Kitchen that looks ahead. It names no room, so it plays any variant.

It imagines games that fit what it has seen, tries each of its actions in every one, plays on at random
for a turn or two, and picks the action that left it furthest ahead.
"""

from random import Random
from typing import Any

from cluck import Bot, Game, KitchenView


class MonteCarlo(Bot):
    def __init__(self, rng: Random | None = None, samples: int = 40, turns: int = 2) -> None:
        super().__init__(rng)
        self.samples = samples
        self.turns = turns
        self.events: list[Any] = []

    def observe(self, event: Any) -> None:
        self.events.append(event)

    def choose(self, view: KitchenView) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        totals = dict.fromkeys(view.legal, 0.0)
        for _ in range(self.samples):
            guess = Game.from_view(view, self.events, seed=self.rng.getrandbits(32))
            # Every action gets the same dice, so that luck cancels out.
            seed = self.rng.getrandbits(32)
            for action in view.legal:
                game = guess.copy(seed)
                game.play(view.turn, action)
                play_on(game, Random(seed + 1), until=view.turns + self.turns)
                totals[action] += lead(game.view(), view.turn)
        return max(totals, key=totals.__getitem__)


def play_on(game: Game[KitchenView], rng: Random, until: int) -> None:
    """At random, to the end of the game or the start of a turn. Like most players, these always accuse."""
    while not game.outcome and game.view().turns < until:
        seat = game.waiting[0]
        accusations = [action for action in game.legal(seat) if action.startswith("accuse")]
        game.play(seat, rng.choice(accusations or game.legal(seat)))


def lead(view: KitchenView, seat: int) -> float:
    """In eggs, over the best of the others. Part of a lap counts as part of an egg, and a win as two more."""
    scores: list[float] = []
    for player in view.players:
        if player.eggs >= view.eggs_to_win:
            scores.append(view.eggs_to_win + 2)
        else:
            scores.append(player.eggs + player.space / len(view.board))
    return scores.pop(seat) - max(scores)
