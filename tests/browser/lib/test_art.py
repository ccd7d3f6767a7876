import pytest
from playwright.sync_api import expect

from cluck.assets import drawing_files

BLANK_DRAWINGS = """(drawings) => Object.keys(drawings).filter((name) => {
    document.body.innerHTML = drawings[name];
    return document.querySelector("svg").getBBox().width === 0;
})"""


def test_the_browser_reads_every_drawing_whole(party):
    """The other tests leave the shapes out. One that cannot be read is a console error."""
    drawings = {name: file.read_text(encoding="utf-8") for name, file in drawing_files().items()}
    page = party.open()
    expect(page.locator("main.home")).to_be_visible()
    assert page.evaluate(BLANK_DRAWINGS, drawings) == []


@pytest.mark.parametrize(
    ("game", "bot", "changes"),
    [
        ("kitchen", "bold", {"rooms": {"bathroom": {"picture": "cards/fox"}}}),
        ("chicken", "easy", {"cards": {"hen": {"picture": "rooms/kitchen"}}}),
    ],
)
def test_a_variant_borrows_a_drawing_of_the_other_game(party, game, bot, changes):
    """A game's drawings come with that game. One that has not been loaded is a console error."""
    host = party.host(game, settings={"variant": {"game": game, **changes}})
    expect(host.locator(".differences .art .figure")).to_be_attached()
    party.add_bot(host, bot)
    party.start(host)
