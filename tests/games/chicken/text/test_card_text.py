import tomllib

import pytest

from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.outline import describe
from tests.games.variants import example


@pytest.mark.parametrize("bonus", [("farmer",), ("farmer", "ostrich_egg")])
def test_the_lazy_farmers_card_tells_its_exception(bonus):
    farmer = describe(Settings(bonus=bonus, house_rules=("lazy_farmer",)), "en").things["cards"]["farmer"]
    assert farmer.text.count("Ostrich eggs are too heavy") == 1


def described(toml):
    return describe(Settings(variant=tomllib.loads(toml)), "en")


def test_a_renamed_hen_still_counts_one_less_and_speaks_of_worms_only_where_there_are_some():
    renamed = 'cards.hen.name = "Henrietta"'
    assert (
        described(renamed).things["cards"]["hen"].text == "Sit a hen on an egg, if you can: count one less."
    )
    assert "worm" in described(f'bonus = ["worm"]\n{renamed}').things["cards"]["hen"].text


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (
            'moves = [{ to = "egg", n = 2 }, { to = "ostrich_egg" }]',
            "Add two eggs and add an ostrich egg: count four more.",
        ),
        (
            'moves = [{ from = "egg", n = "all" }, { to = "egg" }]',
            "Take away all the free eggs: count one less for each; then add an egg: count one more.",
        ),
        (
            'if = { egg = { at_least = 3 }, hen = { exactly = 0 } }, moves = [{ from = "egg", n = 2 }]',
            "If the yard has at least three free eggs and no hen is sitting, "
            "take away two eggs: count two less.",
        ),
        ('if = { dog = { exactly = 0 } }, moves = [{ to = "egg" }]', "Add an egg: count one more."),
        (
            'who = "slapper", points = 1',
            "The slapper gets a piece when the round ends. The count stays the same.",
        ),
    ],
)
def test_a_card_says_what_it_does_to_the_count(case, text):
    assert described(f"cards.x.cases = [{{ {case} }}]").things["cards"]["x"].text == text


def test_a_new_card_is_told_once_on_a_screen_and_once_in_the_printed_rules():
    description = describe(Settings(variant=example("badger-night")), "en")

    def names(medium):
        return [item.name for section in description.sections_for(medium) for item in section.items]

    on_screen = [item.name for item in description.differences] + names("screen")
    assert (on_screen.count("Golden egg"), names("paper").count("Golden egg")) == (1, 1)


def test_the_scoring_is_told_as_it_now_is():
    description = described('rules = [{ when = "challenged_wrong", who = "slapper", points = -1 }]')
    (score,) = [section for section in description.sections if section.id == "score"]
    assert [item.text for item in score.items[2:]] == [
        "Each challenger gets a piece and the slapper loses a piece.",
        "If you have no piece, you lose none.",
    ]


def test_a_round_with_no_slap_is_said_to_give_no_points_only_while_that_is_so():
    def says_so(toml):
        texts = [item.text for section in described(toml).sections for item in section.items]
        return [words in " ".join(texts) for words in ("nobody scores", "with no points")]

    assert says_so("target = 4") == [True, True]
    assert says_so('rules = [{ when = "no_slap", who = "head_farmer", points = 1 }]') == [False, False]
