"""People at a table, each with a browser of their own, who use nothing but the page."""

import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from cluck.locales import text
from tests.browser.chromium import HOST
from tests.browser.fonts import WIDEST
from tests.browser.unseen import advance_unseen

SMALL_PHONE, PHONE, TABLET = (320, 568), (390, 844), (1024, 768)
LAPTOP, TV, TV_4K = (1366, 768), (1920, 1080), (3840, 2160)
TABLE_ADDRESS = re.compile(r"[/?]t/(\w+)")
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

REPORT_BREACHES = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`Breach of ${event.violatedDirective} by ${event.blockedURI}`))"""

UNHURRIED = """for (const press of ["pointerdown", "keydown"]) addEventListener(press, () =>
    window.hurried || document.dispatchEvent(new Event("pointercancel")), { capture: true })"""
"""A test's presses come faster than a double tap's. This has the page take each as aimed afresh."""

PATIENT = """{
    const plain = setTimeout;
    window.setTimeout = (call, ms) => (call.name === "retry" ? 0 : plain(call, ms));
}"""
"""The server's clock stands still, so no pings come. The page must not take that for a dead socket."""

NO_LINGERING = """{
    const plain = setTimeout;
    window.setTimeout = (call, ms) => plain(call, call.name === "endLastMove" ? Math.min(ms, 100) : ms);
}"""
"""A game's last move would stay on show for two real seconds. It still does on a page with `page.clock`."""

# Not a Playwright route: one that expires stops intercepting just as the page asks for its next files.
WISH = """(wish) => {
    const plain = fetch;
    window.fetch = (path, options) => {
        if (path !== "api/tables") return plain(path, options);
        window.fetch = plain;
        return plain(path, { ...options, body: JSON.stringify(wish) });
    };
}"""

BLOCK_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })'

LOOK = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


NOTE_THE_MOMENT = """window.WebSocket = class extends WebSocket {
    constructor(...address) {
        super(...address);
        this.addEventListener("message", ({ data }) => {
            window.heardMoment = JSON.parse(data).moment ?? window.heardMoment;
        });
    }
};"""
MOMENT_ON_SHOW = """async () => {
    const moment = window.heardMoment;
    await new Promise(requestAnimationFrame);
    return moment;
}"""

IN_FRONT = "xpath=//dialog[last()] | /html/body[not(.//dialog)]"
"""The top dialog, or else the whole page. The browser runs XPath itself, far faster than Playwright's CSS."""


def words(page, key, **values):
    """A text in the language that the page is in."""
    return text(page.language, key, **values)


def control(page, key, role="button", **values):
    """A button, link or the like by its text. An open dialog hides those behind it."""
    name = words(page, key, **values)
    starts_with_name = re.compile(f"^{re.escape(name).replace('/', '.')}( |$)")
    return page.locator(IN_FRONT).get_by_role(role, name=starts_with_name)


def press(page, key, role="button", **values):
    control(page, key, role, **values).click()


def code_of(page):
    """That of the table which the page is at."""
    return TABLE_ADDRESS.search(page.url)[1]


