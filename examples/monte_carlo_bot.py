"""A bot for Chicken in the Kitchen that looks ahead. It names no room, so it plays any variant.

For each of its actions, it has many games that fit what it has seen played to their end, and picks the
action that won most. That takes milliseconds with the `lab` extra. Without it, it plays far fewer.
"""

from importlib.util import find_spec
from random import Random
from typing import Any

from cluck import Bot, Game, KitchenView, play_out

GAMES = 3000 if find_spec("numba") else 48
GUESSES = 6


class MonteCarlo(Bot):
    def __init__(self, rng: Random | None = None, games: int = GAMES) -> None:
        super().__init__(rng)
        self.games = games
        self.events: list[Any] = []

    def observe(self, event: Any) -> None:
        self.events.append(event)

    def choose(self, view: KitchenView) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        positions = self.likely_games(view) or [view]
        games = max(1, self.games // len(positions))
        wins = dict.fromkeys(view.legal, 0.0)
        for position in positions:
            seed = self.rng.getrandbits(32)  # Every action gets the same dice, so that luck cancels out.
            for action in view.legal:
                shares = play_out(position, "wary", events=self.events, action=action, games=games, seed=seed)
                wins[action] += shares[view.asked]
        return max(wins, key=wins.__getitem__)

    def likely_games(self, view: KitchenView) -> list[Game[KitchenView] | KitchenView]:
        """Some in which those who seem innocent are so. A view alone infers nothing from choices."""
        innocent = [seat for seat in seem_innocent(view, self.events) if view.players[seat].card is None]
        likely: list[Game[KitchenView] | KitchenView] = []
        for _ in range(10 * GUESSES if innocent else 0):
            guess = Game.from_view(view, self.events, seed=self.rng.getrandbits(32))
            if not any(guess.view(seat).players[seat].chicken for seat in innocent):
                likely.append(guess)
            if len(likely) == GUESSES:
                break
        return likely


def seem_innocent(view: KitchenView, events: list[Any]) -> set[int]:
    """Those who, with their present card, have turned down what only a chicken may do, or a new card."""
    rooms = view.rulebook.rooms
    innocent = set()
    may_keep_card = False
    for event in events:
        if event.type == "turn_began":
            may_keep_card = True
        elif event.type == "declined" and event.room and rooms[event.room].land.only == "chicken":
            innocent.add(event.seat)
        elif event.type == "moved" and may_keep_card:
            may_keep_card = False
            if any(effect.do == "redraw" for effect in rooms[view.board[event.start]].start.effects):
                innocent.add(event.seat)
        for change in getattr(event, "changes", ()):
            if type(change).__name__ in ("Discarded", "Traded"):
                innocent -= set(getattr(change, "seats", [change.seat]))
                may_keep_card = False
    return innocent
