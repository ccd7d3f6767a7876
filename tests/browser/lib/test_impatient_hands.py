"""Children tap twice, and slap wherever their hand falls."""

from playwright.sync_api import expect

from tests.browser.chicken.rounds import deal, slaps_heard, turn_to
from tests.browser.party import centre, control, double_tap, press


def test_a_double_tap_opens_one_table(party):
    page = party.open()
    opened = []
    page.on("request", lambda request: request.url.endswith("api/tables") and opened.append(request))
    control(page, "table.home.host").first.evaluate("(button) => [button.click(), button.click()]")
    expect(page.locator(".pawns")).to_be_visible()
    assert len(opened) == 1
    page.go_back()
    control(page, "table.home.host").first.click()
    expect(page.locator(".pawns")).to_be_visible()


STAGE = """async () => {
    const { draw, h } = await import("./static/web/lib/dom.js");
    const { button, stepper, toggle } = await import("./static/web/lib/controls.js");
    const { openDialog } = await import("./static/web/lib/dialog.js");
    const root = document.body.insertBefore(document.createElement("div"), document.body.firstChild);
    const state = { eggs: 0, on: false, turned: false, question: 0, rows: ["a", "b", "c"], beside: 0 };
    const set = (changes) => Object.assign(state, changes) && show();
    const remove = (row) => set({ rows: state.rows.filter((each) => each !== row) });
    const show = () => draw(root,
        stepper({ label: "Eggs", value: state.eggs, min: 0, max: 9, onchange: (eggs) => set({ eggs }) }),
        toggle({ label: "Calm", checked: state.on, onchange: (on) => set({ on }) }),
        button({ id: "turn", label: state.turned ? "Wait" : "Turn",
            onclick: () => set({ turned: !state.turned }) }),
        h("p", { "data-meaning": state.question },
            button({ id: "yes", label: "Yes", onclick: () => set({ question: state.question + 1 }) })),
        h("p", {}, button({ id: "left", label: "L" }),
            button({ label: "R", onpointerdown: () => set({ beside: state.beside + 1 }) })),
        button({ id: "open", label: "Open", onclick: () => openDialog(() => "Hello", () => "there") }),
        state.rows.map((row) =>
            h("p", { key: row }, button({ id: row, label: "Remove", onclick: () => remove(row) }))));
    show();
    window.state = state;
}"""


def test_a_second_tap_reaches_only_what_the_first_one_found(party):
    page = party.open(has_touch=True)
    expect(page.locator(".home")).to_be_visible()
    page.evaluate(STAGE)
    for target in ".stepper button >> nth=1", ".toggle >> nth=0", "#turn", "#yes", "#a":
        with double_tap(page.locator(target), drift=(3, 3)):
            pass
    with double_tap(page.locator("#left"), drift=(35, 0)):
        pass
    once = {"on": True, "turned": True, "question": 1, "rows": ["b", "c"]}
    assert page.evaluate("state") == once | {"eggs": 2, "beside": 1}
    with double_tap(page.locator("#yes"), gap_ms=450):
        pass
    assert page.evaluate("state.question") == 3
    with double_tap(page.locator("#open")):
        expect(page.get_by_role("dialog")).to_be_visible()
    assert page.get_by_role("dialog").is_visible()


def test_a_double_tap_reaches_neither_a_new_page_nor_what_was_behind_a_dialog(party):
    page = party.open(has_touch=True)
    reached = "addEventListener('click', () => { window.clicks = (window.clicks ?? 0) + 1 })"
    page.evaluate(reached)
    with double_tap(control(page, "table.home.host").first):
        expect(page.locator(".pawns")).to_be_visible()
    assert page.evaluate("clicks") == 1
    party.sit(page)
    press(page, "table.add_bot")
    page.evaluate("clicks = 0")
    with double_tap(control(page, "bot.easy")):
        expect(page.locator("main .seat-tile")).to_have_count(2)
    with double_tap(control(page, "table.start")):
        expect(page.locator(".game-area")).to_be_visible()
    assert page.evaluate("clicks") == 2


def test_a_pinch_zooms_and_a_double_tap_does_not(party):
    page = party.open()
    press(page, "table.preferences")
    expect(page.get_by_role("dialog")).to_be_visible()
    allowed = page.locator("body *").evaluate_all("(all) => all.map((e) => getComputedStyle(e).touchAction)")
    assert set(allowed) == {"manipulation"}
    assert "scal" not in page.locator("[name=viewport]").get_attribute("content").replace("initial-scale", "")


def test_a_slap_counts_where_it_lands_on_the_mark_of_a_missed_quack(party):
    phone = party.host("chicken", settings={"bonus": ["duck"]}, has_touch=True)
    party.add_player(phone)
    party.start(phone)
    deal(party, "duck egg", phone, upto=1)
    turn_to(party, 2, phone)
    phone.touchscreen.tap(*centre(phone.locator(".ck-pad .ck-bubbles .bad").first))
    slaps_heard(party, phone)


def test_a_tap_on_the_end_screen_does_not_leave_the_table_unasked(party):
    page = party.host("kitchen", settings={"eggs_to_win": 3})
    party.add_bot(page, "wary")
    party.start(page)
    party.finish(page)
    press(page, "table.leave")
    expect(page.get_by_role("dialog")).to_contain_text("Leave this table?")
    press(page, "table.leave")
    expect(page.locator(".home")).to_be_visible()
