from playwright.sync_api import expect

from cluck.engine.variant.link import read_link, write_link
from tests.browser.party import control, press, words

BOARD = "#board=1&rooms=kblrhkbl&eggs=7&redraw=1"
INVITATION = "#invite=1&key=0123456789abcdef0123456789abcdef"
TYPED = {
    "bcdfh": "t/BCDFH",
    " B C-D F H.": "t/BCDFH",
    "ｂｃｄＦＨ。": "t/BCDFH",
    "http://192.168.1.5:8558/t/bcdfh.": "t/BCDFH",
    "Come and play (https://example.org/cluck/t/BCDFH/), now!": "t/BCDFH",
    "<https://lab.example.org/t/%EF%BC%A2CDFH%29>": "t/BCDFH",
    "example.org/t/BCDFH%E3": "t/BCDFH",
    "https://example.org/t/BCDFH?screen.": "t/BCDFH?screen",
    "https://example.org/t/BCDFH?from=chat&screen": "t/BCDFH?screen",
    "https://example.org/t/BCDFH?utm_source=screen": "t/BCDFH",
    "“https://example.org/t/BCDFH/games/12”": "t/BCDFH/games/12",
    "(https://example.org/t/bcdfh/games/12#key=a-B_9).": "t/BCDFH/games/12#key=a-B_9",
    f"(https://example.org/lab{BOARD}).": f"lab{BOARD}",
    f"https://example.org/lab/lab{BOARD}": f"lab{BOARD}",
    f"https://example.org/t/cluck/lab{BOARD}": f"lab{BOARD}",
    "https://example.org/t/cluck/t/BCDFH": "t/BCDFH",
    f"https://example.org/lab/{BOARD.replace('#', '%23')}": f"lab{BOARD}",
    f"https://example.org/?lab{BOARD.replace('#', '%2523').replace('&', '&amp;amp;')}": f"lab{BOARD}",
    f"https://example.org/lab{BOARD} is what I made": f"lab{BOARD}",
    "https://example.org/t/BCD\n> FH on 12/31, R&B after": "t/BCDFH",
    "http://lab:8558/replay!": "replay",
    f"(https://example.org/?t/bcdfh{INVITATION}).": f"t/BCDFH{INVITATION}",
    f"https://example.org/?t/BCDFH&fbclid=a-1{INVITATION}": f"t/BCDFH{INVITATION}",
    f"https://example.org/?t/BCDFH?screen{INVITATION.replace('#', '%23')}": f"t/BCDFH?screen{INVITATION}",
    f"https://example.org/?t/BCDFH{INVITATION[:30]}\n> {INVITATION[30:]}": f"t/BCDFH{INVITATION}",
    "?!": "",
}


def test_a_code_or_link_is_read_however_it_was_typed(party):
    read = """async (typed) => {
        const { readCode, readLink } = await import("./static/web/lib/links.js");
        return Object.fromEntries(typed.map((text) => [text, readLink(text) ?? readCode(text)]));
    }"""
    page = party.open()
    expect(control(page, "table.join")).to_be_visible()
    assert page.evaluate(read, list(TYPED)) == TYPED


def test_the_code_box_and_the_address_bar_both_find_the_table(party):
    page = party.host("chicken")
    address = page.url
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in party.code.lower())
    for typed in (f"{party.code}.", f"{party.code}/)", wide):
        page.goto(f"{party.url}t/{typed}")
        expect(control(page, "table.add_bot")).to_be_visible()
        expect(page).to_have_url(address)
    page.goto(party.url)
    page.get_by_label("Table code", exact=True).fill(wide)
    press(page, "table.join")
    expect(control(page, "table.add_bot")).to_be_visible()


def test_a_link_opens_wherever_a_mail_broke_its_line(party):
    variant = {"game": "kitchen", "title": "Our house", "eggs_to_win": 4}
    read = """async (mails) => {
        const { readLink } = await import("./static/web/lib/links.js");
        return mails.map(readLink);
    }"""

    def mails(address):
        link = f"https://example.org/{address}"
        broken = [link[:at] + gap + link[at:] for at in range(len(link)) for gap in (" ", "\r\n> ")]
        endings = ("", "\nLove, Gran", " I made it", " FUN!", " ENJOY", " THANKS", " OK")
        return [f"Look: {each}{ending}" for each in broken for ending in endings]

    page = party.open()
    expect(control(page, "table.join")).to_be_visible()
    for address in f"lab{BOARD}", f"t/BCDFH/games/12#key={'0123456789abcdef' * 2}":
        assert set(page.evaluate(read, mails(address))) == {address}
    for address in set(page.evaluate(read, mails(f"lab{write_link(variant)}"))):
        assert read_link(address.removeprefix("lab")) == variant


def test_a_mistaken_address_shows_what_was_meant_or_the_way_home(party):
    page = party.host("chicken")
    table = page.url
    for path in (party.code.lower(), f"T/{party.code}/games/"):
        page.goto(party.url + path)
        expect(control(page, "table.add_bot")).to_be_visible()
        expect(page).to_have_url(table)
    page.goto(f"{party.url}t/")
    expect(page.locator(".home")).to_be_visible()
    expect(page).to_have_url(party.url)
    page.goto(f"{party.url}lab/{BOARD.replace('#', '%23').replace('&', '&amp;')}")
    expect(page.get_by_role("group", name=words(page, "house_rule.eggs_to_win"))).to_contain_text("7")

    party.expected_errors.append("404")
    page.goto(f"{party.url}t/{party.code}/games/3/")
    expect(page).to_have_url(f"{table}/games/3")
    page.goto(f"{party.url}no/such/thing")
    expect(page.get_by_role("heading", level=1)).to_have_text("Page not found")
    press(page, "table.home", "link")
    expect(page.locator(".home")).to_be_visible()


def test_nothing_in_the_lobby_opens_the_table_a_second_time(party):
    page = party.host("chicken")
    expect(page.locator(".invitation .address")).to_contain_text(str(party.server.port))
    expect(page.locator(".lobby a[href]")).to_have_count(0)
