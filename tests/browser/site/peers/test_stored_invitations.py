"""The first version of the link, and of what the host's and a guest's browsers keep of it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.home.past_games import rows
from tests.browser.party import press
from tests.browser.site.peers.evening import link_on, seated
from tests.browser.site.visiting import WorkerHost

FIXTURES = Path(__file__).parent / "fixtures"
STORED = json.loads((FIXTURES / "invitation-1.json").read_text(encoding="utf-8"))
LEFT_GUESTS = json.loads((FIXTURES / "guests-1.json").read_text(encoding="utf-8"))
RESTORE = """async ([items, copies]) => {
    Object.assign(localStorage, items);
    const cache = await caches.open("cluck.1.copies");
    for (const path in copies) await cache.put(path, new Response(JSON.stringify(copies[path])));
}"""
RECALL_GUESTS = """async (items) => {
    Object.assign(localStorage, items);
    Date.now = () => JSON.parse(items["cluck.1.visit.person.KXNHC"]).at + 60_000;
    const invitations = await import(document.baseURI + "static/web/transport/peers/invitations.js");
    return [invitations.tableWithGuests(), invitations.firstTableOf("BRKHT")];
}"""


def test_an_old_link_and_a_guests_past_game_still_open(evening):
    ben = evening.open("join/")
    ben.evaluate(RESTORE, [STORED["guest"], STORED["copies"]])
    ben.goto(evening.url)
    expect(rows(ben, "games")).to_contain_text("Ann and Ben")
    assert evening.signalling.ids == []

    ann = evening.open()
    ann.evaluate(RESTORE, [STORED["host"], {}])
    WorkerHost(ann).run(
        f"import cluck.hosting.registry as module; module.new_code = lambda: {STORED['code']!r}"
    )
    evening._from_panel(ann, "kitchen", "table.home.host")
    evening.sit(evening.at_table(ann), "Ann")
    assert link_on(ann) == evening.url + STORED["link"]

    rows(ben, "tables").get_by_role("link").click()
    press(ben, "table.sit")
    evening.sit(evening.open(STORED["link"]), "Cy")
    expect(seated(ann)).to_have_count(3)
    assert STORED["signalling_id"] in evening.signalling.ids


def test_a_host_still_knows_where_guests_wait_and_which_table_came_first(evening):
    assert evening.open("join/").evaluate(RECALL_GUESTS, LEFT_GUESTS) == ["KXNHC", "KXNHC"]
