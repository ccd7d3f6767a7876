"""Ideas from a designer who had not seen the format. What only bodies can do is a dare: told, and not checked."""
# ruff: noqa: E501
# In TOML 1.0, an inline table stays on one line.

import tomllib

from cluck.games.chicken.state import Dare
from tests.games.chicken.dealing import dealt, settled

FIVE_EGGS = "egg egg egg egg egg"

LAY_IT_YOURSELF = """
[[rules]]
when = "round_starts"
dare = "To slap, jump up, flap your elbows twice and sit down. The first to sit is the slapper."

[[rules]]
when = "slap"
who = "slapper"
say = "Bok!"
"""

DONT_WAKE_THE_BABY = """
bonus = ["duck", "rooster"]
cards.duck = { ritual = "none", cases = [{ dare = "Make a beak with your hand" }] }
cards.rooster.cases = [{ dare = "Show the count on your fingers" }]

[[rules]]
when = "round_starts"
dare = "Not a sound, and slap with one fingertip. Make a sound, and you sit on your hands for three cards."
"""

NIGHT_ON_THE_FARM = """
[cards]
egg.rules = [{ when = "turned", who = "head_farmer", say = "Plop" }]
hen.rules = [{ when = "turned", who = "head_farmer", say = "Cluck" }]
fox.rules = [{ when = "turned", who = "head_farmer", dare = "Growl" }]

[[rules]]
when = "round_starts"
dare = "All but the Head Farmer close their eyes. To slap, slap your knee and shout your name."
"""

THE_DUCK_DID_IT = """
bonus = ["duck"]
counters.swap = { name = "Swapped jobs", picture = "🔄" }

[cards]
duck.cases = [{ if = "swap", moves = [{ from = "swap" }] }, { moves = [{ to = "swap" }] }]
hen.cases = [
  { if = "swap", moves = [{ from = "hen", to = "egg" }] },
  { moves = [{ from = "egg", to = "hen" }] },
]
fox.cases = [
  { if = "swap", moves = [{ from = "egg", to = "hen" }] },
  { moves = [{ from = "hen", to = "egg" }] },
]
"""

# The screen has one pile, so a slap does not say which henhouse it means.
TWO_HENHOUSES = """
[counters]
egg.worth = 0
egg2 = { name = "Right egg" }
hen2 = { name = "Right hen" }
right = { name = "The right-hand pile is next" }
ready = { name = "A henhouse to slap", worth = 5 }

[cards]
egg.cases = [{ if = "right", moves = [{ to = "egg2" }] }, { moves = [{ to = "egg" }] }]
hen.cases = [{ if = "right", moves = [{ from = "egg2", to = "hen2" }] }, { moves = [{ from = "egg", to = "hen" }] }]
fox.cases = [{ if = "right", moves = [{ from = "hen2", to = "egg2" }] }, { moves = [{ from = "hen", to = "egg" }] }]

[[rules]]
when = "any_card"
if = "right"
moves = [{ from = "right" }, { from = "ready", n = "all" }]
otherwise = { moves = [{ to = "right" }, { from = "ready", n = "all" }] }

[[rules]]
when = "any_card"
if = { egg = { at_least = 5 } }
moves = [{ to = "ready" }]
otherwise = { if = { egg2 = { at_least = 5 } }, moves = [{ to = "ready" }] }

[[rules]]
when = "any_card"
if = { egg = { exactly = 4 }, egg2 = { exactly = 4 } }
moves = [{ to = "ready" }]

[[rules]]
when = "right_slap"
if = { egg = { exactly = 4 }, egg2 = { exactly = 4 } }
who = "slapper"
points = 1
say = "Twins!"
"""

# The Head Farmer wears the scarf, since both pass to the left.
THE_FOXS_SHARE = """
counters.missed = { name = "Missed five" }
scoring = [
  { when = "no_challenge", if = { missed = { exactly = 0 }, count = { at_least = 5 } }, who = "slapper", points = 1 },
  { when = "challenged_right", if = { missed = { exactly = 0 } }, who = "slapper", points = 1 },
  { when = "challenged_right", who = "challengers", points = -1 },
  { when = "wrong_slap", if = { missed = { exactly = 0 } }, who = "head_farmer", points = 1 },
  { when = "round_ends", if = "missed", who = "head_farmer", points = 1 },
]
rules = [
  { when = "round_starts", who = "head_farmer", sits_out = true, dare = "Tell a story full of wrong numbers" },
  { when = "turned", if = { count = { at_least = 5 }, missed = { exactly = 0 } }, moves = [{ to = "missed" }] },
]
"""


def played(toml, pile):
    return dealt(pile, **tomllib.loads(toml))


def test_lay_it_yourself():
    assert "flap your elbows" in played(LAY_IT_YOURSELF, "").view(0).dares[0].text
    assert settled(played(LAY_IT_YOURSELF, FIVE_EGGS)).dares == (Dare((1,), "Bok!"),)


def test_dont_wake_the_baby():
    view = played(DONT_WAKE_THE_BABY, "duck").view(1)
    assert (view.dares, view.legal) == ((Dare((0, 1), "Make a beak with your hand"),), ("slap",))


def test_night_on_the_farm():
    assert played(NIGHT_ON_THE_FARM, "egg hen").view(1).dares == (Dare((0,), "Cluck"),)


def test_the_duck_did_it():
    result = settled(played(THE_DUCK_DID_IT, "egg egg hen duck hen fox fox duck fox"))
    assert [beat.count for beat in result.beats] == [1, 2, 1, 1, 2, 1, 0, 0, 1]


def test_two_henhouses():
    assert settled(played(TWO_HENHOUSES, "egg " * 7)).scores == (1, 0)
    assert settled(played(TWO_HENHOUSES, "egg " * 8)).scores == (0, 2)
    assert settled(played(TWO_HENHOUSES, "hen egg " * 5)).scores == (0, 1)


def test_the_foxs_share():
    assert "slap" not in played(THE_FOXS_SHARE, "egg").legal(0)
    piles = ("egg", FIVE_EGGS, f"{FIVE_EGGS} egg")
    scores = [settled(played(THE_FOXS_SHARE, pile), challenged=False).scores for pile in piles]
    assert scores == [(1, 0), (0, 1), (1, 0)]
