"""Running other people's bots, which may be slow, broken or oddly written.

`finding.py` finds the bots in a Python file by reading it, `loading.py` loads one, and `setup.py` makes one
for a game. `errors.py` checks its choices and words its faults. `random_streams.py` gives each game and seat
its own stream of chance. `process/` runs a bot in a process of its own, and `client/` seats one at a table.
"""
