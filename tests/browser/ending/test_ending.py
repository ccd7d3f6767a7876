import json

from playwright.sync_api import expect

from cluck.engine.pawns import PAWNS
from tests.browser.party import control, press


def open_record(page, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, "table.replay.pick")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})


def test_an_evening_of_both_games_is_tallied_and_nobody_misses_the_rematch(party):
    host = party.host("kitchen", settings={"eggs_to_win": 3})
    guest = party.join()
    party.add_bot(host, "wary")
    party.start(host)
    party.finish(host)
    row = party.table.saved
    (winner,) = row.ending.outcome.winners
    for seat, page in enumerate((host, guest)):
        title = "You win!" if seat == winner else f"{row.seats[winner].pawn.title()} wins!"
        expect(page.get_by_role("heading", name=title)).to_be_focused()
    expect(host.locator(".facts li")).to_have_count(len(row.ending.facts))

    host.set_viewport_size({"width": 390, "height": 664})  # A phone, less its browser's bars.
    expect(control(host, "table.end.replay", "link")).to_be_in_viewport(ratio=1)
    press(guest, "table.end.replay", "link")
    expect(guest.get_by_role("slider")).to_be_visible()
    guest.reload()
    # The same link in another tab leaves the seat where it is.
    for page in (guest, party.open(guest.url.removeprefix(party.url), beside=guest)):
        expect(page.get_by_role("slider")).to_be_visible()
    press(host, "table.end.other", game="Chicken Chicken")
    expect(guest.get_by_role("heading", level=1)).to_have_text("Chicken Chicken")
    party.finish(host)

    wins = {seat.pawn.title(): str(seat.wins) for seat in party.table.saved.seats}
    assert sum(map(int, wins.values())) >= 2
    for line in host.locator(".standings tbody tr").all():
        expect(line.get_by_role("cell").last).to_have_text(wins[line.get_by_role("rowheader").inner_text()])
    expect(host.get_by_role("heading", name="Quickest slap")).to_be_visible()
    press(host, "table.end.rematch")
    expect(guest.locator(".ck-pile")).to_be_visible()
    assert [seat.pawn for seat in party.table.saved.seats] == [*PAWNS[:2], PAWNS[-1]]


def test_a_game_is_downloaded_opened_again_and_refused_once_damaged(party):
    party.expected_errors = ["400", "409", "413"]
    player = party.solo("kitchen", "bold")
    expect(control(player, "table.pause")).to_be_visible()
    visitor = party.open(f"t/{party.code}/games/1")
    expect(visitor.get_by_text("Wait until this game has ended.")).to_be_visible()
    party.finish(player)
    with player.expect_download() as download:
        press(player, "table.download")
    saved = download.value.path().read_bytes()

    damaged = json.loads(saved)
    damaged["inputs"][5] = [0, "fly"]
    open_record(visitor, "damaged.json", json.dumps(damaged).encode())
    expect(visitor.get_by_text("This saved game goes wrong at move 6.")).to_be_visible()
    open_record(visitor, "endless.json", saved + b" " * 2**21)
    expect(visitor.get_by_text("the command “cluck replay” opens it")).to_be_visible()
    open_record(visitor, "holiday.jpg", b"\xff\xd8\xff")
    expect(visitor.get_by_text("This file isn’t a saved game, or it is damaged.")).to_be_visible()

    open_record(visitor, "game.json", saved)
    place = visitor.locator(".playback p")
    expect(place).to_contain_text("Step 1 of")
    visitor.keyboard.press("ArrowRight")
    press(visitor, "table.replay.next")
    expect(place).to_contain_text("Step 3 of")
    visitor.get_by_role("slider").press("End")
    expect(place).to_have_text(player.get_by_role("heading", level=1).inner_text())
