"""Each party is reloaded, frozen and killed in one game of the Kitchen, on the real clock."""

from playwright.sync_api import expect

from tests.browser.checks import check_fit
from tests.browser.kitchen.turns import OFFERED, answer
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.browser.site.peers.evening import link_on
from tests.browser.site.visiting import WorkerHost, until

TELL_NO_STORIES = "from cluck.games.kitchen import pacing; pacing.LONGEST_STORY_MS = 0"


def waiting_for_ann(page):
    return page.get_by_text(words(page, "site.trouble.waiting_for", name="Ann")).first


def moment(page):
    return page.locator(".kitchen").get_attribute("data-moment")


def play_a_move(*pages):
    """By whoever is asked. All of them see it. The first page is the host's, whose Python may be new."""
    WorkerHost(pages[0], real_clock=True).run(TELL_NO_STORIES)
    mover = until(
        pages[0], lambda: next((page for page in pages if page.locator(OFFERED).count()), None), "a turn"
    )
    answer(mover, mover.locator(OFFERED).last.get_attribute("data-action"))
    until(mover, lambda: len({moment(page) for page in pages}) == 1, "everybody to see the move")


def expect_back(before, *pages):
    for page in pages:
        expect(page.locator(".kitchen")).to_have_attribute("data-moment", before)
        expect(page.locator(".bar .notice")).to_have_count(0)
    play_a_move(*pages)


def test_play_goes_on_with_nothing_lost_whoever_goes_away(evening):
    evening.expected_errors.append("WebSocket connection")
    ann = evening.host("kitchen", "Ann", real_clock=True)
    ben = evening.join("Ben")
    evening.start(ann, ben)
    play_a_move(ann, ben)

    before = moment(ben)
    ben.reload()
    expect_back(before, ann, ben)

    before = moment(ben)
    with evening.frozen(ben):
        evening.server.run(f"registry.tables[{evening.code!r}].sessions[2].connection.drop()")
        expect(ann.get_by_role("img", name=words(ann, "table.signal.away"))).to_be_visible()
    expect_back(before, ann, ben)

    before = moment(ben)
    evening.kill(ben)
    ben = evening.open(f"?t/{evening.code}", beside=ben)
    expect_back(before, ann, ben)

    the_game_outlives_the_signalling_server_and_a_sleep(evening, ann, ben)

    before = moment(ben)
    ann.reload()
    expect(waiting_for_ann(ben)).to_be_visible()
    expect_back(before, ann, ben)

    before = moment(ben)
    ann.close()
    expect(waiting_for_ann(ben)).to_be_visible()
    check_fit(ben, [SMALL_PHONE])
    ben.reload()
    expect(
        ben.get_by_role("heading", name=words(ben, "site.trouble.waiting_for", name="Ann"))
    ).to_be_visible()
    ann = evening.open(beside=ann)
    guests_wait = ann.get_by_text(words(ann, "site.guests_wait", code=evening.code))
    expect(guests_wait).to_be_in_viewport()
    press(ann, "table.home.back", "link", code=evening.code)
    expect_back(before, ann, ben)
    expect(guests_wait).to_have_count(0)

    before = moment(ben)
    evening.kill(ann)
    expect(waiting_for_ann(ben)).to_be_visible()
    ann = evening.open(evening.link, beside=ann)
    expect_back(before, ann, ben)

    before = moment(ben)
    second_tab = evening.open(evening.link, beside=ann)
    expect(control(ann, "table.play_here")).to_be_visible()
    expect_back(before, second_tab, ben)
    control(second_tab, "table.menu").click()
    control(second_tab, "table.invite").click()
    assert link_on(second_tab) == evening.link


def the_game_outlives_the_signalling_server_and_a_sleep(evening, ann, ben):
    evening.signalling.kill()
    ben.evaluate("dispatchEvent(new Event('online'))")
    play_a_move(ann, ben)

    before = moment(ben)
    evening.server.run(f"table_before = registry.tables[{evening.code!r}]")
    with evening.frozen(ann):
        expect(ben.locator(".bar .notice")).to_be_visible()
        expect(ben.locator(OFFERED)).to_have_count(0)
    expect_back(before, ann, ben)
    assert not evening.server.value("table_before.open"), "the clocks ran on"
    evening.signalling.start()


def test_a_host_is_not_told_of_guests_who_have_gone_or_who_came_on_another_day(evening):
    ask = """async ([guestsAt, hoursAgo]) => {
        const { remember } = await import(document.baseURI + "static/web/lib/storage.js");
        const invitations = await import(document.baseURI + "static/web/transport/peers/invitations.js");
        remember("last_table", "BCDFH");
        remember("person.BCDFH", "token");
        remember("visit.person.BCDFH", { at: Date.now() - hoursAgo * 3_600_000 });
        invitations.noteGuests(guestsAt);
        return invitations.tableWithGuests();
    }"""
    page = evening.open("join/")
    cases = (["BCDFH", 1], [None, 1], ["JKLMN", 1], ["BCDFH", 12])
    assert [page.evaluate(ask, case) for case in cases] == ["BCDFH", None, None, None]
