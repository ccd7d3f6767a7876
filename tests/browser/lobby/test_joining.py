from playwright.sync_api import expect

from tests.browser.party import control, press


def test_a_child_types_the_code_and_joins_with_one_tap(party):
    host = party.host("chicken")
    child = party.open()
    assert child.evaluate("isSecureContext") is False
    child.get_by_label("Table code").fill(f" {party.code[:2].lower()} {party.code[2:]}")
    press(child, "table.join")
    expect(child.get_by_role("radio", name="Pig")).to_be_disabled()
    press(child, "table.sit")

    expect(host.locator(".seat-tile .name")).to_have_text(["Pig", "Cow"])
    expect(host.locator("#announcer")).to_contain_text("Cow is here.")
    expect(child.get_by_text("Waiting for Pig…")).to_be_visible()
    expect(control(child, "table.start")).to_have_count(0)


def test_names_are_shown_as_they_were_typed_and_a_taken_one_is_refused(party):
    names = ["<img src=x>&amp;", "👩‍👩‍👧 小鸡", "دجاجة {name}"]
    host = party.host("kitchen", names[0])
    party.add_player(host, names[1])
    guest = party.arrive()
    guest.get_by_label("Name, if you like").fill(names[1])
    press(guest, "table.sit")
    expect(guest.get_by_role("alert")).to_have_text("Someone here already has that name.")
    party.sit(guest, names[2])

    expect(host.locator(".seat-tile .name")).to_have_text(names)
    expect(guest.get_by_text(f"Waiting for {names[0]}…")).to_be_visible()
    assert guest.locator("img:not(.qr)").count() == 0


def test_half_an_emoji_is_dropped_from_a_name(party):
    party.host("chicken")
    guest = party.arrive()
    guest.get_by_label("Name, if you like").evaluate("""(input) => {
        input.value = "🐔 Jo" + "🐣"[0];
        input.dispatchEvent(new Event("input"));
    }""")
    press(guest, "table.sit")
    expect(guest.locator(".mine .name")).to_have_text("🐔 Jo")


def test_a_latecomer_watches_and_plays_the_next_game(party):
    host = party.host("kitchen", settings={"eggs_to_win": 3})
    party.add_bot(host, "bold")
    party.start(host)
    late = party.arrive()
    expect(late.get_by_role("heading", name="A game is under way")).to_be_focused()
    press(late, "table.watch")
    expect(late.locator(".notice")).to_contain_text("You’re watching.")
    press(late, "table.take_seat")
    party.sit(late)
    expect(late.locator(".notice")).to_have_text("You’re in the next game.")

    press(host, "table.menu")
    press(host, "table.stop")
    press(host, "table.stop")
    party.start(host, late)
    expect(late.locator(".notice")).to_have_count(0)
    assert len(party.table.game.match.seats) == 3


def test_the_host_offers_another_address_when_phones_cannot_connect(party):
    def on_two_networks(page):
        links = [f"http://{address}:8558/t/BCDFH" for address in ("192.168.1.5", "10.0.0.7")]
        page.route("**/info", lambda route: route.fulfill(json={"links": links}))
        page.route("**/qr.svg?*", lambda route: route.fulfill(body="<svg/>", content_type="image/svg+xml"))

    host = party.host("chicken", prepare=on_two_networks)
    expect(host.locator(".address")).to_have_text("192.168.1.5:8558")
    press(host, "table.invite.trouble")
    expect(host.get_by_role("dialog")).to_contain_text("Windows 11 marks a new network as Public")
    host.get_by_role("radio", name="10.0.0.7:8558").check()
    party.close_dialogs(host)
    expect(host.locator(".qr")).to_have_attribute("src", f"t/{party.code}/qr.svg?link=1")

    press(host, "table.invite.copy")
    press(host, "table.add_player")
    host.get_by_label("Name, if you like").press("ControlOrMeta+v")
    expect(host.get_by_label("Name, if you like")).to_have_value("http://10.0.0.7:8558/t/BCDFH")


def test_a_tv_opens_the_table_and_the_first_phone_runs_it(party):
    heard = []
    tv = party.open(size=(1280, 720))
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    press(tv, "table.home.screen")
    expect(tv.get_by_text("Whoever joins first runs the table")).to_be_visible()
    party.code = "".join(tv.locator(".code b").all_inner_texts())
    phone = party.join()
    phone.get_by_role("radio", name="Chicken in the Kitchen").click()
    expect(tv.get_by_role("heading", level=1)).to_have_text("Chicken in the Kitchen")
    party.add_bot(phone, "wary")
    party.start(phone, tv)

    expect(tv.locator(".side-invitation .code")).to_have_text(party.code)
    tv.wait_for_function("() => document.querySelector('.side-invitation .qr').naturalWidth > 0")
    plays = [frame for frame in heard if '"type":"play"' in frame]
    assert plays
    assert all(frame.count('"card":') == frame.count('"card":null') for frame in plays)
    assert len(party.table.saved.seats) == 2


def test_a_laptop_turns_into_the_shared_screen_and_hands_the_table_on(party):
    laptop = party.host("chicken")
    phone = party.join()
    press(laptop, "table.menu")
    press(laptop, "table.be_screen")
    press(laptop, "table.be_screen")
    expect(laptop.locator(".tv .seat-tile .name")).to_have_text(["Cow"])
    expect(control(phone, "table.start")).to_be_visible()
