"""The counting trainer: a game for one, who says the count after every card, ever more quickly.

The catalog lists it as a game of its own, which is opened only as a lesson. rules.py is the game, spec.py
puts it on the clock, and web/ is its screen.
"""
