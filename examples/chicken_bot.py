"""A bot for Chicken Chicken that counts the base deck, and is fooled by the bonus cards."""

from typing import Any

from cluck import Bot, ChickenView


class EggCounter(Bot):
    pile: tuple[str, ...] = ()

    def observe(self, event: Any) -> None:
        if event.type == "turned":  # Card number 1 starts a new pile.
            self.pile = (*self.pile[: event.number - 1], event.card)

    def choose(self, view: ChickenView) -> str | None:
        eggs = eggs_in_play(self.pile[: view.number])
        wanted = ["slap", "pass"] if eggs >= 5 else ["wait", "challenge"]
        for action in (f"say:{eggs}", *wanted):
            if action in view.legal:
                return action
        return None

    def delay(self, view: ChickenView, action: str) -> float:
        """In milliseconds. A slap that is slower than the cards comes too late."""
        return 450


def eggs_in_play(pile: tuple[str, ...]) -> int:
    eggs = 0
    sitting_hens = 0
    for card in pile:
        if card == "egg":
            eggs += 1
        elif card == "hen" and eggs:
            eggs -= 1
            sitting_hens += 1
        elif card == "fox" and sitting_hens:
            sitting_hens -= 1
            eggs += 1
    return eggs
