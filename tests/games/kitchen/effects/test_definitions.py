"""What must hold for every kind of effect, so that a new one is checked as soon as it is defined."""

from typing import get_args

import pytest
from msgspec import to_builtins

from cluck.assets import drawing_files
from cluck.games.kitchen.effects import EVERY_KIND, FullEffect, Verb
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.scene import Scene
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.text.outline import describe
from cluck.locales import LANGUAGES, catalogue
from tests.games.kitchen.positions import table
from tests.games.variants import house_with

each_kind = pytest.mark.parametrize("effect", EVERY_KIND, ids=lambda effect: effect.sentence)


def position():
    return table("AH AS", spaces=(2, 7), eggs=(1, 2))


def needs_nothing_more(effect):
    definition = effect.definition
    return not definition.takes_token and not definition.takes_place and definition.can_happen("land")


each_plain_kind = pytest.mark.parametrize(
    "effect",
    [effect for effect in EVERY_KIND if needs_nothing_more(effect)],
    ids=lambda effect: effect.sentence,
)


def carried_out(state, effect):
    scene = Scene(state)
    scene.them = 1
    FullEffect(effect.do, effect.who, effect.n).carry_out(scene)
    return scene


class Past:
    def __init__(self, state):
        self.spaces = [player.space for player in state.players]
        self.cards = [player.card for player in state.players]
        self.lap = len(state.settings.board)
        self.half_swapped = None

    def saw(self, seat, card):
        assert self.cards[seat] == card

    def discarded(self, seat):
        assert self.cards[seat] is None

    def traded(self, seats):
        assert sorted(seats) == [0, 1]


def test_every_verb_has_a_definition():
    assert sorted(DEFINITIONS) == sorted(get_args(Verb))


@each_plain_kind
def test_undoing_its_changes_brings_back_the_pawns(effect):
    before = position().state
    scene = carried_out(before, effect)
    assert scene.state != before or scene.changes or scene.rolls_again or scene.set_off
    past = Past(scene.state)
    for change in reversed(scene.changes):
        change.undo(past)
    assert past.spaces == [2, 7]


@each_kind
def test_it_has_its_words_in_every_language_and_a_drawing(effect):
    definition = effect.definition
    others_do_it = definition.affects == "either" or definition.is_the_movers
    moods = ("do", "may", "they") if others_do_it else ("do", "may")
    keys = {f"variant.effect.{mood}.{effect.sentence}" for mood in moods}
    keys |= {definition.ruling, definition.printed_ruling} - {None}
    for language in LANGUAGES:
        assert keys <= catalogue(language).keys()
    assert {effect.picture, definition.button_picture(effect)} <= drawing_files().keys()


@each_plain_kind
def test_a_hint_is_secret_just_where_the_effect_touches_a_card(effect):
    variant = house_with(
        land={"if": "alone", "may": True, "pick": "anyone", "effects": [to_builtins(effect)]}
    )
    variant["surprises"] = {"nothing": {}}
    rule = describe(Settings(variant=variant), "en").things["rules"]["rooms.den.land"]
    kinds = {to_builtins(change)["type"] for change in carried_out(position().state, effect).changes}
    touches_a_card = bool(kinds & {"shown", "discarded", "peeked", "traded"}) or effect.do == "accuse"
    assert rule.about_the_card == touches_a_card
