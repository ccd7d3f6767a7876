"""Games that people really played.

`real_game.py` turns one record into a brief, and `summary.py` sums many up. For a report, `bot_games.py` has
bots play at the same sizes of table, and `section.py` draws the two side by side.

A playtest goes out to strangers as a `handout.py`, and each game comes back as a `result.py`. `versions.py`
counts each game once, and groups them.
"""
