from playwright.sync_api import expect

from tests.browser.party import control, press

BOARD = "#board=1&rooms=kblrhkbl&eggs=7&redraw=1"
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
    "http://lab:8558/replay!": "replay",
    "?!": "",
}


def test_a_code_or_link_is_read_however_it_was_typed(party):
    read = """async (typed) => {
        const { readCode, readLink } = await import("./static/shell/links.js");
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
