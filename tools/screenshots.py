"""Photographs a seeded evening and the workshop, for the README and the docs."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
from yarl import URL

from tests.browser.chicken.rounds import deal, go_on, running, slaps_heard
from tests.browser.chromium import launch
from tests.browser.party import Party, press
from tests.hosting.server.live import Live

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
PHONE, TALL_PHONE, TV = (360, 720), (390, 844), (1280, 720)
HEIGHTS = {"hero": 440, "joining": 440, "workshop": 644}
"""They make the pictures equally wide."""
HOME_ADDRESS = "http://192.168.1.20:8558/"

SHELF = """<style>
    body { margin: 0; }
    div { display: inline-flex; gap: 16px; padding: 2px; }
    img { border: 7px solid #3b2417; border-radius: 24px; }
</style>"""


def photograph(page: Page, shown: str) -> bytes:
    page.locator(shown).first.wait_for()
    page.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return page.screenshot(animations="disabled")


def frame(browser: Browser, name: str, *pictures: bytes) -> None:
    """Stand some screens side by side."""
    images = "".join(
        f'<img height={HEIGHTS[name]} src="data:image/png;base64,{b64encode(png).decode()}">'
        for png in pictures
    )
    with browser.new_page(viewport={"width": 1600, "height": 700}) as page:
        page.set_content(f"{SHELF}<div>{images}</div>")
        page.locator("div").screenshot(path=FOLDER / f"{name}.png", omit_background=True)


def evening(party: Party) -> dict[str, tuple[bytes, ...]]:
    phone = {"size": PHONE, "has_touch": True, "is_mobile": True}
    home = photograph(party.open(**phone), ".home")
    host = party.host("chicken", **phone)
    party.add_bot(host, "easy")
    guest = party.arrive(**phone)
    joining = photograph(guest, ".pawns")
    party.sit(guest)
    party.add_bot(host, "easy")
    tv = party.screen(size=TV)
    lobby = photograph(tv, ".game-setup .stack > *")

    party.start(host, guest)
    deal(party, "egg egg hen egg egg fox", host, guest)
    turning = photograph(host, ".ck-pile")
    guest.locator(".ck-slap").tap()
    slaps_heard(party, guest)
    go_on(party, "challenging", host)
    press(host, "chicken.do.challenge")
    host.locator("[data-action=challenge]").wait_for(state="detached")
    go_on(party, "replay", host, guest)
    while running(party).pacing.pace().replay_at < 5:
        party.server.skip()
    guest.wait_for_timeout(500)
    replay = photograph(guest, ".ck")

    while running(party).pacing.pace().stage == "replay":
        party.server.skip()
    host.locator("[data-action=replay_pause]").wait_for(state="detached")
    party.finish(host)
    press(host, "table.end.other", game="Chicken in the Kitchen")
    for page in (host, guest):
        page.locator(".kitchen").wait_for()
    party.call_stand_ins(host)
    while running(party).match.state.turns < 19:
        party.server.skip()
    tv.reload()
    house = photograph(tv, ".kitchen")
    return {"hero": (turning, replay, house), "joining": (home, joining, lobby)}


def workshop(party: Party) -> dict[str, tuple[bytes, ...]]:
    def tap(*labels: str, within: str = "body") -> None:
        for label in labels:
            page.locator(".ed[aria-busy=true]").wait_for(state="detached")
            page.locator(within).get_by_role("button", name=label).first.click()

    def with_figures() -> bytes:
        page.locator(".ed[aria-busy=false]").wait_for()
        page.locator(".workshop-strip[data-state=done]").wait_for(timeout=600_000)
        page.evaluate("scrollTo(0, 0)")
        return photograph(page, ".ed")

    page = party.open("lab", size=TALL_PHONE, has_touch=True, is_mobile=True)
    tap("Invent cards", "New card", "Badger", "Eat eggs", "More", "Unless", "If a dog is waiting")
    page.get_by_label("Name your variant").fill("Badger night")
    card = with_figures()
    tap("Egg", "Egg", "Egg", "Hen", "Egg", "Egg", "Badger", within="[aria-label^='Tap cards']")
    page.locator(".ck-tally", has_text="2").wait_for()
    page.evaluate("scrollTo(0, document.body.scrollHeight - innerHeight - 150)")
    pile = photograph(page, ".ed")
    tap("Variants", "Funfair")
    house = with_figures()
    tap("How it plays")
    return {"workshop": (card, pile, house, photograph(page, ".workshop-report"))}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as data,
        Live(Path(data), public_url=URL(HOME_ADDRESS)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Party(browser, server, font="") as party,
    ):
        for name, pictures in (evening(party) | workshop(party)).items():
            frame(browser, name, *pictures)
            print(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
