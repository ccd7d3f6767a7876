"""The game told in words, whatever its variant. A rule speaks to the player who meets it, as "you".

From the smallest piece to the whole:

    condition_text.py   "you have fewer eggs than everyone else"
    effect_text.py      "steal an egg from every other player"
    rule_text.py        one rule, in whole sentences
    in_play.py          what can happen in this house, since nothing else is told
    thing_text.py       each room, card, token and rule, and the accusation
    small_print.py      the rulings that these rules need
    outline.py          the rules from start to finish, and what differs from the printed game
    warnings.py         what a variant's author can hardly have meant
"""
