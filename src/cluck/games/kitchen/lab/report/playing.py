"""Which games a report on the Kitchen plays. A batch's budget is in turns.

Its kind is `table` (one bot in every seat), `kernel` (the same, compiled), `skill` (the expert against
baseline players) or `twins` (games with and without a choice). These words go into the batch's seed.
"""

from collections.abc import Iterator

from cluck.engine.record import Record
from cluck.games.kitchen.bots.expert.standings import find_standings
from cluck.games.kitchen.lab.report.counting import count_in_kernel, count_skill, count_table
from cluck.games.kitchen.lab.report.subjects import WATCHED_BOT
from cluck.games.kitchen.lab.report.twin_games import count_twins
from cluck.games.kitchen.lab.run import play_kitchen
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.lab.report.batches import Batch, Playing, Totals

QUICK_STUDY = 7200
"""The expert's study grows with spaces times standings. Above this it is too slow for a first look."""
COUNTERS = {"table": count_table, "kernel": count_in_kernel, "skill": count_skill, "twins": count_twins}


class KitchenPlaying(Playing[Settings]):
    styles = ("random", "bold", "wary")
    seat_styles = (WATCHED_BOT,)
    inputs_per_style = 6000

    def first_look(self) -> Iterator[Batch]:
        yield Batch("table", "random", self.players, 900, 0)
        yield Batch("table", "bold", self.players, 800, 0)
        yield Batch("table", WATCHED_BOT, self.players, 1500, 0)
        if len(self.settings.board) * len(find_standings(self.settings, 2)) <= QUICK_STUDY:
            yield Batch("skill", "expert", self.players, 800, 0)

    def round(self, number: int, kernel: bool) -> Iterator[Batch]:
        players = self.players
        yield Batch("table", WATCHED_BOT, players, 4000, 2 * number)
        yield Batch("table", "expert", players, 800, number)
        # The first round does without the kernel, which may have to be compiled.
        if kernel and number > 1:
            yield Batch("kernel", "random", players, 100_000, number)
            yield Batch("kernel", "bold", players, 100_000, number)
            yield Batch("kernel", WATCHED_BOT, players, 1_000_000, number)
        else:
            yield Batch("table", WATCHED_BOT, players, 4000, 2 * number + 1)
            yield Batch("table", "random", players, 2000, number)
            yield Batch("table", "bold", players, 2000, number)
        for part in range(2):
            yield Batch("skill", "expert", players, 2500, 2 * number + part)
        if players > 2:
            yield Batch("skill", "expert", 2, 1500, number)
        for part in range(3):
            yield Batch("twins", "expert", 2, 2500, 3 * number + part)

    def sweep_of_length(self, kernel: bool) -> Iterator[Batch]:
        for style in self.styles:
            parts = 3 if style in self.seat_styles else 1
            for part in range(1, parts + 1):
                if kernel:
                    yield Batch("kernel", style, self.players, 100_000, part)
                else:
                    yield Batch("table", style, self.players, 1600, part)

    def sweep_of_skill(self, number: int) -> Iterator[Batch]:
        for part in range(3):
            yield Batch("skill", "expert", self.players, 2000, 3 * number + part)

    def count_game(self, totals: Totals, batch: Batch, seed: int, number: int) -> int:
        return COUNTERS[batch.kind](totals, self.settings, batch, seed, number)

    def record_game(self, bot: str, players: int, seed: int, number: int) -> Record:
        return play_kitchen(self.settings, [GAME.bots[bot]] * players, seed, number).record()
