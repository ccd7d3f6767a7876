import json

from playwright.sync_api import expect

from tests.browser.home.past_games import expect_games, play_unseen, rows
from tests.browser.later_keys import restore


def stored(origin, items):
    listed = [{"name": f"cluck.1.{name}", "value": json.dumps(value)} for name, value in items.items()]
    return {"origin": origin, "localStorage": listed}


def recall(page, name):
    return json.loads(page.evaluate("(name) => localStorage.getItem(name) ?? 'null'", f"cluck.1.{name}"))


def test_what_was_kept_under_localhost_joins_what_is_at_the_one_address_just_once(party):
    token, code = play_unseen(party, 2), party.code
    home, other = party.server.url, f"http://localhost:{party.server.port}/"
    draft = {"format": 1, "time": 1, "variant": {"game": "kitchen", "title": "Ours"}, "past": []}
    here = {"games": [f"{code}/2"], "trainer_best": 3, "name": "Ann", f"person.{code}": "a watcher's"}
    there = {"games": [f"{code}/1"], "trainer_best": 9, "name": "Old", f"person.{code}": token}
    there |= {"draft.1": draft, f"visit.person.{code}": {"at": 1, "seated": 2}}
    page = party.open(storage_state={"origins": [stored(home[:-1], here), stored(other[:-1], there)]})

    page.goto(other, wait_until="commit")
    expect_games(page, code, 2, 1)
    expect(page).to_have_url(home)
    expect(rows(page, "tables")).to_have_count(1)
    assert [recall(page, name) for name in ("draft.1", "trainer_best", "name")] == [draft, 9, "Ann"]

    page.evaluate("localStorage.removeItem('cluck.1.draft.1')")
    restore(page, "unpacked", digest=recall(page, "unpacked")[0])
    replay = f"t/{code}/games/1#key=abc"
    page.goto(other + replay, wait_until="commit")
    expect(page.get_by_role("slider")).to_be_visible()
    expect(page).to_have_url(home + replay)
    assert recall(page, "draft.1") is None
