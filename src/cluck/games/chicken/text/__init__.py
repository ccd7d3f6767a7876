"""The game told in words, whatever its variant.

A printed card keeps its own text while that is true. Any other is told from its cases, in which each move
gives its own clause.

    counters.py  the words for a counter: "two eggs", "there is a free egg"
    things.py    the whole text of each card, counter and house rule
    outline.py   the rules from start to finish, and how they differ from the printed ones
    oddities.py  warnings about what a variant's author can hardly have meant
"""
