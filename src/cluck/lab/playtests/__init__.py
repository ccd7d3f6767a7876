"""Games that people really played.

`real_game.py` turns one record into a brief, and `summary.py` sums many up. For a report, `bot_games.py` has
bots play at the same sizes of table, and `section.py` draws the two side by side.
"""
