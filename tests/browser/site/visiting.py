"""People on the built site. Its worker gets the clock and the chance that the tests give a server."""

import inspect
import json
import time

from playwright.sync_api import expect

from tests.browser import unseen
from tests.browser.kitchen.turns import answer
from tests.browser.party import PATIENCE_MS, Party, words
from tests.hosting.server import live

OFFERED = ".kitchen-options [data-action]"
GO = "(path) => import(document.baseURI + 'static/web/lib/navigation.js').then(({ go }) => go(path))"
TAKE_THE_CLOCK = f"""
import heapq
from dataclasses import dataclass, field
from itertools import count
from random import Random
from js import backend
from cluck.games.kitchen import pacing
from cluck.hosting import heartbeat
from cluck.hosting.browser import sleep_watch
from cluck.hosting.clock import Clock
{"".join(map(inspect.getsource, (live.Alarm, live.VirtualClock, live.Chance, unseen)))}
pacing.LONGEST_STORY_MS, heartbeat.SILENCE_MS, heartbeat.median = 0, 3_600_000, lambda round_trips: 20
sleep_watch.ASLEEP_MS = 3_600_000
registry, clock = backend.registry, VirtualClock()
clock.time, registry._rng = registry.services.clock.now(), Chance()
object.__setattr__(registry.services, "clock", clock)
for hosted in registry.tables.values():
    hosted.table._rng = registry._rng
    hosted._set_timer(hosted._wake_at)
"""


def until(page, find, what):
    deadline = time.monotonic() + 3 * PATIENCE_MS / 1000
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        page.wait_for_timeout(30)
    return found


class WorkerHost:
    """What `Party` uses of a server."""

    def __init__(self, page, *, real_clock=False):
        self._worker = until(page, lambda: page.workers, "the worker")[0]
        until(page, lambda: self._worker.evaluate("'backend' in self"), "Python")
        self.run("from js import backend; registry = backend.registry" if real_clock else TAKE_THE_CLOCK)

    def run(self, python):
        return self._worker.evaluate("(python) => pyodide.runPython(python)", python)

    def value(self, expression):
        return json.loads(self.run(f"import msgspec; msgspec.json.encode({expression}).decode()"))

    def inputs(self, code):
        return self.value(f"registry.tables[{code!r}].table.game.match.inputs")

    def skip(self):
        return self.run("clock.skip()")

    def advance(self, ms):
        self.run(f"clock.advance({ms})")


class Visitors(Party):
    """They have one browser between them, and `page` is the tab in use."""

    def __init__(self, browser, files):
        super().__init__(browser, None)
        self.files = files
        self.page = None
        self.addresses = []
        """All that the browser has asked for."""

    @property
    def url(self):
        return self.files.url

    def visit(self, path="", *, offline_copy=False, **device):
        """In a new tab. Making the `offline_copy` takes seconds, so it is blocked unless it is asked for."""
        first = self.page is None
        service_workers = "allow" if offline_copy else "block"
        self.page = super().open(path, beside=self.page, service_workers=service_workers, **device)
        if first:
            self.page.context.on("request", lambda request: self.addresses.append(request.url))
        return self.page

    def open(self, path="", **device):
        """A screen, without loading the page and its Python again."""
        self.page.evaluate(GO, path)
        return self.page

    def take_clock(self):
        self.server = WorkerHost(self.page)

    def play_a_turn(self):
        """In the Kitchen, up to the player's next question. Returns the game's inputs."""
        offered = self.page.locator(OFFERED)
        answer(self.page, offered.last.get_attribute("data-action"))
        self.until(offered)
        return self.server.inputs(self.code)

    def resume(self):
        """Wait for a stored game of the Kitchen to show in a new Python. Returns its inputs."""
        self.take_clock()
        expect(self.page.locator(OFFERED).first).to_be_visible()
        return self.server.inputs(self.code)

    def wait_until_kept(self):
        expect(self.page.get_by_text(words(self.page, "site.offline"))).to_be_visible(timeout=3 * PATIENCE_MS)

    def advance_unseen(self, code, ms):
        self.server.run(f"advance_unseen(registry.tables[{code!r}], clock, {ms})")

    def run_clock_until(self, condition):
        """For a moment that passes. `condition` is Python, about the `game` at the table."""
        self.server.run(f"game = registry.tables[{self.code!r}].table.game")
        while not self.server.value(f"bool({condition})"):
            assert self.server.skip(), f"the table waits for somebody, and never gets to {condition}"

    def _has_caught_up(self, page):
        """The site has no socket to listen in on, so `until` suits only what waits for a player."""
        page.evaluate("new Promise(requestAnimationFrame)")
        return True

    def _seat_stand_ins(self, host):
        self.call_stand_ins(host)

    def call_stand_ins(self, host):
        self.open_seat(host, 0)
        host.get_by_role("switch", name=words(host, "table.stand_in")).click()
        expect(host.locator(".portrait")).to_contain_text(words(host, "table.mark.stand_in"))
        self.close_dialogs(host)
        expect(host.get_by_role("button", name=words(host, "table.pause"))).to_be_visible()
