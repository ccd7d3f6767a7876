import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access
from tests.browser.party import Party, control, press
from tests.hosting.server.live import Live


@pytest.fixture
def party(browser, tmp_path, warm_worker):
    with Live(tmp_path / "data", password="open sesame") as server, Party(browser, server) as party:
        party.expected_errors = ["401"]
        yield party
    assert party.errors == []


def type_password(page, password):
    expect(page.get_by_label("Password", exact=True)).to_be_focused()
    page.keyboard.type(f"{password}\n")


def test_the_password_is_asked_for_once_and_what_was_asked_for_then_happens(party):
    addresses = []
    page = party.open(prepare=lambda page: page.on("request", lambda request: addresses.append(request.url)))
    control(page, "table.home.host").first.click()
    press(page, "table.close")
    expect(page.locator("#toast")).to_have_text("This Cluck needs its password for that.")

    control(page, "table.home.solo").first.click()
    press(page, "bot.easy")
    type_password(page, "open barley")
    expect(page.get_by_role("alert")).to_have_text("That isn’t the password.")
    check_access(page)
    type_password(page, "open sesame")
    expect(control(page, "table.pause")).to_be_visible()

    page.goto(party.url)
    control(page, "table.home.host").first.click()
    party.sit(page)
    party.code = page.url.rpartition("/")[2]
    party.join()
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    assert "sesame" not in str([addresses, kept, page.context.cookies()])


def test_someone_with_no_password_can_still_edit_a_board_in_peace(party):
    page = party.open("lab#board=1&rooms=kblrhkbl&eggs=7&redraw=1")
    press(page, "table.close")
    with page.expect_response("**/api/report"):
        press(page, "editor.tool.add")
    expect(page.locator(".workshop-strip")).to_contain_text("needs its password")
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".workshop-strip").click()
    press(page, "table.retry")
    with page.expect_request("**/api/report"):
        type_password(page, "open sesame")
    expect(page.locator("dialog")).to_have_count(1)
    expect(control(page, "table.retry")).to_have_count(0)


def test_a_browser_that_keeps_no_cookie_is_told_so(party):
    forgetful = "fetch = ((plain) => (path, how) => plain(path, { ...how, credentials: 'omit' }))(fetch)"
    page = party.open(prepare=lambda page: page.add_init_script(forgetful))
    control(page, "table.home.host").first.click()
    type_password(page, "open sesame")
    expect(page.locator("#toast")).to_contain_text("Allow cookies for Cluck.")
