"""The parts, put together as designers would."""

import tomllib

import pytest

import cluck
from cluck.engine.errors import BadInput, Refusal
from cluck.engine.rules import Outcome
from cluck.games.chicken.counting import beats
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import Dare
from cluck.locales import LANGUAGES
from cluck.variants import read_variant
from tests.games.chicken.dealing import dealt, settled

FIVE_EGGS = "egg egg egg egg egg"


def rules(*written):
    return tomllib.loads(f"rules = [{', '.join(f'{{ {rule} }}' for rule in written)}]")


def counts(pile, **variant):
    return [beat.count for beat in beats(pile.split(), Settings(variant=variant).rulebook)]


def test_a_rule_tests_numbers_and_has_an_otherwise():
    three_free = "egg = { at_least = 3 }, hen = { exactly = 0 }"
    rule = f'when = "any_card", if = {{ {three_free} }}, moves = [{{ from = "egg", n = 2 }}]'
    assert counts("egg egg egg egg hen egg egg", **rules(rule)) == [1, 2, 1, 2, 1, 2, 3]
    rule = (
        'when = "turned", if = { count = { at_most = 2 } }, otherwise = { moves = [{ from = "egg", n = 3 }] }'
    )
    assert counts("egg egg egg egg", **rules(rule)) == [1, 2, 3, 1]


def test_a_counter_called_count_is_still_a_counter():
    cards = {"x": {"cases": [{"if": "count", "moves": [{"to": "egg"}]}]}}
    assert counts("egg x", counters={"count": {}}, cards=cards) == [1, 1]
    assert counts("egg x", cards=cards) == [1, 2]


def test_a_round_can_start_with_things_in_the_yard():
    assert counts("fox hen", **rules('when = "round_starts", moves = [{ to = "hen", n = 2 }]')) == [1, 0]


def test_a_rule_repeats_ten_times_at_most():
    fill = (
        'when = "round_starts", moves = [{ to = "dog", n = 5 }, { to = "dog", n = 5 }, { to = "dog", n = 2 }]'
    )
    drain = 'when = "any_card", if = "dog", moves = [{ from = "dog", to = "egg" }], repeat = true'
    assert counts("egg egg", **rules(fill, drain)) == [11, 14]


@pytest.mark.parametrize(
    ("when", "endings"),
    [
        ("round_ends", "RWrw"),
        ("slap", "RWrw"),
        ("right_slap", "Rr"),
        ("wrong_slap", "Ww"),
        ("challenge", "RW"),
        ("no_challenge", "rw"),
        ("challenged_right", "R"),
        ("challenged_wrong", "W"),
        ("bluff", "w"),
        ("no_slap", ""),
    ],
)
def test_a_moment_takes_in_its_endings(when, endings):
    """Right or wrong, and a capital for a challenge."""
    variant = rules(f'when = "{when}", who = "head_farmer", dare = "Hop"')
    dared = ""
    for letter in "RWrw":
        match = dealt(FIVE_EGGS if letter in "Rr" else "egg", **variant)
        dared += letter * len(settled(match, challenged=letter.isupper()).dares)
    assert dared == endings


def test_a_round_with_no_slap_can_score():
    match = dealt("rooster", bonus=["rooster"], **rules('when = "no_slap", who = "head_farmer", points = 2'))
    match.call("timeout")
    assert match.state.scores == (2, 0)


def test_a_cards_rule_for_an_ending_needs_that_card_on_top():
    cards = {"egg": rules('when = "slap", who = "slapper", points = 1')}
    scores = [settled(dealt(pile, cards=cards), challenged=False).scores for pile in ("hen egg", "egg hen")]
    assert scores == [(0, 2), (0, 1)]


def test_a_cards_points_wait_for_the_end_and_a_card_that_is_taken_back_gives_none():
    cards = {"star": {"cases": [{"who": "others", "points": 2}]}}
    match = dealt("star egg", cards=cards)
    assert match.state.scores == (0, 0)
    assert settled(match, challenged=False).scores == (2, 1)
    match = dealt("egg star", cards=cards)
    match.call("void:1")
    assert settled(match, challenged=False).scores == (0, 1)


def test_nobody_is_last_while_all_are_level():
    match = dealt("egg", players=3, pieces=6, **rules('when = "slap", with = "fewest_points", points = 2'))
    assert settled(match, challenged=False).scores == (0, 1, 0)
    assert settled(dealt("egg", match), challenged=False).scores == (2, 2, 2)


