"""The game told in words, whatever its variant.

`things.py` tells each room and the accusation. `outline.py` sets those among the rest of the rules, and lists
what differs from the printed game. `oddities.py` warns of what a variant's author can hardly have meant.
"""
