"""The `expert` bot: it studies a variant before the game, and reads the other players during it.

It knows no room, card or token, and learns what a rule does by trying it on the real rules.

Before a game, `study.py` works out its chance of beating one rival, from every space:

    standings.py       what it follows exactly: eggs, its own card, and its own tokens
    surroundings.py    how likely all else is: where the others stand, and what the dice show
    rule_outcomes.py   what a rule does in each standing
    rivals.py          what the others do between its turns
    duel.py            its own turn, worked backwards until the chances settle

During the game, `bot.py` takes the action that leaves it the best chance:

    tells.py           the odds on each player's card, and on which of the `habits.py` they have
    look_ahead.py      the rest of the turn, played on the real rules
    appraisal.py       the chance of winning from where that ends, by the study
"""
