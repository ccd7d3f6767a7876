import pytest
from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS, control, press
from tests.browser.playtest.test_round_trip import open_files
from tests.lab.playtests.testers import HANDOUT_LINK


@pytest.mark.wide
def test_a_playtest_goes_out_and_comes_back_with_no_server(family):
    page = family.visit(f"playtest{HANDOUT_LINK}")
    expect(control(page, "workshop.play")).to_be_visible(timeout=3 * PATIENCE_MS)
    press(page, "workshop.play")
    press(page, "bot.bold")
    family.at_table(page)
    family.take_clock()
    family.finish(page)
    press(page, "table.end.questions")
    page.get_by_label("Which room was best?").fill("The kitchen")
    press(page, "playtest.done")
    press(page, "table.end.send")
    with page.expect_download() as download:
        press(page, "table.share.save_file")

    page.goto(f"{family.url}?lab")
    open_files(page, "workshop.open_file", {"back.json": download.value.path().read_bytes()})
    expect(page.locator(".results q")).to_have_text("The kitchen", timeout=3 * PATIENCE_MS)
