"""Someone at a table, who finds each control by its role and its words."""

import json
from pathlib import Path

from cluck.locales import text
from tests.browser.party import WISH
from tests.other_browsers.drivers import wait_for

CONTROLS = Path(__file__).with_name("controls.js").read_text(encoding="utf-8")


class Player:
    def __init__(self, driver, server):
        self.driver = driver
        self.server = server
        self.code = None

    @property
    def table(self):
        return self.server.table(self.code)

    def open(self):
        self.driver.open(f"http://{self.driver.host}:{self.server.port}/")
        wait_for(lambda: self.sees("table.home.tagline"), "the home page")

    def host(self, game, bot, **settings):
        """Open a table from the home page, seat a bot, and stop in the lobby."""
        self.open()
        self.check_layout()
        self.driver.evaluate(f"({WISH})({json.dumps({'game': game, 'settings': settings})})")
        self.press("table.home.host", until=self._code, region=text("en", f"game.{game}"))
        self.code = self._code()
        self.press("table.sit", until=lambda: self.table.saved.seats)
        self.press("table.add_bot", until=lambda: self.sees(f"table.bot.{bot}"))
        self.check_layout()
        self.press(f"bot.{bot}", until=lambda: len(self.table.saved.seats) > 1)
        self.check_layout()

    def sees(self, key):
        return text("en", key) in self.driver.evaluate("document.body?.innerText ?? ''")

    def tap(self, *keys, region=None):
        """Tap the first of these that is on offer. Says whether there was one."""
        spot = self._call("aim", [text("en", key) for key in keys], region)
        if spot:
            self.driver.click(**spot)
        return bool(spot)

    def press(self, key, *, until, region=None):
        """Tap until it has worked: the page ignores a tap on a control that has only just appeared."""

        def attempt():
            if self.tap(key, region=region):
                return any(until() or self.next_frame() for _ in range(30))
            return until()

        wait_for(attempt, f"{key} to work")

    def control_over(self, picture):
        """The name of the control that a tap in the middle of this picture would press."""
        return self._call("controlOver", text("en", picture))

    def next_frame(self):
        self.driver.evaluate("new Promise((done) => requestAnimationFrame(() => done()))")

    def check_layout(self, main=None):
        """`main` is the key of the name of the picture that this screen is for."""
        faults = self._call("collapsed", main and text("en", main))
        assert not faults, faults

    def _code(self):
        return self.driver.evaluate("location.pathname").partition("/t/")[2]

    def _call(self, function, *arguments):
        return self.driver.evaluate(
            f"(() => {{ {CONTROLS}; return {function}(...{json.dumps(arguments)}) }})()"
        )
