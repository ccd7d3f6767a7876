import sqlite3
from contextlib import closing
from random import Random

from cluck.hosting.server.storage.database import FILE
from tools.benchmarks.crashes import crash, measure


def test_a_killed_server_loses_nothing_that_it_acknowledged():
    figures = measure(kills=3, seed=4)
    assert (figures["kills"], figures["lost"]) == (3, 0)
    assert figures["kitchen_actions"] > 0
    assert figures["chicken_actions"] > 0


async def test_the_count_notices_a_server_that_does_lose_moves(tmp_path):
    def lose_moves():
        with closing(sqlite3.connect(tmp_path / FILE)) as db, db:
            db.execute("DELETE FROM moves")

    tally = await crash(tmp_path, [0], Random(1), after_kill=lose_moves)
    assert tally["lost"] >= tally["kitchen_actions"] + tally["chicken_actions"] > 0
