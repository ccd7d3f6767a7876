"""What a report on Chicken Chicken plays, and what it counts.

A batch's kind is `odds` (counted within a budget of states), `rounds` (a budget of cards, which a bot of
each level follows), `table` (whole games, for a budget of seconds on the table's clock) or `skill` (the same,
with one better bot among the others).
"""

from collections.abc import Iterator
from random import Random

from cluck.bots.setup import BotMaker
from cluck.engine.record import Record
from cluck.games.chicken.bots import CountingBot, Easy, Hard, Medium
from cluck.games.chicken.counting import (
    Yard,
    asks_for_count,
    carry_out,
    count,
    first_yard,
    net_count,
)
from cluck.games.chicken.events import Turned
from cluck.games.chicken.lab.exact import OverBudgetError
from cluck.games.chicken.lab.odds import exact_odds
from cluck.games.chicken.lab.run import ChickenRun
from cluck.games.chicken.settings import USUAL_PACE_MS, Settings
from cluck.lab.report.batches import Batch, Playing, Totals

LEVELS: dict[str, type[CountingBot]] = {"easy": Easy, "medium": Medium, "hard": Hard}
ROUND_LIMIT = ChickenRun.default_turn_limit
CERTAIN = 10**15
"""Totals are whole numbers, so an exact chance is kept in this many parts."""
ORDINARY_BOT = "medium"
BETTER_BOT = "hard"
ENDLESS_CARDS = 600
"""A game hardly ends if it takes this many cards even when one player wins every round."""


def is_endless(totals: Totals, settings: Settings) -> bool:
    rounds_with_a_winner = totals["rounds",] - totals["never",]
    return totals["cards",] * settings.rulebook.pieces > ENDLESS_CARDS * rounds_with_a_winner


class ChickenPlaying(Playing[Settings]):
    styles = tuple(LEVELS)
    seat_styles = styles
    inputs_per_style = 2500

    def first_look(self) -> Iterator[Batch]:
        yield Batch("odds", "", 0, 60_000, 0)
        yield Batch("rounds", "", 0, 4000, 0)
        for bot in LEVELS:
            yield Batch("table", bot, self.players, 500, 0)

    def round(self, number: int, kernel: bool) -> Iterator[Batch]:
        for part in range(2):
            yield Batch("rounds", "", 0, 8000, 2 * number + part)
        for bot in LEVELS:
            yield Batch("table", bot, self.players, 2400, number)
        yield Batch("skill", BETTER_BOT, self.players, 3000, number)

    def sweep_of_length(self, kernel: bool) -> Iterator[Batch]:
        for bot in LEVELS:
            yield Batch("table", bot, self.players, 3000, 1)

    def sweep_of_skill(self, number: int) -> Iterator[Batch]:
        for part in range(2):
            yield Batch("skill", BETTER_BOT, self.players, 2500, 2 * number + part)

    def count_game(self, totals: Totals, batch: Batch, seed: int, number: int) -> int:
        if batch.kind == "odds":
            self._count_odds(totals, batch.budget)
            return batch.budget
        if batch.kind == "rounds":
            return self._count_round(totals, Random(seed + number))
        if is_endless(totals, self.settings):
            # The rounds of the first look have shown it, and one such game would take many seconds.
            return batch.budget
        if batch.kind == "skill":
            return self._count_skill(totals, batch, seed, number)
        return self._count_table(totals, batch, seed, number)

    def record_game(self, bot: str, players: int, seed: int, number: int) -> Record:
        bots: list[BotMaker] = [LEVELS[bot]] * players
        virtual, _ = self._run(seed).play_table(number, bots, [bot] * players)
        assert virtual.record is not None
        return virtual.record

    def _count_odds(self, totals: Totals, budget: int) -> None:
        """A deck with too many states is not counted, and its odds then come from the rounds."""
        try:
            odds = exact_odds(self.settings.rulebook, budget, lambda percent: None)
        except OverBudgetError:
            return
        totals["counted",] = 1
        totals["chance_never",] = round(odds.never * CERTAIN)
        totals["chance_stopped",] = round(odds.stopped * CERTAIN)
        for card, chance in odds.first_five.items():
            totals["chance", card] = round(chance * CERTAIN)

    def _count_round(self, totals: Totals, rng: Random) -> int:
        """Turn a shuffled deck over until the round would end. Returns what that took of the budget."""
        book = self.settings.rulebook
        still_right = {name: level(rng) for name, level in LEVELS.items()}
        yard = first_yard(book)
        cards_that_acted = set()
        for turned, card in enumerate(rng.sample(book.deck, len(book.deck)), 1):
            before = yard
            yard, deeds = carry_out(book, book.at_card[card], yard)
            is_stopped = asks_for_count(deeds)
            # A card with a rule for the end of a round acts just by being there to slap.
            if yard != before or deeds or any(rule.when != "turned" for rule in book.cards[card].rules):
                cards_that_acted.add(card)

            for name, bot in list(still_right.items()):
                bot.observe(Turned(card, turned))
                if self._miscounts(bot, yard, is_stopped):
                    totals["miscount", name] += 1
                    del still_right[name]

            if book.worth_a_slap(net_count(book, yard)):
                totals["reached", turned] += 1
                break
            if is_stopped:
                totals["stopped",] += 1
                break
        else:
            totals["never",] += 1

        totals["rounds",] += 1
        totals["cards",] += turned
        for card in cards_that_acted:
            totals["acted", card] += 1
        return turned * book.effort

    def _miscounts(self, bot: CountingBot, yard: Yard, is_stopped: bool) -> bool:
        """Whether the bot would slap too soon, miss the moment, or say a wrong count."""
        book = self.settings.rulebook
        believed = bot.believed_yard(book, USUAL_PACE_MS)
        if is_stopped:
            return count(book, believed) != count(book, yard)
        return book.worth_a_slap(net_count(book, believed)) != book.worth_a_slap(net_count(book, yard))

    def _count_table(self, totals: Totals, batch: Batch, seed: int, number: int) -> int:
        """Play a whole game. Returns how many seconds it took."""
        bots: list[BotMaker] = [LEVELS[batch.bot]] * batch.players
        played = self._run(seed).play_game(number, bots, [batch.bot] * batch.players)
        seconds = max(1, round(played.table_ms / 1000))
        totals["games", batch.bot] += 1
        totals["seconds", batch.bot, seconds] += 1
        if played.outcome is None:
            totals["unfinished", batch.bot] += 1
        else:
            totals.update(("wins", seat) for seat in played.outcome.winners)
        return seconds

    def _count_skill(self, totals: Totals, batch: Batch, seed: int, number: int) -> int:
        """The better bot takes each seat in turn. Returns how many seconds the game took."""
        own_seat = number % batch.players
        names = [batch.bot if seat == own_seat else ORDINARY_BOT for seat in range(batch.players)]
        played = self._run(seed).play_game(number, [LEVELS[name] for name in names], names)
        totals["games", "skill"] += 1
        if played.outcome is None:
            totals["unfinished", "skill"] += 1
        elif own_seat in played.outcome.winners:
            totals["skill_wins",] += 1
        return max(1, round(played.table_ms / 1000))

    def _run(self, seed: int) -> ChickenRun:
        return ChickenRun(
            self.settings, entrants=(), names=(), seed=seed, rotate=False, turn_limit=ROUND_LIMIT
        )
