"""A game's drawings come with that game, but a variant of any game may name them."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("game", "bot", "changes"),
    [
        ("kitchen", "bold", {"rooms": {"bathroom": {"picture": "cards/fox"}}}),
        ("chicken", "easy", {"cards": {"hen": {"picture": "rooms/kitchen"}}}),
    ],
)
def test_a_variant_borrows_a_drawing_of_the_other_game(party, game, bot, changes):
    """A drawing that has not been loaded is a console error, which fails the test."""
    host = party.host(game, settings={"variant": {"game": game, **changes}})
    expect(host.locator(".differences .art .figure")).to_be_attached()
    party.add_bot(host, bot)
    party.start(host)
