import json

from playwright.sync_api import expect

from tests.browser.chicken.rounds import deal
from tests.browser.later_keys import restore
from tests.browser.party import BLOCK_STORAGE, LOOK, control, press


class Wifi:
    """Stands between a page and the server. It can drop all that passes, with no word to either."""

    def __init__(self):
        self.up = self.down = True
        self.sent = []
        self.connections = 0

    def attach(self, page):
        page.clock.install()
        page.route_web_socket("**/ws", self._carry)

    def commands(self, kind):
        return [message for message in self.sent if message["type"] == kind]

    def _carry(self, page_side):
        self.connections += 1
        self.page_side = page_side
        self.up = self.down = True
        server_side = page_side.connect_to_server()

        def send(message):
            self.sent.append(json.loads(message))
            if self.up:
                server_side.send(message)

        page_side.on_message(send)
        server_side.on_message(lambda message: self.down and page_side.send(message))


def my_seat(page):
    return page.locator(".mine .name").first


def test_a_seat_survives_a_reload_a_second_tab_and_a_restart(party):
    party.expected_errors = ["WebSocket connection", "ERR_CONNECTION_REFUSED"]
    first = party.solo("kitchen", "bold")
    expect(my_seat(first)).to_have_text("Pig")
    assert [seat.bot for seat in party.table.saved.seats] == [None, "bold", "bold"]
    first.reload()
    expect(my_seat(first)).to_have_text("Pig")

    second = party.open(beside=first)
    press(second, "table.home.back", "link", code=party.code)
    expect(my_seat(second)).to_have_text("Pig")
    expect(first.get_by_role("heading", name="You’re playing in another tab")).to_be_visible()
    press(first, "table.play_here")
    expect(my_seat(first)).to_have_text("Pig")

    party.server.stop()
    expect(first.locator(".notice")).to_have_text("Connection lost. Reconnecting…")
    party.server.start()
    expect(first.locator(".notice")).to_have_count(0)
    press(first, "table.pause")
    expect(first.get_by_role("heading", name="Paused")).to_be_visible()
    assert len(party.table.saved.seats) == 3


def test_a_socket_that_dies_in_silence_is_noticed_and_each_command_counts_once(party):
    wifi = Wifi()
    host = party.host("chicken", prepare=wifi.attach)
    seated = host.locator("main .seat-tile")

    wifi.up = wifi.down = False
    press(host, "table.add_bot")
    press(host, "bot.easy")
    host.clock.run_for(7000)
    expect(seated).to_have_count(2)
    lost, again = wifi.commands("add_bot")
    assert lost == again

    wifi.down = False
    press(host, "table.add_bot")
    press(host, "bot.hard")
    host.clock.run_for(7000)
    expect(seated).to_have_count(3)
    party.add_bot(host, "medium")
    assert [seat.bot for seat in party.table.saved.seats] == [None, "easy", "hard", "medium"]


def test_only_a_final_bye_stops_a_page_from_reconnecting(party):
    wifi = Wifi()
    host = party.host("chicken", prepare=wifi.attach)

    wifi.page_side.send(json.dumps({"type": "bye", "code": "of_a_later_release"}))
    expect(host.locator(".notice")).to_be_visible()
    host.clock.run_for(5000)
    expect(host.locator(".notice")).to_have_count(0)
    assert wifi.connections == 2

    wifi.page_side.send(json.dumps({"type": "bye", "code": "of_a_later_release", "final": True}))
    expect(control(host, "table.retry")).to_be_visible()
    host.clock.run_for(60_000)
    assert wifi.connections == 2


def test_a_phone_that_wakes_reconnects_at_once_and_never_sends_a_slap_again(party):
    wifi = Wifi()
    host = party.host("chicken", prepare=wifi.attach)
    party.add_bot(host, "easy")
    party.start(host)
    deal(party, "egg", host)
    # With its timers stopped, only waking up can make the page try again.
    host.clock.pause_at(host.evaluate("Date.now()") / 1000 + 3)
    wifi.up = wifi.down = False
    host.clock.run_for(1500)
    host.keyboard.press("Space")
    connections = wifi.connections
    host.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    press(host, "table.menu")
    expect(host.locator("dialog")).to_be_visible()
    party.close_dialogs(host)
    expect(host.locator("[data-action=start]")).to_be_visible()
    assert wifi.connections == connections + 1
    assert [act["action"] for act in wifi.commands("act")] == ["start", "slap"]


