"""The `expert` bot: it studies a board before the game, and reads the other players during it.

It knows no room, and learns what a rule does by trying it on the real rules (`trials.py`). Before a game,
`study.py` works out its chance of beating one rival from every space. During the game, `tells.py` keeps
the odds on each player's card and on which of the `habits.py` they have. `bot.py` puts the two together,
and takes the action that leaves it the best chance.
"""
