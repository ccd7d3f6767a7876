"""The page round the controls: drafts, links, figures, and the ways out."""

import json
import re
import tomllib
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from cluck.engine.variant.link import read_link, write_link
from tests.browser.checks import check_access, check_fit
from tests.browser.later_keys import STORED
from tests.browser.party import LAPTOP, SMALL_PHONE, control, press, words
from tests.games.variants import example, largest

DRAFT = (Path(__file__).parent / "fixtures" / "draft-format-1.json").read_text()
OURS = example("pantry-raid") | {"title": "<i>Ours</i>/../2", "eggs_to_win": 7, "bathroom_redraw": True}
TIMINGS = {"ours": {"seconds": 4, "turns": 60, "bot_seconds": 10}}


def figures_below(level):
    """A request for any sharper ones is never answered."""
    script = f"""fetch = ((plain) => (path, how) =>
        path === "api/report" && JSON.parse(how.body).level >= {level}
            ? new Promise(() => {{}}) : plain(path, how)
    )(fetch)"""
    return lambda page: page.add_init_script(script)


NO_FIGURES = figures_below(0)
LOSE_ANSWERS = """() => {
    const plain = fetch;
    window.fetch = (path, how) => (path === "api/draft" ? new Promise(() => {}) : plain(path, how));
}"""


def workshop(party, variant=None, prepare=NO_FIGURES, **device):
    return party.open("lab" + (write_link(variant) if variant else ""), prepare=prepare, **device)


def eggs(page):
    return control(page, "house_rule.eggs_to_win", "group")


def one_more_egg(page):
    expect(page.locator(".ed")).to_have_attribute("aria-busy", "false")
    eggs(page).get_by_role("button").last.click()


def title(page):
    return page.get_by_label(words(page, "workshop.title"))


def kept_variants(page):
    stored = page.evaluate("Object.entries(localStorage)")
    return [json.loads(value)["variant"] for name, value in stored if name.startswith("cluck.1.draft.")]


def kept(page):
    """The title and the eggs to win of each draft on the device."""
    return sorted(
        (variant.get("title", ""), variant.get("eggs_to_win", 5)) for variant in kept_variants(page)
    )


def device_with(party, stored):
    """The option that gives a new device these texts in its storage."""
    items = [{"name": f"cluck.1.{name}", "value": text} for name, text in stored.items()]
    return {"storage_state": {"origins": [{"origin": party.url.rstrip("/"), "localStorage": items}]}}


def open_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, "workshop.open_file")
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def test_drafts_are_kept_from_their_first_change_and_undo_outlasts_a_reload(party):
    page = workshop(party)
    expect(page.get_by_role("button", name="Pantry raid")).to_be_visible()
    check_access(page)
    control(page, "game.kitchen").click()
    expect(eggs(page)).to_be_visible()
    assert kept(page) == []
    title(page).press_sequentially("Mine")
    one_more_egg(page)
    page.reload()
    press(page, "workshop.undo")
    expect(eggs(page)).to_contain_text("5")
    page.keyboard.press("Control+z")
    expect(title(page)).to_have_value("")
    expect(control(page, "workshop.undo")).to_be_disabled()
    press(page, "workshop.redo")
    page.keyboard.press("Control+Shift+z")
    assert kept(page) == [("Mine", 6)]
    page.wait_for_url(re.compile("#variant"))
    assert read_link(page.evaluate("location.hash")) == {"game": "kitchen", "title": "Mine", "eggs_to_win": 6}

    press(page, "workshop.to_starts")
    press(page, "workshop.copy", title="Mine")
    expect(title(page)).to_have_value("Mine (2)")
    title(page).fill("Twin")
    press(page, "workshop.to_starts")
    press(page, "workshop.delete_one", title="Mine")
    press(page, "workshop.delete")
    check_fit(page, [SMALL_PHONE])
    assert kept(page) == [("Twin", 6)]


def test_back_closes_a_room_before_it_leaves_the_draft_and_an_unanswered_edit_outlasts_a_reload(party):
    page = workshop(party)
    page.get_by_role("button", name="Pantry raid").click()
    room, sheet = page.locator("[data-thing='rooms.pantry']"), page.locator(".ed-sheet")
    room.click()
    expect(title(page)).to_have_value("Pantry raid")
    assert kept(page) == [], "an example is kept only once it is changed"
    expect(page.locator(".wish")).to_be_hidden()
    page.evaluate(LOSE_ANSWERS)
    sheet.get_by_label(words(page, "editor.name"), exact=True).clear()
    page.keyboard.type("Larder ")
    page.go_back()
    expect(room).to_contain_text("Larder")
    assert "hallway" in kept_variants(page)[0]["rooms"]
    page.reload()
    expect(room).to_contain_text("Larder")
    assert kept_variants(page)[0]["rooms"].keys() == example("pantry-raid")["rooms"].keys()
    press(page, "workshop.undo")
    expect(room).to_contain_text("Pantry")
    expect(control(page, "workshop.undo")).to_be_disabled()

    for _ in range(2):
        room.click()
        control(page, "editor.done").first.click()
    page.go_back()
    expect(control(page, "workshop.open_file")).to_be_visible()


