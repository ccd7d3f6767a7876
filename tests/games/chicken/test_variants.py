from cluck.games.chicken.counting import Transfer, beats
from cluck.games.chicken.settings import Settings
from tests.games.chicken.dealing import dealt
from tests.games.variants import example


def test_badger_night_counts_as_a_second_implementation_does():
    book = Settings(variant=example("badger-night")).rulebook
    told = beats(
        ["egg", "badger", "golden", "egg", "egg", "egg", "dog", "badger", "hen", "badger", "fox"], book
    )
    assert (len(book.deck), [beat.count for beat in told]) == (40, [1, 0, 3, 4, 5, 6, 6, 6, 5, 3, 4])
    assert (told[1].case, told[1].moved) == (1, (Transfer("egg", None, 1),))
    assert told[-1].counters == (("egg", 1), ("golden", 1))


def test_the_target_and_the_pieces_are_the_variants():
    match = dealt("egg egg egg", target=3, pieces=1)
    match.act(1, "slap")
    match.act(0, "challenge")
    assert (match.state.result.right, match.outcome.winners) == (True, (1,))


def test_any_card_can_ask_for_quacks_once_and_then_twice():
    cards = {"goose": {"ritual": "quack", "copies": 2}, "swan": {"ritual": "quack"}}
    piles = ("goose", "goose egg", "goose swan", "goose swan goose")
    assert [dealt(pile, cards=cards).state.quacks_due for pile in piles] == [1, 0, 2, 2]


def test_a_card_that_asks_for_the_count_is_carried_out_first():
    match = dealt(
        "egg owl", cards={"owl": {"ritual": "say_count", "cases": [{"moves": [{"to": "egg", "n": 2}]}]}}
    )
    assert "turn" not in match.legal(0)
    match.act(0, "slap")
    match.act(0, "say:3")
    match.act(1, "challenge")
    assert match.state.result.right


def test_a_printed_card_keeps_its_texts_until_what_it_does_is_changed():
    variant = {
        "cards": {"fox": {"copies": 3}, "duck": {"ritual": "none"}},
        "counters": {"ostrich_egg": {"worth": 3}},
    }
    book = Settings(variant=variant, house_rules=("loud_rooster",)).rulebook
    assert set(book.cards) - book.unchanged == {"duck", "ostrich_egg", "farmer"}
