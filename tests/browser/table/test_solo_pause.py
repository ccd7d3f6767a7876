import pytest
from playwright.sync_api import expect

from tests.browser.chicken.rounds import at_stage, deal, heard, running
from tests.browser.party import LOOK, control, press
from tests.matrices import wide


def alone(party, game):
    """A game for one person, with a clock running."""
    if game == "trainer":
        page = party.lesson(game)
    else:
        page = party.host(game, settings={"turn_seconds": 30, "first": 0} if game == "kitchen" else None)
        party.add_bot(page, "bold" if game == "kitchen" else "easy")
        party.start(page)
    if game != "kitchen":
        press(page, "chicken.do.start")
        at_stage("asking" if game == "trainer" else "countdown", page)
    return page


@pytest.mark.parametrize(
    ("game", "dialog"),
    [("chicken", "table.rules"), ("trainer", "table.menu"), *wide(("kitchen", "table.rules"))],
)
def test_a_game_with_nobody_else_in_it_waits_behind_a_dialog(party, game, dialog):
    page = alone(party, game)
    press(page, dialog)
    heard(party, page, lambda _: party.table.saved.paused)
    moves = len(running(party).match.inputs)
    party.server.advance(120_000)
    assert len(running(party).match.inputs) == moves
    party.close_dialogs(page)
    heard(party, page, lambda _: not party.table.saved.paused)
    expect(control(page, "table.pause")).to_be_visible()
    expect(page.locator(".paused")).to_have_count(0)


def test_a_game_with_nobody_else_in_it_waits_while_its_page_is_hidden(party):
    page = alone(party, "chicken")
    page.evaluate(LOOK, True)
    heard(party, page, lambda _: running(party).clocks_stopped)
    moves = len(running(party).match.inputs)
    party.server.advance(120_000)
    assert len(running(party).match.inputs) == moves
    page.evaluate(LOOK, False)
    expect(control(page, "chicken.do.start")).to_be_visible()


def test_a_dialog_holds_up_nobody_else_and_ends_no_pause_that_was_asked_for(party):
    ann = party.host("chicken")
    ben = party.join()
    party.start(ann, ben)
    deal(party, "egg", ann, ben)
    press(ann, "table.menu")
    # It would read "Carry on" had the menu paused the game.
    control(ann, "table.pause").and_(ann.locator("dialog *")).click()
    expect(ben.locator(".paused")).to_be_visible()
    press(ann, "table.menu")
    press(ann, "table.lock", "switch")
    party.close_dialogs(ann)
    press(ann, "table.menu")
    press(ann, "table.lock", "switch")
    expect(control(ann, "table.lock", "switch")).not_to_be_checked()
    assert party.table.saved.paused