def test_back_closes_one_dialog_or_sheet_at_a_time(party):
    page = workshop(party)
    control(page, "game.kitchen").click()
    dialog, sheet = page.locator("dialog"), page.locator(".ed-sheet")
    page.locator(".workshop-strip").click()
    expect(dialog).to_be_visible()
    page.go_back()
    expect(dialog).to_have_count(0)
    page.locator("[data-thing='rooms.kitchen']").click()
    press(page, "editor.picture")
    expect(dialog).to_be_visible()
    page.go_back()
    expect(dialog).to_have_count(0)
    expect(sheet).to_be_visible()
    press(page, "editor.picture")
    press(page, "table.close")
    page.go_back()
    expect(sheet).to_have_count(0)
    expect(eggs(page)).to_be_visible()
    page.go_back()
    expect(control(page, "workshop.open_file")).to_be_visible()


def test_a_file_keeps_its_comments_and_opening_it_again_makes_no_second_draft(party):
    typed = '# By the Martins\nformat = 1\ngame = "kitchen"\ntitle = "Ours"\neggs_to_win = 3 # For Léa\n'
    page = workshop(party)
    open_file(page, "ours.toml", typed.encode("utf-16"))
    one_more_egg(page)
    page.reload()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name=words(page, "workshop.save"), exact=True).click()
    assert download.value.path().read_text(encoding="utf-8") == typed.replace("3", "4")

    page.goto(f"{party.url}lab{write_link(tomllib.loads(typed))}")
    expect(eggs(page)).to_contain_text("3")
    assert kept(page) == [("Ours", 4)], "an older link of its own is no new draft"

    press(page, "workshop.to_starts")
    open_file(page, "ours.toml", typed.replace("3", "8").encode())
    press(page, "workshop.namesake.update")
    expect(title(page)).to_have_value("Ours")
    assert kept(page) == [("Ours", 8)]
    press(page, "workshop.undo")
    expect(eggs(page)).to_contain_text("4")


def test_neither_another_tab_nor_a_friends_link_overwrites_a_draft(party):
    others = {"draft.new": '{"format": 3, "time": 9e15, "variant": {"game": "chicken"}}', "draft.torn": "7"}
    page = workshop(party, **device_with(party, {"draft.1": DRAFT} | others))
    expect(eggs(page)).to_contain_text("3")
    page.evaluate("(names) => names.forEach((name) => delete localStorage['cluck.1.' + name])", list(others))
    tab = workshop(party, beside=page)
    expect(eggs(tab)).to_contain_text("3")
    press(page, "workshop.undo")
    title(tab).fill("Other")
    expect(tab.locator("#toast")).to_have_text(words(tab, "workshop.forked"))
    assert kept(tab) == [("Other", 3), ("Quick one", 4)]

    page.goto(f"{party.url}lab{write_link({'game': 'kitchen', 'title': 'Quick one', 'eggs_to_win': 9})}).")
    press(page, "workshop.namesake.both")
    expect(eggs(page)).to_contain_text("9")
    expect(control(page, "workshop.undo")).to_be_disabled()
    one_more_egg(page)
    page.reload()
    expect(eggs(page)).to_contain_text("10")
    assert kept(page) == [("Other", 3), ("Quick one", 4), ("Quick one (2)", 10)]


def test_a_bad_link_gets_a_message_and_one_that_comes_during_a_reload_leaves_the_address_alone(party):
    party.expected_errors.append("400")
    page = workshop(party, OURS)
    expect(eggs(page)).to_contain_text("7")
    bad = {"damaged": write_link(OURS)[:-9], "newer": "#variant=2", "too_long": "#variant=1&z=" + "A" * 10**6}
    for fault, fragment in bad.items():
        page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        expect(page.get_by_role("alert")).to_have_text(words(page, f"workshop.link.{fault}"))
    page.get_by_role("button", name=re.compile("^<i>Ours")).click()
    expect(eggs(page)).to_contain_text("7")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.wait_for_url(re.compile("#variant"))
    page.evaluate("""fetch = ((plain) => async (path, how) => {
        if (!path.endsWith("/link")) return plain(path, how);
        const response = await plain(path, how), body = await response.json();
        dispatchEvent(new Event("beforeunload"));
        setTimeout(() => { window.answered = true });
        return Object.assign(response, { json: async () => body });
    })(fetch); 0""")
    one_more_egg(page)
    page.wait_for_function("() => window.answered")
    assert page.evaluate("location.hash") == ""


