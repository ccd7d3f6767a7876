"""Ask for a game: a search among boards and eggs to win, under a variant's rooms.

`wish.py` says what is wanted, and scores how near a design comes. `boards.py` makes designs, and `trials.py`
plays a few games on one. `search.py` decides which trials come next, and `answers.py` reports the best.
"""