def test_a_hidden_tab_calls_its_player_and_reconnects_unless_another_tab_has_the_seat(party):
    wifi = Wifi()
    host = party.host("kitchen", prepare=wifi.attach)
    party.join()
    party.start(host)
    expect(host).to_have_title("Chicken in the Kitchen · Cluck")
    host.evaluate(LOOK, True)
    expect(host).to_have_title("Your turn! · Chicken in the Kitchen · Cluck")
    wifi.page_side.close()
    host.clock.run_for(1000)
    expect(host).to_have_title("Your turn! · Chicken in the Kitchen · Cluck")
    assert wifi.connections == 2

    wifi.up = wifi.down = False
    second = party.arrive(beside=host)
    expect(my_seat(second)).to_have_text("Pig")
    wifi.page_side.close()
    host.clock.run_for(3000)
    expect(host).to_have_title("Chicken in the Kitchen · Cluck")
    assert wifi.connections == 2
    host.evaluate(LOOK, False)
    expect(second.get_by_role("heading", name="You’re playing in another tab")).to_be_visible()


def test_a_hidden_tab_calls_the_head_farmer_alone(party):
    host = party.host("chicken")
    guest = party.join()
    for page in host, guest:
        page.evaluate(LOOK, True)
    party.start(host, guest)
    expect(host).to_have_title("Your turn! · Chicken Chicken · Cluck")
    expect(guest).to_have_title("Chicken Chicken · Cluck")


def test_out_of_reach_a_form_gives_up_and_leave_still_leaves(party):
    party.expected_errors = ["WebSocket connection", "ERR_CONNECTION_REFUSED"]
    wifi = Wifi()
    host = party.host("chicken", prepare=wifi.attach)
    press(host, "table.menu")
    expect(control(host, "table.leave")).to_be_visible()
    press(host, "table.add_player")
    expect(host.locator(".pawns")).to_be_visible()
    wifi.up = wifi.down = False
    party.server.stop()
    press(host, "table.sit")
    host.clock.fast_forward(20_000)
    expect(host.get_by_role("alert")).to_have_text("Can’t reach Cluck. Check the connection.")
    host.keyboard.press("Escape")
    press(host, "table.leave")
    press(host, "table.leave")
    expect(host.locator(".home")).to_be_visible()
    party.server.start()


def test_with_storage_blocked_a_host_still_hosts(party):
    host = party.host("chicken", prepare=lambda page: page.add_init_script(BLOCK_STORAGE))
    party.add_bot(host, "easy")
    expect(control(host, "table.start")).to_be_enabled()


def test_the_screen_is_kept_awake_only_at_a_table(party):
    lend = """window.locks = 0;
        navigator.wakeLock = { request: async () => (locks++, { release: () => locks-- }) }"""
    host = party.host("chicken", prepare=lambda page: page.add_init_script(lend))
    assert host.evaluate("locks") == 1
    press(host, "table.menu")
    press(host, "table.leave")
    press(host, "table.leave")
    expect(host.get_by_label("Table code", exact=True)).to_be_visible()
    assert host.evaluate("locks") == 0


def test_a_watcher_is_still_watching_after_a_reload(party):
    party.host("kitchen")
    watcher = party.watch()
    watcher.reload()
    expect(watcher.locator("main.lobby")).to_be_visible()
    restore(watcher, "watching", code=party.code)
    watcher.reload()
    expect(watcher.locator("main.lobby")).to_be_visible()


def test_home_keeps_a_game_that_leave_would_end(party):
    page = party.solo("kitchen", "bold")
    expect(my_seat(page)).to_have_text("Pig")
    press(page, "table.menu")
    press(page, "table.leave")
    expect(page.get_by_role("dialog").last).to_contain_text("You can’t come back to this game.")
    press(page, "table.cancel")
    press(page, "table.home", "link")
    press(page, "table.home.back", "link", code=party.code)
    expect(my_seat(page)).to_have_text("Pig")


def test_a_second_tap_on_start_is_not_sent_while_the_first_is_on_its_way(party):
    wifi = Wifi()
    host = party.host("kitchen", prepare=wifi.attach)
    party.add_bot(host, "bold")
    control(host, "table.start").evaluate("(button) => { button.click(); button.click(); }")
    expect(my_seat(host)).to_have_text("Pig")
    assert len(wifi.commands("start")) == 1