def test_winning_is_a_rule():
    match = dealt("egg", **rules('when = "challenged_wrong", who = "challengers", wins = true'))
    settled(match)
    assert match.outcome == Outcome((0,), "winning_rule", (1, 0))

    own_slap = {"when": "right_slap", "who": "slapper", "with": "whole_egg", "wins": True}
    match = dealt("egg", pieces=1, winning=[own_slap])
    assert (settled(match, challenged=False).scores, match.outcome) == ((0, 1), None)
    settled(dealt(FIVE_EGGS, match))
    assert match.outcome == Outcome((1,), "whole_egg", (0, 1))


def test_a_wrong_slapper_sits_out_one_round_and_may_still_challenge():
    match = dealt("egg", **rules('when = "wrong_slap", who = "slapper", sits_out = true'))
    settled(match)
    match.call("start")
    match.call("redeal")
    dealt(FIVE_EGGS, match)
    with pytest.raises(Refusal):
        match.act(1, "slap")
    match.act(0, "slap")
    match.act(1, "challenge")
    assert "slap" in dealt("egg", match).legal(1)


def test_the_head_farmer_can_sit_out_but_never_everyone():
    match = dealt("egg", **rules('when = "round_starts", who = "head_farmer", sits_out = true'))
    assert match.view(0).sitting_out == (0,)
    settled(match)
    assert match.view(0).sitting_out == (1,)
    assert (
        dealt("egg", **rules('when = "round_starts", who = "everyone", sits_out = true')).view(0).sitting_out
        == ()
    )


def test_forgetting_a_word_can_cost_a_point():
    match = dealt(
        "duck",
        bonus=["duck"],
        lowest_score=-1,
        **rules('when = "round_ends", who = "forgetful", points = -1'),
    )
    match.act(1, "quack")
    match.call("turn")
    match.draw("egg")
    assert settled(match, challenged=False).scores == (-1, 1)


def test_a_word_for_some_is_shown_and_has_no_button():
    view = dealt("egg", cards={"egg": rules('when = "turned", who = "head_farmer", say = "Plop"')}).view(1)
    assert (view.dares, view.legal) == ((Dare((0,), "Plop"),), ("slap",))


def test_a_rule_can_stop_the_cards():
    variant = rules('when = "any_card", if = { hen = { exactly = 2 } }, ritual = "say_count"')
    assert [dealt(pile, **variant).state.exhausted for pile in ("egg hen", "egg hen egg hen")] == [
        False,
        True,
    ]


def test_cards_that_were_missed_are_drawn_to_fit_the_target():
    view = dealt(
        "basket basket egg egg", **cluck.Game("chicken", variant="moving-target").view().variant
    ).view(0)
    assert {cluck.Game.from_view(view, (), seed=seed).view(0).target for seed in range(5)} == {7}


REFUSED = {
    'rules = [{ if = "egg" }]': "rules[1].when: it is missing",
    'rules = [{ when = "slap", points = 1 }]': "rules[1].who: it is missing",
    'rules = [{ when = "any_card", if = { egg = 3 } }]': "rules[1].if.egg: 3 will not do. Give a test",
    'rules = [{ when = "any_card", if = ["egg", "egg"] }]': 'rules[1].if: "egg" is there twice',
    'rules = [{ when = "any_card", otherwise = { if = "eg" } }]': 'rules[1].otherwise.if: "eg" is not a',
    'rules = [{ when = "slap", moves = [{ to = "egg" }] }]': "rules[1].moves: the round is over by then",
    'rules = [{ when = "slap", ritual = "quack" }]': "rules[1].ritual: a ritual needs a card",
    'rules = [{ when = "any_card", who = "slapper", say = "Hi" }]': "rules[1].who: nobody has slapped",
    'rules = [{ when = "any_card", if = "egg", moves = [{ to = "egg" }], repeat = true }]': "never stop",
    "rules = [" + '{ when = "slap" },' * 16 + "]": "rules: a game has at most 20 rules",
    'cards.cow.say = "\\u001b"': "cards.cow.say: ",
    "counters.egg.raises_target = 1": "target: the target rises with the count",
    "winning = []": "winning: the game would never end",
    'winning = [{ when = "no_slap", who = "slapper", wins = true }]': "winning: the game would never end",
    "scoring = []": "scoring: the game would never end",
    'rules = [{ when = "round_ends", who = "everyone", points = -1 }]': "scoring: the game would never end",
}


@pytest.mark.parametrize(("toml", "cause"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_rule_that_cannot_be_played_is_refused_with_its_key_in_every_language(toml, cause):
    told = []
    for language in LANGUAGES:
        with pytest.raises(BadInput) as refused:
            read_variant(f'game = "chicken"\n{toml}'.encode(), "ours.toml", language)
        told.append(str(refused.value))
    assert cause in told[0]
    assert len(set(told)) == len(LANGUAGES)
