from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.party import code_of, control, press


def test_a_table_fills_while_a_child_types_and_one_tap_seats_them_at_the_next(party):
    host = party.host("kitchen", settings={"eggs_to_win": 3})
    child = party.arrive()
    child.get_by_label("Name, if you like").fill("Gus")
    for _ in range(5):
        party.add_bot(host, "bold")
    expect(child.get_by_role("heading", name="This table is full")).to_be_visible()
    child.get_by_role("radio", name="Pig").check()
    check_access(child)
    check_fit(child)
    press(child, "table.sit_next_table")
    expect(child.locator(".mine .name")).to_have_text("Gus")
    next_table = code_of(child)
    assert party.server.table(next_table).saved.settings["kitchen"]["eggs_to_win"] == 3

    # The same link again leads back to the seat.
    child.goto(f"{party.url}t/{party.code}")
    expect(control(child, "table.home.back", "link", code=next_table)).to_be_visible()
    press(child, "table.home.back", "link", code=next_table)
    expect(child.locator(".mine .name")).to_have_text("Gus")

    party.start(host)
    watcher = party.watch()
    press(watcher, "table.take_seat")
    press(watcher, "table.sit_next_table")
    expect(child.locator(".seat-tile .name")).to_have_text(["Gus", "Cow"])
