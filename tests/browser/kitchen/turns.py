"""Taking turns in the Kitchen, through the page."""

import time

from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS

OFFERED = ".kitchen-options [data-action]"
LOOK = f"""async () => {{
    await new Promise(requestAnimationFrame);
    return {{
        over: Boolean(document.querySelector("main.ending")),
        offered: [...document.querySelectorAll("{OFFERED}")].map((button) => button.dataset.action),
    }};
}}"""


def board_of(spaces):
    rooms = ["kitchen", "bathroom", "living_room", "roll_again", "hallway"]
    return ["front_hall", *(rooms[at % 5] for at in range(spaces - 1))]


def option(page, action):
    return page.locator(f"{OFFERED}[data-action='{action}']")


def pawn(page, seat):
    return page.locator(f".kitchen-pawn[data-seat='{seat}']")


def expect_eggs(page, seat, count):
    expect(page.locator(f".badge[data-seat='{seat}'] .kitchen-eggs")).to_have_attribute(
        "data-eggs", str(count)
    )


def expect_hand_over(page, name):
    """Nothing can be answered or looked at, and no card is left in the page for a screen reader to find."""
    expect(page.locator(".kitchen-ask h2")).to_have_text(f"Pass to {name}")
    assert page.locator(f"{OFFERED}, .kitchen-peek, .kitchen-card").count() == 0
    assert "You are" not in page.locator("body").text_content()


def take_device(page):
    """Get past a hand-over, by the quickest way."""
    page.locator(".kitchen-hold").press("Enter")


def peek(page):
    page.locator(".kitchen-peek").hover()
    page.mouse.down()
    return page.locator(".kitchen-peeked")


def ranks(within):
    """Of the cards that are face up."""
    return within.locator(".kitchen-card b:first-child")


def moves_on(page, gesture):
    """Make a gesture, and wait for the table's answer."""
    moment = page.locator(".kitchen").get_attribute("data-moment")
    gesture()
    expect(page.locator(f".kitchen[data-moment='{moment}']")).to_have_count(0)


def answer(page, *actions):
    for action in actions:
        expect(option(page, action)).to_be_visible()
        moves_on(page, option(page, action).click)


def play_out(party, pages, choose):
    """Call `choose(page, actions)` for each question until the end screen, and hurry the bots between."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while True:
        assert time.monotonic() < deadline, "the game has stalled"
        looks = [page.evaluate(LOOK) for page in pages]
        if all(look["over"] for look in looks):
            return
        for page, look in zip(pages, looks, strict=True):
            if look["offered"]:
                choose(page, look["offered"])
                deadline = time.monotonic() + PATIENCE_MS / 1000
                break
        else:
            party.server.skip()


def heard(page):
    """What a screen reader has been told lately."""
    return page.locator("#announcer")
