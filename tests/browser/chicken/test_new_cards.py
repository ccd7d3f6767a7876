"""Nobody is taught against a clock."""

from playwright.sync_api import expect

from cluck.games.chicken.pacing.readers import READING_MS
from tests.browser.chicken.rounds import deal, go_on, heard, slap, turn_to
from tests.browser.party import control, press
from tests.games.variants import EXAMPLES


def introduced(page):
    return page.locator(".ck-new-cards h3")


def read(page, *cards):
    for card in cards:
        expect(introduced(page)).to_have_text(f"New card: {card}!")
        press(page, "chicken.got_it")
    expect(introduced(page)).to_have_count(0)


def test_the_table_sees_who_is_reading_and_a_reader_who_walked_away_gets_another_chance(party):
    ann = party.host("chicken", "Ann", settings={"bonus": ["dog"]})
    ben = party.join("Ben")
    party.start(ann, ben)
    read(ann, "Dog")
    expect(ann.locator(".ck-heading p")).to_have_text("Ben is reading about the new cards.")
    expect(ann.get_by_role("img", name="Reading")).to_have_count(1)
    expect(control(ann, "chicken.do.start")).to_be_disabled()

    party.server.advance(READING_MS)
    expect(introduced(ben)).to_have_count(0)
    expect(control(ann, "chicken.do.start")).to_be_focused()
    deal(party, "dog", ann, ben)
    expect(ben.locator(".ck-heading")).not_to_contain_text("fox")
    slap(party, ben, ann)
    heard(party, ben, lambda pacing: pacing.readers.seats)
    go_on(party, "ready", ann, ben)
    expect(ann.locator(".ck-heading p")).to_have_text("Ben is reading about the new cards.")
    read(ben, "Dog")
    expect(control(ben, "chicken.do.start")).to_be_enabled()


def test_someone_who_arrives_in_mid_round_is_introduced_before_the_next(party):
    ann = party.host("chicken", "Ann", settings={"bonus": ["dog"]})
    ben = party.join("Ben")
    party.start(ann, ben)
    deal(party, "egg dog", ann, ben, upto=1)
    ann.evaluate("localStorage.removeItem('cluck.1.met_dog')")
    ann.reload()
    heard(party, ann, lambda pacing: pacing.readers.seats)
    turn_to(party, 2, ann, ben)
    expect(ann.locator(".ck")).not_to_contain_text("New card")
    slap(party, ben, ann)
    go_on(party, "ready", ann, ben)
    expect(control(ben, "chicken.do.start")).to_be_disabled()
    read(ann, "Dog")
    expect(control(ben, "chicken.do.start")).to_be_enabled()


def test_a_house_rule_makes_a_card_new_again(party):
    rules = ["hungry_duck", "loud_rooster", "lazy_farmer"]
    settings = {"bonus": ["farmer", "dog", "duck", "rooster", "worm", "ostrich_egg"], "house_rules": rules}
    met = "for (const id of ['farmer', 'dog', 'duck', 'rooster']) localStorage[`cluck.1.met_${id}`] = true"
    ann = party.host("chicken", "Ann", settings=settings, prepare=lambda page: page.add_init_script(met))
    party.add_bot(ann, "easy")
    party.start(ann)
    for rule in ("runs after the worm", "too big", "too heavy", "gobbles up a worm", "crowing"):
        expect(ann.locator(".ck-new-cards p")).to_contain_text(rule)
        press(ann, "chicken.got_it")
    expect(control(ann, "chicken.do.start")).to_be_enabled()
    ann.reload()
    expect(control(ann, "chicken.do.start")).to_be_enabled()


def test_a_card_comes_after_the_one_that_brings_what_it_speaks_of(party):
    ann = party.host("chicken", "Ann")
    party.open_variant(ann, EXAMPLES["hatching-day"].read_bytes())
    expect(ann.locator(".variant")).to_contain_text("Hatching day")
    party.add_bot(ann, "easy")
    party.start(ann)
    read(ann, "Sunshine", "Cat")
