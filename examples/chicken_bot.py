"""A bot for Chicken Chicken that counts the base deck, and is fooled by the bonus cards."""

from typing import Any

from cluck import Bot, ChickenView


class Tally(Bot):
    pile: tuple[str, ...] = ()

    def observe(self, event: Any) -> None:
        if event.type == "turned":  # Card number 1 starts a new pile.
            self.pile = (*self.pile[: event.number - 1], event.card)

    def choose(self, view: ChickenView) -> str | None:
        eggs = hens = 0
        for card in self.pile[: view.number]:
            if card == "egg":
                eggs += 1
            elif card == "hen" and eggs:
                eggs, hens = eggs - 1, hens + 1
            elif card == "fox" and hens:
                eggs, hens = eggs + 1, hens - 1
        wanted = [f"say:{eggs}", *(["slap", "pass"] if eggs >= 5 else ["wait", "challenge"])]
        return next((action for action in wanted if action in view.legal), None)

    def delay(self, view: ChickenView, action: str) -> float:
        """In milliseconds. A slap that is slower than the cards comes too late."""
        return 450
