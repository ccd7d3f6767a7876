"""Photographs a seeded evening and the workshop, for the README and the docs."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright
from yarl import URL

from tests.browser.chicken.rounds import deal, go_on, running
from tests.browser.chromium import launch
from tests.browser.party import Party, press
from tests.server.live import Live

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"
PHONE, TV = (360, 720), (1280, 720)
HOME_ADDRESS = "http://192.168.1.20:8558/"

SHELF = """<style>
    body { margin: 0; }
    div { display: inline-flex; gap: 16px; padding: 2px; }
    img { height: 440px; border: 7px solid #3b2417; border-radius: 24px; }
</style>"""


def photograph(page, shown):
    page.locator(shown).first.wait_for()
    page.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return page.screenshot(animations="disabled")


def frame(browser, name, *pictures):
    """Stand some screens side by side."""
    images = "".join(f'<img src="data:image/png;base64,{b64encode(png).decode()}">' for png in pictures)
    with browser.new_page(viewport={"width": 1600, "height": 500}) as page:
        page.set_content(f"{SHELF}<div>{images}</div>")
        page.locator("div").screenshot(path=FOLDER / f"{name}.png", omit_background=True)


def evening(party):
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
    party.until(host.locator("[data-action=challenge]"))
    press(host, "chicken.do.challenge")
    host.locator("[data-action=challenge]").wait_for(state="detached")
    go_on(party, "replay", host, guest)
    while running(party).pacing.pace().replay_at < 5:
        party.server.skip()
    guest.wait_for_timeout(500)
    replay = photograph(guest, ".ck")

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


def workshop(party):
    def with_figures():
        page.locator(".workshop-strip[data-state=done]").wait_for(timeout=600_000)
        return photograph(page, ".ed[aria-busy=false]")

    page = party.open("lab", size=PHONE, has_touch=True, is_mobile=True)
    starts = photograph(page, "text=Badger night")
    page.get_by_role("button", name="Badger night").click()
    page.locator("[data-thing='cards.badger']").click()
    card = with_figures()
    press(page, "workshop.to_starts")
    page.get_by_role("button", name="Funfair").click()
    house = with_figures()
    page.locator(".workshop-strip").click()
    return {"workshop": (starts, card, house, photograph(page, ".workshop-report h3"))}


def main():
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
