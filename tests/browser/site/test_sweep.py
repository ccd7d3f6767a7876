import re

import pytest
from playwright.sync_api import expect

from cluck.engine.variant.link import write_link
from tests.browser.party import PATIENCE_MS, control, press


@pytest.mark.wide
def test_other_numbers_are_tried_with_no_server(family):
    page = family.visit("?lab" + write_link({"game": "kitchen", "eggs_to_win": 4}))
    control(page, "sweep.title").first.click(timeout=3 * PATIENCE_MS)
    first_row = page.locator(".sweep tbody tr").first
    expect(first_row).to_contain_text(re.compile(r"\d min"), timeout=4 * PATIENCE_MS)
    expect(first_row.locator(".verdict-bar")).to_have_count(4)
    press(page, "sweep.use", number=3)
    expect(control(page, "house_rule.eggs_to_win", "group")).to_contain_text("3")
