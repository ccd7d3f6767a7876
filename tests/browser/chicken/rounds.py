"""Rounds of Chicken Chicken through the page, on the table's own clock."""

from playwright.sync_api import expect

from tests.browser.party import control

PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
FIVE_EGGS = "egg egg egg egg egg"


def at_stage(stage, *pages):
    for page in pages:
        expect(page.locator(".ck")).to_have_attribute("data-stage", stage)


def running(party):
    return party.table.game


def go_on(party, stage, *pages):
    """Move the clock until the table is at this stage, and every page shows it."""
    while running(party).pacing.pace().stage != stage:
        assert party.server.skip(), f"the table waits for somebody, and never gets to {stage}"
    at_stage(stage, *pages)


def turn_to(party, number, *pages):
    """Move the clock until this card is on top, and every page has painted it."""
    while len(running(party).match.state.pile) < number:
        assert party.server.skip(), f"the table waits for somebody, and never turns card {number}"
    for page in pages:
        expect(page.locator(".ck-pile")).to_have_attribute("data-number", str(number))
        page.evaluate(PAINTED)


def meet(*pages):
    """Read about whatever cards are new. The round waits for that."""
    at_stage("ready", *pages)
    for page in pages:
        while page.locator("[data-action=meet]").count():
            page.locator("[data-action=meet]").click()


def start(farmer, *others):
    meet(farmer, *others)
    farmer.locator("[data-action=start]").click()


def deal(party, cards, farmer, *others, upto=None):
    """Start a round with these cards, and stop at the last or at card `upto`."""
    party.server.chance.script(*cards.split())
    start(farmer, *others)
    at_stage("countdown", farmer)
    turn_to(party, upto or len(cards.split()), farmer, *others)


def heard(party, page, holds):
    """Wait until what the page has sent makes this true of the table's pacing."""
    for _ in range(2000):
        if holds(running(party).pacing):
            return
        page.evaluate("new Promise(requestAnimationFrame)")
    raise AssertionError("the table never heard it")


def slaps_heard(party, page, count=1):
    heard(party, page, lambda pacing: len(pacing.race.slaps) == count)


def slap(party, page, *others, then="challenging"):
    page.locator(".ck-slap").click()
    slaps_heard(party, page)
    go_on(party, then, page, *others)


def choose(page, action):
    """Agree or challenge, once the button is armed, and see it taken."""
    control(page, f"chicken.do.{action}").click()
    expect(control(page, f"chicken.do.{action}")).to_have_count(0)


def headline(page):
    return page.locator(".ck-heading h2")


def pieces(page):
    return page.locator(".ck-score").evaluate_all("(eggs) => eggs.map((egg) => Number(egg.dataset.pieces))")
