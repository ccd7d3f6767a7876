"""Running other people's bots, which may be slow, broken or oddly written.

`loading.py` loads a bot from a Python file, and `setup.py` makes one for a game. `errors.py` checks its
choices and words its faults. `watch.py` knows which bot is running, so that one that hangs can be named.
`random_streams.py` gives each game and seat its own stream of chance. `client/` seats a bot at a live table.
"""
