"""Plays batches of a report on Chicken Chicken, and counts what happens in them.

A batch's kind is `odds` (counted within a budget of states), `rounds` (a budget of cards, which a bot of
each level follows) or `table` (whole games, for a budget of seconds on the table's clock).
"""

from random import Random

from cluck.games.chicken.bots import CountingBot, Easy, Hard, Medium
from cluck.games.chicken.counting import count, empty_yard, turn_over
from cluck.games.chicken.events import Turned
from cluck.games.chicken.lab.exact import OverBudgetError, first_reached
from cluck.games.chicken.lab.runner import ChickenRun
from cluck.games.chicken.settings import USUAL_PACE_MS, Settings
from cluck.games.chicken.spec import GAME
from cluck.lab.report.findings import Batch, Totals

LEVELS: dict[str, type[CountingBot]] = {"easy": Easy, "medium": Medium, "hard": Hard}
ROUND_LIMIT = ChickenRun.default_turn_limit
CERTAIN = 10**15
"""Totals are whole numbers, so an exact chance is kept in this many parts."""


def play(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    return {"odds": _odds, "rounds": _round, "table": _table}[batch.kind](
        totals, settings, batch, seed, number
    )


def _odds(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    try:
        first = first_reached(settings.rulebook, batch.budget, lambda percent: None)
    except OverBudgetError:
        return batch.budget
    totals["counted",] = 1
    totals["missed",] = round((1 - sum(first.values())) * CERTAIN)
    for card, chance in first.items():
        totals["chance", card] = round(chance * CERTAIN)
    return batch.budget


def _round(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """A bot miscounts if it would slap too soon, miss the moment, or say a wrong count when asked."""
    book, rng = settings.rulebook, Random(seed + number)
    counting = {name: level(rng) for name, level in LEVELS.items()}
    yard, acted = empty_yard(book), set()
    for turned, card in enumerate(rng.sample(book.deck, len(book.deck)), 1):
        before, yard, ritual = yard, turn_over(book, yard, card), book.cards[card].ritual
        eggs = count(book, yard)
        if yard != before or ritual != "none":
            acted.add(card)
        for name, bot in list(counting.items()):
            bot.observe(Turned(card, turned))
            believed = bot.believed_count(book, USUAL_PACE_MS)
            if believed != eggs and (
                ritual == "say_count" or book.worth_a_slap(believed) != book.worth_a_slap(eggs)
            ):
                totals["miscount", name] += 1
                del counting[name]
        if book.worth_a_slap(eggs) or ritual == "say_count":
            totals[("reached", turned) if book.worth_a_slap(eggs) else ("stopped",)] += 1
            break
    else:
        totals["never",] += 1
    totals["rounds",] += 1
    totals["cards",] += turned
    totals.update(("acted", card) for card in acted)
    return turned


def _table(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    bots, names = [GAME.bots[batch.bot]] * batch.players, [batch.bot] * batch.players
    run = ChickenRun(settings, tuple(bots), tuple(names), seed, False, ROUND_LIMIT)
    outcome, _, ms = run.play_game(number, [*bots], names)
    totals["games", batch.bot] += 1
    totals["unfinished", batch.bot] += outcome is None
    totals["seconds", batch.bot, seconds := max(1, round(ms / 1000))] += 1
    return seconds
