"""The parts that every rule is made of. Each part's limits, meaning and words stand together.

    [[rules]]                   who holds it: the game, or else a card
    when = "challenged_wrong"   moments.py
    if = "hen"                  conditions.py
    moves = [{ to = "egg" }]    moves.py: what happens in the yard
    who = "slapper"             players.py
    points = -1                 deeds.py: what happens to the players

rule.py puts them together. However a rule was spelled, it becomes a *chain*: a moment, and cases of which the
first that applies is carried out. Nothing that a rule does is a moment for another, so rules always end.
"""
