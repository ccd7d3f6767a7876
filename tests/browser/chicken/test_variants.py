from playwright.sync_api import expect

from tests.browser.checks import check_access
from tests.browser.chicken.rounds import choose, deal, go_on, headline, pieces, slap, turn_to
from tests.browser.chicken.test_access import check_whole
from tests.browser.party import LAPTOP, control, press
from tests.games.variants import largest

OURS = """
game = "chicken"
title = "<i>Ours</i>"
bonus = ["dog"]
target = 4
pieces = 2
counters.golden = { name = "Gold", worth = 3 }

[cards]
worm.copies = 0
golden = { name = "Star", picture = "🌟", cases = [{ moves = [{ to = "golden" }] }] }
constructor = { name = "<b>x</b>", ritual = "quack", cases = [{ moves = [{ from = "egg", n = 2 }] }] }
"""


def test_a_variant_is_opened_seen_by_a_guest_played_through_a_reload_and_replayed(party):
    ann = party.host("chicken", "Ann")
    ben = party.join("Ben", size=LAPTOP)
    party.open_variant(ann, OURS.encode())
    expect(ben.locator(".game-setup")).to_contain_text("<i>Ours</i>")
    expect(ben.locator(".differences")).to_contain_text("<b>x</b>")
    expect(ben.locator(".game-setup")).not_to_contain_text("Five")

    press(ben, "table.rules")
    expect(ben.locator("dialog")).to_contain_text("<b>x</b>")
    party.close_dialogs(ben)

    ann.get_by_text("Bonus cards").click()
    dog, worm, farmer = (control(ann, f"card.{card}", "switch") for card in ("dog", "worm", "farmer"))
    expect(dog).to_be_checked()
    expect(dog).to_be_disabled()
    expect(worm).not_to_be_checked()
    expect(worm).to_be_disabled()
    farmer.click()
    expect(ben.locator(".differences")).to_contain_text("Farmer")

    party.start(ann, ben)
    for card in ("Farmer", "Dog", "<b>x</b>", "Star"):
        expect(ben.locator(".ck-new-cards h3")).to_have_text(f"New card: {card}!")
        press(ben, "chicken.got_it")
    deal(party, "egg constructor", ann, ben)
    expect(headline(ben)).to_have_text("<b>x</b>! Quack!")
    assert (
        ben.locator(".ck-pile .shown")
        .evaluate("(face) => face.decode().then(() => face.src)")
        .count("%26lt%3B")
        == 2
    )
    party.server.chance.script("dog", "fox", "golden", "egg")
    for page in (ann, ben):
        press(page, "chicken.do.quack")
    turn_to(party, 6, ann, ben)
    expect(headline(ben)).to_have_text("Slap at 4 eggs!")
    slap(party, ann, ben)
    expect(ben.locator(".ck-hand b")).to_have_text("4+")
    choose(ben, "challenge")
    go_on(party, "replay", ann, ben)
    press(ann, "chicken.do.replay_pause")
    for caption in (
        "One more egg.",
        "<b>x</b> takes away 1 egg.",  # It asks for two, but there was only one.
        "A dog waits for a fox.",
        "The dog chases the fox away.",
        "Star adds 1 × Gold.",
    ):
        press(ann, "chicken.do.replay_next")
        expect(ben.locator(".ck-heading p")).to_have_text(caption)
    ben.reload()
    expect(ben.locator(".ck-yard")).to_have_accessible_name("3 eggs and Gold × 1")
    expect(ben.locator(".ck-nest")).to_have_text("🌟1–3")
    press(ann, "chicken.do.replay_skip")
    expect(ben.locator(".ck-score").first).to_have_accessible_name("Egg pieces: 1 of 2")

    go_on(party, "ready", ann, ben)
    deal(party, "golden egg", ben, ann)
    slap(party, ann, ben)
    choose(ben, "pass")
    go_on(party, "over")
    expect(ben.locator("main.ending h1")).to_have_text("Ann wins!")
    assert pieces(ben) == [2, 0]
    press(ben, "table.end.replay", "link")
    for _ in range(3):
        press(ben, "table.replay.next")
    expect(ben.locator(".ck-card")).to_have_accessible_name("<b>x</b>")
    expect(ben.locator("main.replay b b, main.replay svg b")).to_have_count(0)
    expect(ben.get_by_role("heading", level=1)).to_have_text("<i>Ours</i>")
    ben.locator("a.logo").click()
    expect(ben.locator(".past li")).to_contain_text(["<i>Ours</i>"] * 2)


