from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.outline import describe
from cluck.locales import text
from tests.games.chicken.test_ideas import idea
from tests.games.chicken.text.test_card_text import described
from tests.games.variants import generated


def lines(description, section_id, medium="screen"):
    (section,) = [section for section in description.sections_for(medium) if section.id == section_id]
    return [f"{item.name}: {item.text}" if item.name else item.text for item in section.items]


def test_every_card_is_told_among_the_cards_and_not_again_above_them():
    for seed in range(40):
        description = describe(Settings(variant=generated("chicken", seed)), "en")
        cards = [card for card in description.things["cards"].values() if card.in_play]
        above = " ".join(item.brief or item.text for item in description.differences)
        for card in cards:
            assert card.text not in above
            for medium in ("screen", "paper"):
                assert lines(description, "cards", medium).count(f"{card.name}: {card.text}") == 1


def test_a_rule_for_every_card_follows_the_cards():
    description = describe(Settings(variant=idea("three-in-a-row")), "en")
    assert lines(description, "cards")[-1] == (
        "After every card: If the yard has “Elf”, “Paper” and a free egg, take away one of each: "
        "count one less. Do it again if that is still so."
    )
    assert [item.brief for item in description.differences[:2]] == [
        "See “The cards”, below.",
        "A new card. There are 3 in the deck.",
    ]


def test_the_limit_on_repeats_is_told_where_it_can_be_met():
    description = described(
        'rules = [{ when = "turned", if = "egg", moves = [{ from = "egg" }], repeat = true }]'
    )
    assert lines(description, "cards")[-1].endswith(
        "Do it again if that is still so, up to ten times in all."
    )


def test_a_house_rule_is_told_once():
    description = described('bonus = ["duck", "worm"]\nhouse_rules = ["hungry_duck", "calm"]')
    on_paper = " ".join(item.text for section in description.sections_for("paper") for item in section.items)
    assert [on_paper.count(text("en", f"rules.house_rule.{rule}")) for rule in ("hungry_duck", "calm")] == [
        1,
        1,
    ]


def test_the_yard_is_explained_wherever_it_is_spoken_of():
    def explains_and_speaks(variant):
        description = describe(Settings(variant=variant), "en")
        later = [item.text for section in description.sections[1:] for item in section.items]
        return text("en", "variant.yard.meaning") in lines(description, "goal"), " yard" in " ".join(later)

    assert explains_and_speaks(idea("three-in-a-row")) == (True, True)
    assert explains_and_speaks(idea("costly-slap")) == (False, False)
    assert (False, True) not in {explains_and_speaks(generated("chicken", seed)) for seed in range(60)}


def test_a_new_kind_of_egg_is_not_one_for_a_hen():
    details = lines(describe(Settings(variant=idea("rotten-egg")), "en"), "details")
    assert "When a card looks for an egg, only a plain egg will do, not “Rotten egg”." in details


def test_the_scoring_is_told_as_it_now_is():
    assert lines(describe(Settings(variant=idea("costly-slap")), "en"), "score")[2:] == [
        "Challenged and wrong: Each challenger gets a piece and the slapper loses a piece.",
        "If you have no piece, you lose none.",
    ]


def test_points_for_any_moment_are_told_in_each_outcome_that_it_takes_in():
    description = described('scoring = [{ when = "right_slap", who = "slapper", points = 2 }]')
    assert lines(description, "score") == [
        "Right, and not challenged: The slapper gets two pieces.",
        "Wrong, but not challenged: Nobody gets a piece.",
        "Challenged and right: The slapper gets two pieces.",
        "Challenged and wrong: Nobody gets a piece.",
    ]


def test_a_rule_with_an_if_is_in_the_scoring_and_no_line_denies_it():
    description = described('scoring = [{ when = "slap", if = "hen", who = "slapper", points = 1 }]')
    assert lines(description, "score")[2:] == [
        "Challenged and wrong: That alone gives no piece.",
        "After a slap: If a hen is sitting, the slapper gets a piece.",
        "Add up the pieces from every rule that fits.",
    ]


def test_a_round_with_no_slap_is_said_to_give_no_points_only_while_that_is_so():
    def says_so(toml):
        texts = [item.text for section in described(toml).sections for item in section.items]
        return [words in " ".join(texts) for words in ("nobody scores", "with no points")]

    assert says_so("target = 4") == [True, True]
    assert says_so('rules = [{ when = "no_slap", who = "head_farmer", points = 1 }]') == [False, False]


def test_a_rule_for_the_start_of_a_round_is_its_first_step():
    description = described(
        'rules = [{ when = "round_starts", who = "everyone", with = "most_points", sits_out = true }]'
    )
    assert lines(description, "round")[0].endswith("may not slap in this round.")
    assert "may not slap" not in " ".join(lines(description, "cards"))


def test_a_name_is_neither_multiplied_nor_said_twice():
    cases = """[
        { if = { moon = { at_least = 2 } }, moves = [{ from = "moon", n = "all" }] },
        { if = "moon", moves = [{ from = "moon" }, { to = "egg" }] },
        { moves = [{ to = "moon" }] },
    ]"""
    told = described(f'counters.moon.name = "Moon"\ncards.x.cases = {cases}').things["cards"]["x"].text
    assert "If “Moon” is in the yard at least two times, " in told
    assert "if “Moon” is in the yard, take one away and add an egg: count one more." in told
