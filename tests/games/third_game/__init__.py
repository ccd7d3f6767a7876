"""Peck: the smallest whole game, and the one to copy when you add your own.

On your turn, peck for one grain, or scratch and find none to three. The first with ten grains wins.

`rules.py` has the rules, and `spec.py` has the rest of what a table needs. `locales/` has its texts, and
`web/` its screen. It has none of the optional parts. The fixture `third_game` adds it to the catalog.
"""
