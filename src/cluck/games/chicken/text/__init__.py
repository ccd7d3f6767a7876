"""The game told in words, whatever its variant.

A printed card keeps its own text while that is true. Any other is told from its rules, in which each part
gives its own clause. Only what can happen with the deck is told, and always what it does to the count.

    counters.py     the words for a counter: "two eggs", "there is a free egg"
    sentences.py    one chain of cases in sentences
    card_text.py    the whole text of each card and counter
    house_rules.py  the same for a house rule
    game_rules.py   the scoring, and the other rules that the game holds
    outline.py      the rules from start to finish, and how they differ from the printed ones
    oddities.py     warnings about what a variant's author can hardly have meant
"""
