"""Calm mode and the pace stay as they were set, by whatever way they reach a table."""

from playwright.sync_api import expect

from tests.browser.later_keys import restore
from tests.browser.party import control, press, words
from tests.browser.workshop.test_page import NO_FIGURES


def chosen(party, page):
    """Whether the table is calm, and its pace."""
    expect(page.locator(".ck-settings")).to_be_visible()
    settings = party.server.table(page.url.rpartition("/")[2]).saved.settings["chicken"]
    return "calm" in settings["house_rules"], settings["pace_ms"]


def switch(page, key, on):
    toggle = control(page, key, "switch")
    expect(toggle).to_be_checked(checked=not on)
    # The table has the last word, so the switch is drawn again when it has answered.
    toggle.click()
    expect(page.locator(f"[data-meaning='{words(page, key)} {str(on).lower()}']")).to_be_attached()


def switch_calm_in_the_workshop(page, on):
    expect(page.locator(".ed[aria-busy=false]")).to_be_attached()
    if on:
        page.locator("summary", has_text=words(page, "rules.title.house_rules")).click()
    switch(page, "house_rule.calm", on)


def test_calm_mode_comes_along_to_choose_the_settings_first(party):
    page = party.open()
    control(page, "table.home.solo").first.click()
    press(page, "house_rule.calm", "switch")
    press(page, "table.home.set_up")
    party.sit(page)
    assert chosen(party, page) == (True, None)


def test_the_pace_comes_back_as_it_was_after_calm_mode_or_turning_by_hand(party):
    page = party.host("chicken", settings={"pace_ms": 5000})
    switch(page, "house_rule.calm", True)
    assert chosen(party, page) == (True, None)
    restore(page, "pace", code=party.code)
    page.reload()
    switch(page, "house_rule.calm", False)
    assert chosen(party, page) == (False, 5000)

    page.locator("summary", has_text=words(page, "chicken.settings.pace")).click()
    switch(page, "chicken.settings.by_hand", True)
    switch(page, "house_rule.calm", True)
    switch(page, "house_rule.calm", False)
    assert chosen(party, page) == (False, None)
    switch(page, "chicken.settings.by_hand", False)
    assert chosen(party, page) == (False, 5000)


def test_calm_mode_is_at_the_table_as_it_was_left_in_the_workshop(party):
    page = party.host("chicken", settings={"pace_ms": 5000}, prepare=NO_FIGURES)
    switch(page, "house_rule.calm", True)
    for on, pace_ms in (False, 5000), (True, None), (False, 5000):
        press(page, "table.to_workshop")
        switch_calm_in_the_workshop(page, on)
        page.reload()
        press(page, "workshop.play")
        assert chosen(party, page) == (on, pace_ms)


def test_a_calm_draft_opens_a_table_with_no_clock(party):
    page = party.host("chicken", settings={"house_rules": ["calm"], "pace_ms": 5000}, prepare=NO_FIGURES)
    press(page, "table.to_workshop")
    page.wait_for_url("**/lab#variant=*")
    link = page.url.removeprefix(party.url)
    press(page, "workshop.play")
    assert chosen(party, page) == (True, 5000), "a clock that was set for calm mode stays"

    other = party.open(link, prepare=NO_FIGURES)
    press(other, "workshop.play")
    press(other, "table.home.host")
    party.sit(other)
    assert chosen(party, other) == (True, None)


def test_a_calm_variant_stops_the_clock_until_it_is_removed(party):
    page = party.host("chicken", settings={"pace_ms": 5000})
    party.open_variant(page, b'game = "chicken"\nhouse_rules = ["calm"]')
    expect(page.locator(".variant")).to_be_visible()
    assert chosen(party, page)[1] is None
    press(page, "table.variant.remove")
    expect(page.locator("dialog")).to_be_visible()
    press(page, "table.variant.remove")
    expect(page.locator(".variant")).to_have_count(0)
    assert chosen(party, page) == (False, 5000)