def resize(page, size):
    """The page measures its containers at the end of one frame, and is laid out anew in the next."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def double_tap(locator, gap_ms=180, drift=(0, 0)):
    """Tap this, run the block, and tap there again. However long that takes, the page sees `gap_ms`."""
    page, (x, y), began = locator.page, centre(locator), time.time()
    screen = page.context.new_cdp_session(page)

    def tap(ms, **point):
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + ms / 1000}
            screen.send("Input.dispatchTouchEvent", touch)

    tap(0, x=x, y=y)
    yield
    page.evaluate("window.hurried = true")
    tap(gap_ms, x=x + drift[0], y=y + drift[1])
    page.evaluate("new Promise(requestAnimationFrame).then(() => { window.hurried = false })")


class Party:
    def __init__(self, browser, server, font=WIDEST):
        self.browser = browser
        self.server = server
        self.font = font
        self.code = None
        """That of the table opened last."""
        self.errors = []
        self.expected_errors = []
        """Parts of the console errors that a test means to cause, such as "404"."""
        self._contexts = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for context in self._contexts:
            context.close()

    @property
    def url(self):
        return f"http://{HOST}:{self.server.port}/"

    @property
    def table(self):
        return self.server.table(self.code)

    def open(self, path="", *, size=PHONE, locale="en", beside=None, prepare=None, **options):
        """A new device, or a second tab `beside` a page. `prepare(page)` runs before it loads.

        Motion is reduced, unless `reduced_motion="no-preference"`. Other options are Playwright's.
        """
        if beside is None:
            viewport = {"width": size[0], "height": size[1]}
            options = {"viewport": viewport, "locale": locale, "reduced_motion": "reduce"} | options
            self._contexts.append(self.browser.new_context(**options))
        page = (beside.context if beside else self._contexts[-1]).new_page()
        page.language = locale[:2]
        page.set_default_timeout(PATIENCE_MS)
        scripts = [REPORT_BREACHES, UNHURRIED, PATIENT, NO_LINGERING, NOTE_THE_MOMENT, self.font]
        page.add_init_script(";\n".join(scripts))
        page.on("console", lambda message: message.type == "error" and self._note(message.text))
        page.on("pageerror", lambda error: self._note(error.stack or error.message))
        if prepare:
            prepare(page)
        page.goto(self.url + path)
        return page

    def host(self, game, name="", *, settings=None, **device):
        """Open a table from the home page, and sit at it. `settings` skips the lobby's form."""
        page = self.open(**device)
        if settings:
            page.evaluate(WISH, {"game": game, "settings": settings})
        self._from_panel(page, game, "table.home.host")
        self.at_table(page)
        return self.sit(page, name)

    def solo(self, game, bot, **device):
        page = self.open(**device)
        self._from_panel(page, game, "table.home.solo")
        press(page, f"bot.{bot}")
        return self.at_table(page)

    def lesson(self, game, **device):
        page = self.open(**device)
        if game == "trainer":
            press(page, "table.home.trainer")
        else:
            self._from_panel(page, game, "table.home.learn")
        return self.at_table(page)

    def arrive(self, **device):
        return self.open(f"t/{self.code}", **device)

    def join(self, name="", **device):
        return self.sit(self.arrive(**device), name)

    def watch(self, **device):
        page = self.arrive(**device)
        press(page, "table.watch")
        return page

    def screen(self, size=TV, **device):
        return self.open(f"t/{self.code}?screen", size=size, **device)

    def sit(self, page, name=""):
        page.get_by_label(words(page, "table.name")).fill(name)
        page.locator("form:has(.pawns) [type=submit]").click()
        expect(page.locator(".pawns")).to_have_count(0)
        return page

    def add_player(self, page, name=""):
        """One more seat on a shared device, from the lobby."""
        press(page, "table.add_player")
        self.sit(page, name)

    def add_bot(self, host, bot):
        seated = host.locator("main .seat-tile:not(.empty)")
        before = seated.count()
        press(host, "table.add_bot")
        press(host, f"bot.{bot}")
        expect(seated).to_have_count(before + 1)

    def open_variant(self, host, content, name="ours.toml"):
        with host.expect_file_chooser() as chooser:
            control(host, "table.variant.open").or_(control(host, "kitchen.setting.open")).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def start(self, host, *others):
        press(host, "table.start")
        for page in (host, *others):
            expect(page.locator(".game-area > div > *").first).to_be_attached()

    def open_seat(self, page, seat):
        """A seat's dialog, from the menu."""
        press(page, "table.menu")
        page.locator("dialog .seat-tiles li").nth(seat).get_by_role("button").click()

    def close_dialogs(self, page):
        while (count := page.locator("dialog").count()) > 0:
            page.keyboard.press("Escape")
            expect(page.locator("dialog")).to_have_count(count - 1)

    def call_stand_ins(self, host):
        """The host calls one for everyone, through the menu."""
        for seat, place in enumerate(self.table.saved.seats):
            if place.device is not None:
                self.open_seat(host, seat)
                press(host, "table.stand_in", "switch")
                expect(host.locator(".portrait")).to_contain_text(words(host, "table.mark.stand_in"))
                self.close_dialogs(host)
        expect(control(host, "table.pause")).to_be_visible()  # A dialog pauses a game for one.

    def finish(self, host):
        """Stand-ins take every seat, and the game runs to its end. The pages see only its last move."""
        expect(control(host, "table.pause")).to_be_visible()
        self._seat_stand_ins(host)
        self.advance_unseen(code_of(host), 3_600_000)
        expect(host.locator("main.ending")).to_be_visible()

    def advance_unseen(self, code, ms):
        hosted = self.server.call(self.server.registry.find, code)
        self.server.call(advance_unseen, hosted, self.server.clock, ms)

    def until(self, locator):
        """Move the table's clock from one wake-up to the next, until this shows.

        The clock waits for the page, or it would run past a moment that the page has yet to hear of.
        """
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            caught_up = self._has_caught_up(locator.page)
            if locator.first.is_visible():
                return
            assert time.monotonic() < deadline, f"{locator} never showed"
            if caught_up:
                self.server.skip()

    def _has_caught_up(self, page):
        on_show = page.evaluate(MOMENT_ON_SHOW)
        table = self.server.table(code_of(page))
        return self.server.call(lambda: table.saved.phase != "playing" or table.game.moment == on_show)

    def _seat_stand_ins(self, host):
        """On the server itself. Calling them through the page takes longer than most tests."""
        hosted = self.server.call(self.server.registry.find, code_of(host))
        for seat in hosted.table.saved.seats:
            if seat.device is not None:
                seat.stand_in = "called"
        self.server.call(hosted._call, hosted.table.wake)

    def _from_panel(self, page, game, key):
        box = page.get_by_role("region", name=words(page, f"game.{game}"))
        box.get_by_role("button", name=words(page, key)).click()

    def at_table(self, page):
        page.wait_for_url(TABLE_ADDRESS)
        self.code = code_of(page)
        return page

    def _note(self, error):
        if not any(part in error for part in self.expected_errors):
            self.errors.append(error)
