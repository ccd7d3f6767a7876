"""The lab of Chicken in the Kitchen: games among bots, and what is learned from them.

run.py          whole games among bots, for `cluck simulate` and tournaments
play_outs.py    many games on from one position, for bots that look ahead
kernel/         both of those again, compiled, for the reference bots
baseline.py     the player that skill is measured against
minutes.py      how long people take over a turn
report/         the report on a variant
board_search/   the search for a board that meets a wish
"""