def test_an_ideas_own_parts_are_in_sight_on_the_smallest_phone(party):
    page = workshop(party, size=SMALL_PHONE, locale="fr")
    for idea, part in ("Moo", "cards.cow"), ("Shortcut", "rooms.garden"), ("Face cards", "cards.jack"):
        page.get_by_role("button", name=idea).click()
        expect(page.locator(f"[data-thing='{part}']")).to_be_in_viewport(ratio=0.5)
        press(page, "workshop.to_starts")
    page.go_back()
    expect(page.locator("[data-thing='cards.jack']")).to_be_in_viewport(ratio=0.5)
    page.wait_for_url(re.compile("#variant"))
    page.reload()
    expect(page.locator("[data-thing='cards.jack']")).to_be_in_viewport(ratio=0.5)
    rows = page.locator(".workshop-tools .button").evaluate_all("(all) => all.map((each) => each.offsetTop)")
    assert len(set(rows)) == 1

    page.locator("[data-thing='cards.jack']").click()
    amount = control(page, "sweep.title").first
    expect(amount).to_have_attribute("aria-description", re.compile("Jack · .*trois cases.*combien"))


def test_figures_sharpen_and_those_of_an_older_draft_are_never_shown(party):
    asked = []
    timings = STORED["cluck.1.timings.kitchen"]

    def hold_reports(page):
        page.route("**/api/report", lambda route: asked.append(route))

    page = workshop(party, OURS, hold_reports, **device_with(party, {"timings.kitchen": timings}))
    strip, report = page.locator(".workshop-strip"), page.locator(".workshop-report")

    def request(number):
        for _ in range(3000):
            if len(asked) > number:
                return asked[number].request.post_data_json
            page.evaluate("new Promise(requestAnimationFrame)")
        pytest.fail(f"request {number} was never made")

    def reply(number, value):
        verdicts = [{"label": "Minutes", "word": value, "sentence": ""}]
        html = f"<details><summary>{value}</summary></details>"
        told = {"html": html, "verdicts": verdicts, "level": request(number)["level"], "last_level": 1}
        asked[number].fulfill(json=told | {"timings": TIMINGS})

    assert request(0)["variant"] == OURS
    assert request(0)["timings"] == json.loads(timings)
    for _ in range(2):
        one_more_egg(page)
    assert len(asked) == 1, "editing does not wait, and requests do not pile up"
    reply(0, "stale")
    assert (request(1)["variant"]["eggs_to_win"], request(1)["level"]) == (9, 0)
    assert request(1)["timings"] == TIMINGS, "the pace goes from one edit to the next"
    expect(strip).to_contain_text("Minutes…")
    reply(1, "rough")
    expect(strip).to_contain_text("rough")
    expect(strip).to_be_in_viewport()
    strip.click()
    report.locator("summary").click()

    party.expected_errors.append("503")
    assert request(2)["level"] == 1
    asked[2].fulfill(status=503, json={"code": "busy"})
    press(page, "table.retry")
    reply(3, "sharp")
    expect(report).to_have_text("sharp")
    expect(report.locator("details")).to_have_attribute("open", "")
    page.locator("dialog select").select_option("2")
    expect(report).to_be_hidden()
    expect(strip).not_to_contain_text("sharp")
    assert (request(4)["players"], request(4)["level"]) == (2, 0)
    reply(4, "for two")
    expect(report).to_have_text("for two")
    before_the_reload = len(asked)
    page.reload()
    assert request(before_the_reload)["timings"] == TIMINGS


@pytest.mark.parametrize("game", ["chicken", pytest.param("kitchen", marks=pytest.mark.wide)])
def test_the_servers_figures_stand_beside_the_controls(party, game):
    page = workshop(party, {"game": game, "title": "Plain"}, figures_below(1), size=LAPTOP)
    # The worker has the lowest priority, so other tests can keep it waiting.
    expect(page.locator(".workshop-figure b").first).to_contain_text(re.compile(r"\d"), timeout=120_000)
    expect(page.locator(".workshop-report h3").first).to_be_in_viewport()
    check_access(page)
    check_fit(page, [SMALL_PHONE, LAPTOP])


