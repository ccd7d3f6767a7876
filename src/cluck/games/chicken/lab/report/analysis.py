"""From Chicken Chicken's totals to its figures."""

from collections.abc import Mapping
from typing import ClassVar

from cluck.games.chicken.lab.report.playing import (
    BETTER_BOT,
    CERTAIN,
    LEVELS,
    ORDINARY_BOT,
    ROUND_LIMIT,
    is_endless,
)
from cluck.games.chicken.settings import USUAL_PACE_MS, Settings
from cluck.lab.report.figure import Figure, Key, exactly, mean_of, share_of
from cluck.lab.report.findings import Analysis, Figures

CARD = Key("card", 0)
"""On which card the target comes, in the rounds that reach it."""
NEVER = Key("never", 0)
"""How often the deck runs out first."""
STOPPED = Key("stopped", 0)
"""How often a card asks for the count first."""


class ChickenAnalysis(Analysis[Settings]):
    constants: ClassVar[Mapping[str, int]] = {"turn_limit": ROUND_LIMIT, "pace_ms": USUAL_PACE_MS}
    difficulty_steps = (0.15, 0.4)

    @property
    def skill_key(self) -> Key:
        return Key("skill", self.players, BETTER_BOT)

    @property
    def difficulty_key(self) -> Key:
        return Key("miscount", 0, ORDINARY_BOT)

    def figures(self) -> Figures:
        if self.totals["counted",]:
            yield from self._exact_odds()
        else:
            yield from self._sampled_odds()
        for bot in LEVELS:
            yield Key("miscount", 0, bot), self._share_of_rounds("miscount", bot)
            yield from self._lengths(bot)
        yield from self._wins()
        for card in dict.fromkeys(self.settings.rulebook.deck):
            yield Key("acts", 0, card), self._share_of_rounds("acted", card)

    def rarely_finishes(self) -> bool:
        return is_endless(self.totals, self.settings)

    def exported_rules(self) -> dict[str, object]:
        book = self.settings.rulebook
        return {
            "cards": len(book.deck),
            "target": book.target,
            "pieces": book.pieces,
            "bonus": book.bonus,
            "house_rules": book.house_rules,
        }

    def _exact_odds(self) -> Figures:
        chances = self.spread("chance")
        if chances:
            mean_card = sum(card * chance for card, chance in chances.items()) / sum(chances.values())
            yield CARD, exactly(mean_card, chances)
        yield NEVER, exactly(self.totals["chance_never",] / CERTAIN)
        yield STOPPED, exactly(self.totals["chance_stopped",] / CERTAIN)

    def _sampled_odds(self) -> Figures:
        yield CARD, mean_of(self.spread("reached"), len(self.settings.rulebook.deck), "rounds")
        yield NEVER, self._share_of_rounds("never")
        yield STOPPED, self._share_of_rounds("stopped")

    def _lengths(self, bot: str) -> Figures:
        # How much slower people are than bots carries over to other rules. Their seconds a round would not.
        stretch = self.timing.stretch if self.timing else 1
        by_seconds = self.spread("seconds", bot)
        by_minutes = {seconds * stretch / 60: games for seconds, games in by_seconds.items()}
        if sum(by_minutes.values()) > 1:
            yield Key("minutes", self.players, bot), mean_of(by_minutes)
        unfinished = share_of(self.totals["unfinished", bot], self.totals["games", bot])
        yield Key("unfinished", self.players, bot), unfinished

    def _wins(self) -> Figures:
        totals = self.totals
        wins = [totals["wins", seat] for seat in range(self.players)]
        for seat, won in enumerate(wins, 1):
            yield Key("seat", self.players, str(seat)), share_of(won, sum(wins))
        finished = totals["games", "skill"] - totals["unfinished", "skill"]
        yield self.skill_key, share_of(totals["skill_wins",], finished)

    def _share_of_rounds(self, *name: str) -> Figure:
        return share_of(self.totals[name], self.totals["rounds",], "rounds")
