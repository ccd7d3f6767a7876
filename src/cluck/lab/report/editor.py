"""The worker's jobs behind the board editor. They stand apart so that the worker need not import aiohttp."""

from collections import Counter
from collections.abc import Sequence

from cluck.games.kitchen.state import Settings
from cluck.lab.report.figures import findings
from cluck.lab.report.page import fragment
from cluck.lab.report.plan import DEFAULT_SEED, LAST_LEVEL, Batch, Tally
from cluck.lab.report.tables import play
from cluck.locales import text


def play_all(settings: Settings, batches: Sequence[Batch]) -> Tally:
    tally: Tally = Counter()
    for batch in batches:
        tally.update(play(settings, DEFAULT_SEED, batch))
    return tally


def draw(tallies: dict[Settings, Tally], language: str, level: int) -> str:
    """The default board comes last, and alone if it is the one being edited."""
    names = ("report.your_board", "report.default_board")[-len(tallies) :]
    boards = [
        findings(text(language, name), *board) for name, board in zip(names, tallies.items(), strict=True)
    ]
    return str(fragment(boards, language, DEFAULT_SEED, final=level == LAST_LEVEL))
