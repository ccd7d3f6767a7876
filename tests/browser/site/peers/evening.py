"""An evening on the static site, with a browser for each person. One of them has the table."""

import os
import signal
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.party import TV, Party, control, press, words
from tests.browser.site.visiting import Visitors, WorkerHost, until

ONLY_LOOPBACK = """if (window.RTCPeerConnection) {
    const { addIceCandidate } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.addIceCandidate = async function (found) {
        if (found.candidate.split(" ")[4] === "127.0.0.1") await addIceCandidate.call(this, found);
    };
}"""
ONLY_RELAYED = """{
    const Plain = RTCPeerConnection;
    window.connections = [];
    window.RTCPeerConnection = function (config) {
        connections.push(new Plain({ ...config, iceTransportPolicy: "relay" }));
        return connections[connections.length - 1];
    };
    window.RTCPeerConnection.prototype = Plain.prototype;
}"""
OWN_CANDIDATE_TYPES = """(async () => {
    const reports = [...(await connections[connections.length - 1].getStats()).values()];
    return reports.filter((each) => each.type === "local-candidate").map((each) => each.candidateType);
})()"""
NOTE_THE_WELCOME = """window.WebSocket = class extends WebSocket {
    constructor(...address) {
        super(...address);
        this.addEventListener("message", ({ data }) => {
            window.welcomed ||= JSON.parse(data).type === "OPEN";
        });
    }
}"""
ANSWER_MS = 6000
"""A guest gives a host so long to answer, once the signalling server has welcomed it."""
NOTE_THE_COPY = "addEventListener('copy', () => { window.copied = document.activeElement.value })"


def script(*sources):
    """A `prepare` for a new page."""
    return lambda page: page.add_init_script(";\n".join(sources))


def with_clock(*sources):
    """As `script`, for a page whose waits a test can skip, with `page.clock.fast_forward`."""

    def prepare(page):
        page.clock.install()
        script(NOTE_THE_WELCOME, *sources)(page)

    return prepare


def skip_the_wait_for_an_answer(page):
    """It was prepared `with_clock`, and is dialling an id that nobody has."""
    until(page, lambda: page.evaluate("window.welcomed"), "the signalling server's welcome")
    page.evaluate("window.welcomed = false")
    page.clock.fast_forward(ANSWER_MS)


def link_on(page):
    page.evaluate(NOTE_THE_COPY)
    expect(page.locator(".invitation img.qr").first).to_be_visible()
    press(page, "table.invite.copy")
    return page.evaluate("window.copied")


def seated(page):
    return page.locator("main .seat-tile:not(.empty)")


class Evening(Party):
    """`server` is the worker of the host's page."""

    advance_unseen = Visitors.advance_unseen
    run_clock_until = Visitors.run_clock_until
    _has_caught_up = Visitors._has_caught_up

    def __init__(self, browser, files, signalling, *, notes_requests=True):
        super().__init__(browser, None)
        self.files = files
        self.signalling = signalling
        self.link = None
        self._notes_requests = notes_requests

    @property
    def url(self):
        return self.files.url

    def open(self, path="", *, prepare=None, **device):
        """The page gets a list of all that it has `asked` for."""

        def prepare_all(page):
            page.asked = []
            if self._notes_requests:
                page.on("request", lambda request: page.asked.append(request.url))
                page.on("websocket", lambda socket: page.asked.append(socket.url))
            page.add_init_script(ONLY_LOOPBACK)
            if prepare:
                prepare(page)

        before = self._renderers()
        # Only a page that may use the microphone is offered the loopback address.
        options = {"permissions": ["microphone"], "service_workers": "block"} | device
        page = super().open(path.removeprefix(self.url), prepare=prepare_all, **options)
        page.processes = self._renderers() - before
        return page

    def host(self, game, name="", *, real_clock=False, **device):
        page = super().host(game, name, **device)
        self.link = link_on(page)
        self.server = WorkerHost(page, real_clock=real_clock)
        return page

    def arrive(self, **device):
        return self.open(self.link, **device)

    def knock(self, code, size=TV, **device):
        """As a TV does: by typing the address, and then the code."""
        page = self.open("join/", size=size, **device)
        page.get_by_role("textbox").fill(code.lower())
        press(page, "table.join")
        return page

    def let_in(self, host, knocker, how="site.door.let_in"):
        number = knocker.locator(".check-number").inner_text()
        expect(host.locator("dialog .check-number")).to_have_text(number)
        press(host, how)

    def saved(self, field):
        return self.server.value(f"registry.tables[{self.code!r}].table.saved.{field}")

    def call_stand_ins(self, host):
        for seat, place in enumerate(self.saved("seats")):
            if place.get("device"):
                self.open_seat(host, seat)
                press(host, "table.stand_in", "switch")
                expect(host.locator(".portrait")).to_contain_text(words(host, "table.mark.stand_in"))
                self.close_dialogs(host)
        expect(control(host, "table.pause")).to_be_visible()

    _seat_stand_ins = call_stand_ins

    @contextmanager
    def frozen(self, page):
        """As a phone stops a page: all of it, with its workers, and without a word."""
        _signal(page, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(page, signal.SIGCONT)

    def kill(self, page):
        with page.expect_event("crash"):
            _signal(page, signal.SIGKILL)

    def _renderers(self):
        """The ids of the processes in which this test's own browser runs its pages."""
        session = self.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return {process["id"] for process in processes if process["type"] == "renderer"}


def _signal(page, number):
    assert page.processes
    for process in page.processes:
        os.kill(process, number)
