"""A quick tunnel carries 200 requests at a time. This holds the totals in docs/play/server.md."""

from tests.browser.party import words

MOST_TO_JOIN, MOST_TO_CHANGE_GAME = 100, 35


def test_a_page_makes_few_requests_and_one_socket(party):
    host, requests, sockets = party.host("chicken"), [], []

    def count(page):
        page.on("request", lambda request: requests.append(request.url))
        page.on("websocket", lambda socket: sockets.append(socket.url))

    pupil = party.join("Bo", prepare=count)
    pupil.wait_for_load_state("networkidle")
    assert 0 < len(requests) <= MOST_TO_JOIN
    requests.clear()
    host.get_by_role("radio", name=words(host, "game.kitchen")).click()
    party.start(host, pupil)
    assert 0 < len(requests) <= MOST_TO_CHANGE_GAME
    assert len(sockets) == 1
