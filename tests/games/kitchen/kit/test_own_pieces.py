"""What a variant adds to the box."""

from collections import Counter
from io import BytesIO
from zipfile import ZipFile

from cluck.engine.variant import Variant
from cluck.games.kitchen.kit.own_pieces import own_pieces
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.text.outline import describe
from cluck.printing.typesetter import make_file
from cluck.variants import load_variant
from tests.platforms import needs_typst
from tests.printing.paper import kit_of


def pieces(variant):
    settings = Settings(variant=Variant.of(variant))
    return own_pieces(describe(settings, "en"), settings.rulebook)


def test_new_secret_cards_come_with_the_whole_deck_so_that_their_backs_match():
    cards = pieces(load_variant("jokers"))["secret_cards"]
    assert Counter((card["name"], card["chicken"]) for card in cards) == {
        ("", True): 26,
        ("", False): 26,
        ("Joker", False): 2,
    }
    assert pieces(load_variant("face-cards"))["secret_cards"] == []


def test_each_surprise_has_its_rule_on_it():
    cards = {card.name: card.text for card in pieces(load_variant("surprises"))["surprises"]}
    assert (len(cards), cards["Nap"]) == (4, "Miss your next turn.")


def test_there_are_tokens_for_six_players_and_none_that_never_come_into_play():
    tokens = {"key": {"start": 1, "most": 2}, "unused": {}}
    assert [token.name for token in pieces({"tokens": tokens})["tokens"]] == ["key"] * 12


@needs_typst
def test_a_shop_gets_each_kind_of_new_card_once_with_its_own_back():
    variant = load_variant("jokers") | load_variant("surprises") | {"red_cards": 4, "black_cards": 4}
    orders = ZipFile(BytesIO(make_file(kit_of("kitchen", variant=variant, purpose="shop"))))
    readme = orders.read("README.txt").decode()
    assert "2 × card-secret-joker.png / back.png" in readme
    assert "× card-surprise-nap.png / back-surprise.png" in readme
    assert "back-surprise.png" in orders.namelist()
