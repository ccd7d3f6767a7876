from cluck.engine.record import Input, Reaction
from cluck.engine.spec import Fact
from cluck.games.chicken.highlights import facts
from tests.games.chicken.dealing import dealt

FIVE_EGGS = "egg egg egg egg egg"


def slapped(match, seat, ms):
    match.apply(Input(seat, "slap", (Reaction(seat, len(match.state.pile), ms),)))
    return match


def quickest(match):
    return [fact for fact in facts(match) if fact.kind == "quickest_slap"]


def test_only_a_right_slap_can_be_the_quickest():
    match = slapped(dealt("egg"), seat=0, ms=100)
    match.call("timeout")
    assert quickest(match) == []
    slapped(dealt(FIVE_EGGS, match), seat=1, ms=400).call("timeout")
    assert quickest(match) == [Fact("quickest_slap", 1, 400)]


def test_a_slap_in_a_round_that_was_dealt_again_earns_nothing():
    match = slapped(dealt(FIVE_EGGS), seat=0, ms=100)
    match.call("redeal")
    slapped(dealt(FIVE_EGGS, match), seat=1, ms=400).call("timeout")
    assert quickest(match) == [Fact("quickest_slap", 1, 400)]
