"""Chicken Chicken, after Poule Poule by Charles Bossart (Oka Luda).

Cards are turned one by one, and everyone keeps a *yard* in their head: so many eggs, so many sitting hens.
Whoever thinks that it holds five eggs slaps the pile, and the others may challenge them.

What a card does is data, and no rule knows a card by name:

    parts/               what rules are made of: when, if, who and what
    cards.py             cards, which hold rules, and the counters that make up a yard
    rulebook.py          a whole game, with its scoring: printed.toml, then options.toml, then a variant
    counting.py          goes through a pile, and gives the yard and the count after each card
    so_far.py            the same, with all that the cards have asked of the players
    possible.py          what a deck's rules can never do
    highest_count.py     a count that no pile of a deck can pass
    target_reachable.py  whether a deck can reach its target at all
    winnable.py          whether anybody can win

The game that is played with those cards:

    rules.py          rounds, slaps and challenges, over state.py, events.py and settings.py
    scoring.py        who scores and wins as a round ends
    view.py           what one seat is told. sampling.py goes back from a view to a position that fits it.
    pacing/           the same on a table's clock, with the race between slaps
    bots.py           the opponents. lesson.py is the tutorial, and trainer/ a game for one.
    highlights.py     what is told of a finished game. playtest.py is what a designer learns from it.
    text/             the rules in words, for any variant. locales/ has all its texts, in each language.

And where else it appears:

    web/              the page. editor.py and routes.py answer its part of the workshop.
    lab/              exact odds, simulations and the report
    kit/              the printed kit
    cli/              the command line
    env.py            the environment for reinforcement learning
    variants/         the example variants

spec.py hands all of this to the catalog.
"""

COMMANDS = {
    "count": "Count the eggs in a pile of Chicken Chicken cards.",
    "odds": "Give the chances of reaching five eggs, for any deck.",
}
"""Each is a module in `cli/`."""
