"""A quick tunnel carries 200 requests at a time. This holds what docs/hosting.md says of a class of 35."""

from tests.browser.party import words

TUNNEL, CLASS, AT_ONCE = 200, 35, 10


class Traffic:
    """Counts a request from the moment that the page wants it, as HTTP/2 would send it."""

    def __init__(self):
        self.in_flight = self.peak = self.sockets = 0

    def attach(self, page):
        page.on("request", lambda _: self._count(1))
        page.on("requestfinished", lambda _: self._count(-1))
        page.on("requestfailed", lambda _: self._count(-1))
        page.on("websocket", lambda _: setattr(self, "sockets", self.sockets + 1))
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        slow = {"offline": False, "latency": 100, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", slow)

    def _count(self, change):
        self.in_flight += change
        self.peak = max(self.peak, self.in_flight)


def test_a_class_fits_through_a_quick_tunnel(party):
    host, traffic = party.host("chicken"), Traffic()
    pupil = party.join("Bo", prepare=traffic.attach)
    pupil.wait_for_load_state("networkidle")
    assert 0 < traffic.peak * AT_ONCE <= TUNNEL - CLASS
    traffic.peak = 0
    host.get_by_role("radio", name=words(host, "game.kitchen")).click()
    party.start(host, pupil)
    assert 0 < traffic.peak * AT_ONCE <= TUNNEL - CLASS
    assert traffic.sockets == 1
