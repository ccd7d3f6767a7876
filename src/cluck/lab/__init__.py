"""The lab: bots play a game many times, and the results become figures with honest intervals.

It serves any game, and reaches one only through its `GameSpec`: the `simulation` part says how bots play
it, and the `report` part what is worth measuring and saying.

- `simulation.py` plays a `run.py` of games and sums it up as `results.py`. A game with no simulation of its
  own gets `plain_run.py`.
- `runner.py` shares the games of a simulation or a tournament among jobs, each with its `referee.py`.
- `report/` judges a variant, and `sweep.py` several values of one of its numbers.
- `playtests/` sums up games that people played, and `tournament/` ranks bots.
- `statistics.py` and `spreadsheet.py` serve them all. `pool.py` spreads work over other processes.
"""
