"""Chicken Chicken on a table's clock.

The rules know no time. Here a round goes through these stages, of which the rules see only the middle:

    ready, countdown, turning, saying, challenging, replay, result

`saying` comes only after a card that asks for the count, and `replay` only after a challenge. During `replay`
and `result` the rules are already at the next round.

    stages.py    `ChickenPacing`: which stage it is, what each seat may do, and what happens when time is up
    timing.py    how long each stage and each card lasts
    race.py      who slapped first, once the network's lag is taken off
    readers.py   who is still reading about new cards, while the stage is `ready`
    recount.py   the position in the recount after a challenge, and its buttons
"""