def test_the_largest_variant_fits_and_its_count_is_typed(party):
    variant = largest()
    feeder = f"{0:024}"
    ann = party.host("chicken", "Ann", settings={"variant": variant | {"pieces": 6}})
    party.add_bot(ann, "easy")
    party.start(ann)
    expect(ann.locator(".ck-new-cards")).to_be_visible()
    check_whole(ann, LAPTOP)
    deal(party, feeder, ann)
    slap(party, ann, then="saying")
    say = ann.locator(".ck-say")
    for key, shown in (
        ("4", "4"),
        ("2", "42"),
        ("erase", "4"),
        ("erase", "?"),
        ("1", "1"),
        ("0", "10"),
        ("0", "99+"),
    ):
        ann.locator(f"[data-action='pad:{key}']").click()
        expect(say).to_have_text(shown)
    check_whole(ann, LAPTOP)
    check_access(ann)
    say.click()
    go_on(party, "challenging", ann)
    go_on(party, "result", ann)
    expect(headline(ann)).to_have_text("You were right!")
    expect(ann.locator(".ck-tally b")).to_have_text("100")
    expect(ann.locator(".ck-nest")).to_have_count(20)
    check_whole(ann, LAPTOP)


PARTS = {
    "bonus": ["rooster"],
    "counters": {"rot": {"name": "Rot", "worth": -2, "raises_target": 1}},
    "cards": {"cow": {"name": "Cow", "say": "Moo!", "copies": 3, "cases": [{"moves": [{"to": "rot"}]}]}},
    "rules": [{"when": "slap", "who": "slapper", "sits_out": True, "dare": "<b>Hop</b>"}],
}


def test_a_word_a_moving_target_a_count_below_zero_and_a_round_out(party):
    ann = party.host("chicken", "Ann", settings={"variant": PARTS})
    ben = party.join("Ben")
    party.start(ann, ben)
    deal(party, "cow", ann, ben)
    expect(headline(ben)).to_have_text("Cow! Moo!")
    ben.get_by_role("button", name="Moo!").click()
    expect(ann.locator(".ck-bubbles .good")).to_have_count(1)
    party.server.chance.script("egg", "rooster")
    turn_to(party, 2, ann, ben)
    expect(headline(ben)).to_have_text("Slap at 6 eggs!")
    expect(ben.locator(".ck-heading p")).to_have_text("Forgot to call out: Ann")
    turn_to(party, 3, ann, ben)
    slap(party, ann, ben, then="saying")
    for key in "-1":
        ann.locator(f"[data-action='pad:{key}']").click()
    expect(ann.locator(".ck-say")).to_have_text("−1")
    ann.locator(".ck-say").click()
    choose(ben, "pass")
    go_on(party, "result", ann, ben)
    expect(headline(ann)).to_have_text("You were right!")
    expect(ben.locator(".ck-heading p")).to_contain_text("Ann: <b>Hop</b>")
    expect(ben.locator(".ck-heading p")).to_contain_text("The count was −1.")
    expect(ben.locator(".ck-tally")).to_have_text("−1/6")

    go_on(party, "ready", ann, ben)
    deal(party, "egg", ben, ann)
    expect(ann.locator(".ck-heading p")).to_have_text("No slapping this round: Ann")
    expect(ann.locator(".ck-slap")).to_be_disabled()
