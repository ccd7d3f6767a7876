import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.chromium import HOST
from tests.browser.party import Party, control, press, words
from tests.hosting.server.tunnel.installed import StandIn, posix

pytestmark = posix


class AtTheServer(Party):
    """Pages on the server's own machine, until `address` is set to another."""

    address = None

    @property
    def url(self):
        return self.address or self.server.url


@pytest.fixture
def party(browser, server):
    with AtTheServer(browser, server) as party:
        yield party
    assert party.errors == []


@pytest.fixture
def cloudflared(party, tmp_path, monkeypatch):
    return StandIn(tmp_path / "programs", monkeypatch)


def test_one_press_gives_a_link_by_which_someone_far_away_plays(party, cloudflared):
    party.expected_errors = ["501", "502", "429", "WebSocket", "ERR_CONNECTION_REFUSED"]
    host = party.host("kitchen", "Ann")
    press(host, "table.far.invite")
    expect(host.get_by_role("alert")).to_contain_text("a free program called cloudflared")
    cloudflared.install().set("offline")
    press(host, "table.retry")
    expect(host.get_by_role("dialog")).to_contain_text("no such host")
    cloudflared.set("offline", False)
    press(host, "table.retry")
    link = host.get_by_label(words(host, "table.far.link")).input_value()
    check_access(host)
    check_fit(host)
    party.close_dialogs(host)
    expect(host.locator(".invitation .address")).to_have_text(f"127.0.0.1:{party.server.port}")
    expect(host.locator(".qr")).not_to_have_attribute("src", f"t/{party.code}/qr.svg?link=0")

    def meet_a_crowded_tunnel(page):
        page.route("**/web/router.js", lambda route: route.fulfill(status=429), times=1)
        page.add_init_script("Math.random = () => 0")

    party.address = cloudflared.reachable(link, HOST).removesuffix(f"t/{party.code}")
    granny = party.join("Granny", prepare=meet_a_crowded_tunnel)
    expect(host.locator(".seat-tile .name")).to_have_text(["Ann", "Granny"])
    for key in ("table.far.invite", "table.to_workshop", "table.home.print"):
        expect(control(granny, key)).to_have_count(0)
    granny.get_by_role("link", name="Cluck: Home").click()
    expect(granny.get_by_text(words(granny, "refusal.not_for_visitors"))).to_be_visible()
    press(granny, "table.home.back", "link", code=party.code)
    expect(granny.locator(".mine .name")).to_have_text("Granny")

    cloudflared.crash()
    expect(host.locator(".invitation")).to_contain_text(words(host, "table.far.lost"))
    party.start(host)