def test_save_share_print_and_play_carry_the_whole_variant(party):
    page = workshop(party, OURS)
    expect(page.locator(".wish")).to_be_visible()
    control(page, "workshop.share").focus()
    page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == 0, "the keyboard goes along the bar without scrolling the page"

    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name=words(page, "workshop.save"), exact=True).click()
    saved = download.value.path().read_bytes()
    assert download.value.suggested_filename == "cluck-i-ours-i-2.toml"
    assert tomllib.loads(saved.decode()) == {"format": 1} | OURS

    press(page, "workshop.share")
    link = page.get_by_label(words(page, "workshop.share.link"))
    expect(link).to_have_value(f"{party.url}lab{write_link(OURS)}")
    press(page, "table.close")

    press(page, "workshop.to_starts")
    party.expected_errors.append("400")
    open_file(page, "<b>.toml", saved.replace(b"start_eggs", b"start_egs"))
    expect(page.locator("dialog")).to_contain_text(re.compile("<b>.toml.*start_egs.*start_eggs"))
    press(page, "table.close")
    open_file(page, "ours.toml", saved)
    expect(title(page)).to_have_value(OURS["title"])
    assert len(kept(page)) == 1, "the device has it already"

    press(page, "workshop.print")
    page.route("**/api/print", lambda route: route.fulfill(body="%PDF"))
    with page.expect_request("**/api/print") as printing:
        press(page, "table.print.make")
    assert printing.value.post_data_json["settings"] == {"variant": OURS}
    press(page, "table.close")

    press(page, "workshop.play")
    press(page, "table.home.host")
    party.sit(page)
    expect(page.locator(".variant summary")).to_contain_text(OURS["title"])
    expect(eggs(page)).to_contain_text("7")
    expect(control(page, "house_rule.bathroom_redraw", "switch")).to_be_checked()


def test_the_largest_variant_is_shared_as_a_file(party):
    variant, rng = largest(), Random(1)
    for thing in ("cards", "counters"):
        for id, given in variant[thing].items():
            variant[thing][id] = given | {
                "name": "".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(60))
            }
    assert write_link(variant) is None
    stored = json.dumps({"format": 1, "time": 1, "variant": variant, "past": []})
    page = workshop(party, **device_with(party, {"draft.1": stored}))
    press(page, "workshop.share")
    expect(page.locator("dialog")).to_contain_text(words(page, "workshop.share.too_large"))
    with page.expect_download(timeout=120_000) as download:
        press(page, "workshop.save")
    assert tomllib.loads(download.value.path().read_text(encoding="utf-8")) == {"format": 1} | variant


def test_a_draft_that_cannot_be_played_is_kept_and_goes_nowhere(party):
    party.expected_errors.append("400")
    variant = {"game": "kitchen", "board": ["front_hall", *["hallway"] * 7]}
    broken = variant | {"rooms": {"front_hall": {"pass_eggs": 0}}}
    stored = json.dumps({"format": 1, "time": 1, "variant": broken, "past": [variant]})
    page = workshop(party, **device_with(party, {"draft.1": stored}))
    expect(page.locator(".workshop-strip")).to_contain_text(words(page, "workshop.unplayable"))
    press(page, "table.rules")
    expect(page.locator("#toast")).to_have_text(words(page, "workshop.unplayable"))
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "workshop.play")
    expect(page.locator("#toast")).to_have_text(words(page, "workshop.unplayable"))
    press(page, "workshop.undo")
    press(page, "table.rules")
    expect(page.locator("dialog [data-section=differences]")).to_be_visible()
    press(page, "table.close")
    press(page, "workshop.play")
    expect(control(page, "table.home.host")).to_be_visible()


def test_a_tables_rules_go_to_the_workshop_and_come_back(party):
    host = party.host("kitchen", settings={"eggs_to_win": 3, "turn_seconds": 15}, prepare=NO_FIGURES)
    table = host.url
    press(host, "table.to_workshop")
    expect(eggs(host)).to_contain_text("3")
    title(host).fill("Our house")
    press(host, "editor.tool.add")
    host.reload()
    press(host, "workshop.play")
    expect(host).to_have_url(table)
    for told in ("Our house", "21 spaces"):
        expect(host.locator(".game-setup")).to_contain_text(told)
    expect(host.get_by_role("radio", name="15")).to_be_checked()
    expect(eggs(host)).to_contain_text("3")
    expect(control(host, "table.start")).to_be_visible()
