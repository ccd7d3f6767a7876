"""Playing games for the home page to list, and reading its lists."""

from playwright.sync_api import expect

from tests.browser.party import words


def rows(page, section):
    return page.get_by_role("region", name=words(page, f"table.past.{section}")).get_by_role("listitem")


def expect_games(page, code, *numbers):
    expect(rows(page, "games")).to_have_count(len(numbers))
    addresses = [link.get_attribute("href") for link in rows(page, "games").get_by_role("link").all()]
    assert addresses == [f"t/{code}/games/{number}" for number in numbers]


def play_unseen(party, games):
    """The table's own bots play more games, with nobody looking. Gives the host's token."""
    page = party.open()
    opened = page.request.post(
        f"{party.server.url}api/tables", data={"game": "kitchen", "settings": {"eggs_to_win": 3}}
    ).json()
    party.code = opened["code"]
    page.evaluate(
        """async ({ code, token }) => {
            localStorage.setItem(`cluck.1.person.${code}`, JSON.stringify(token));
            const { connect } = await import("./static/web/transport/connection.js");
            const { transports } = await import("./static/web/transport/transport.js");
            const transport = transports.to(code);
            await new Promise((heard) => { window.table = connect(transport, code, "person", heard) });
            await table.send("sit");
            await table.send("add_bot", { bot: "bold" });
        }""",
        opened,
    )
    for _ in range(games):
        page.evaluate("table.send('start').then(() => table.send('stand_in', { seat: 0, on: true }))")
        party.advance_unseen(party.code, 3_600_000)
    page.close()
    return opened["token"]
