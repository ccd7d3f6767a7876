"""The worker's jobs behind the board editor. They stand apart so that the worker need not import aiohttp."""

from collections import Counter
from collections.abc import Sequence

from cluck.games.kitchen.state import Settings
from cluck.lab.kitchen.report.batches import DEFAULT_SEED, LAST_LEVEL, Batch, Totals
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.figures import findings
from cluck.lab.kitchen.report.page import fragment
from cluck.locales import text


def play_all(settings: Settings, batches: Sequence[Batch]) -> Totals:
    totals: Totals = Counter()
    for batch in batches:
        totals.update(play(settings, DEFAULT_SEED, batch))
    return totals


def draw(all_totals: dict[Settings, Totals], language: str, level: int) -> str:
    """The default board comes last, and alone if it is the one being edited."""
    names = ("report.your_board", "report.default_board")[-len(all_totals) :]
    boards = [
        findings(text(language, name), *board) for name, board in zip(names, all_totals.items(), strict=True)
    ]
    return str(fragment(boards, language, DEFAULT_SEED, final=level == LAST_LEVEL))
