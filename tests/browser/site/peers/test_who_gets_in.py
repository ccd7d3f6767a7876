"""Only the invited get in, only to their own table, and only to the real host."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.party import control, press, words
from tests.browser.site.peers.evening import link_on, script, seated, skip_the_wait_for_an_answer, with_clock
from tests.browser.site.visiting import until

VISITOR = Path(__file__).with_name("visitor.js").read_text(encoding="utf-8")
HELLO = json.dumps({"type": "hello", "protocol": 1})
REST_AFTER_A_REFUSAL_MS = 3000


def secret_of(link):
    return link[-32:]


def visitor(evening):
    return evening.open("join/", prepare=script(VISITOR))


def say(page, *head, text=""):
    return page.evaluate("([head, text]) => visitor.say(head, text)", [head, text])


def test_play_on_one_device_contacts_nobody_and_a_guest_reaches_only_its_own_table(evening):
    ann = evening.open()
    evening._from_panel(ann, "kitchen", "table.home.solo")
    press(ann, "table.home.set_up")
    evening.sit(evening.at_table(ann), "Ann")
    private_code = evening.code
    evening.add_player(ann, "Bo")
    expect(control(ann, "site.invite.begin")).to_be_visible()
    ann.get_by_role("link", name="Cluck").click()
    evening._from_panel(ann, "chicken", "table.home.solo")
    press(ann, "table.home.set_up")
    evening.sit(evening.at_table(ann), "Ann")
    assert evening.signalling.ids == []
    assert [url for url in ann.asked if not url.startswith((evening.url, "blob:")) or "peerjs" in url] == []

    press(ann, "site.invite.begin")
    evening.link = link_on(ann)
    page = visitor(evening)
    a_wrong_proof_is_told_nothing(page, secret_of(evening.link))
    page.evaluate("(secret) => visitor.prove(secret)", secret_of(evening.link))
    nothing_else_can_be_reached(page, private_code)

    ben = evening.join("Ben")
    a_flood_is_cut_off(page, evening.code)
    evening.add_bot(ann, "easy")
    expect(seated(ben)).to_have_count(3)


def a_wrong_proof_is_told_nothing(page, secret):
    heard = """async (secret) => {
        const line = await visitor.dial(secret);
        const heard = [];
        line.onmessage = (head) => heard.push(head);
        line.send(["proof", "00".repeat(32)]);
        await line.closed;
        return heard;
    }"""
    assert page.evaluate(heard, secret) == []


def nothing_else_can_be_reached(page, private_code):
    for method, path, body in (
        ("GET", "index.html", {}),
        ("GET", f"t/{private_code}/games/1/record", {}),
        ("POST", "api/tables", {"game": "chicken"}),
        ("POST", "api/workshop/starts", {}),
        ("POST", "api/record", {"code": private_code, "number": 1}),
        ("POST", "api/delete_table", {"code": private_code, "tokens": []}),
    ):
        head, text = say(page, "request", 1, {"method": method, "path": path}, text=json.dumps(body))
        assert (head[2], json.loads(text)) == (403, {"code": "not_invited"}), path
    page.evaluate("(code) => visitor.line.send(['open', 2, code])", private_code)
    _, text = say(page, "message", 2, text=HELLO)
    assert json.loads(text) == {"type": "bye", "code": "not_invited", "final": True}


def a_flood_is_cut_off(page, code):
    flood = """async ([code, hello]) => {
        visitor.line.onmessage = () => {};
        for (let number = 3; number < 2000 && visitor.line.isOpen; number++) {
            visitor.line.send(["open", number, code]);
            visitor.line.send(["message", number], new TextEncoder().encode(hello));
        }
        await visitor.line.closed;
    }"""
    page.evaluate(flood, [code, HELLO])


def test_a_new_link_shuts_out_the_old_and_nobody_can_pass_for_the_host(evening):
    ann = evening.host("kitchen", "Ann", prepare=with_clock())
    old_link = evening.link
    ben = evening.join("Ben")
    cy = evening.join("Cy", prepare=with_clock())
    cy.goto("about:blank")
    press(ann, "table.invite.trouble")
    press(ann, "site.invite.renew")
    press(ann, "site.invite.renew")
    expect(ann.get_by_text(words(ann, "site.invite.renewed"))).to_be_visible()
    evening.close_dialogs(ann)
    evening.link = link_on(ann)
    assert evening.link != old_link
    assert until(ben, lambda: link_on(ben) == evening.link, "the new link")
    ben.reload()
    expect(seated(ben).filter(has_text=words(ben, "table.you"))).to_contain_text("Ben")

    cy.goto(old_link)
    one_who_was_away_knocks_and_has_the_seat_back(evening, ann, cy)
    cy.close()

    page = visitor(evening)
    page.evaluate("async (secret) => { window.proof = await visitor.prove(secret) }", secret_of(evening.link))
    ann.close()
    page.evaluate("(secret) => visitor.standIn(secret, () => proof)", secret_of(evening.link))
    expect(ben.locator(".bar")).to_contain_text(words(ben, "refusal.false_host"))
    assert set(page.evaluate("visitor.heard")) == {"proof"}

    a_link_of_another_host_with_the_same_code_gets_no_token(evening, ben)


def one_who_was_away_knocks_and_has_the_seat_back(evening, ann, cy):
    skip_the_wait_for_an_answer(cy)
    cy.get_by_text(words(cy, "site.knock.new_link")).click()
    press(cy, "site.knock.ask")
    expect(ann.locator("dialog .check-number")).to_be_visible()
    press(ann, "table.decline")
    expect(cy.get_by_role("heading", name=words(cy, "site.knock.refused"))).to_be_visible()
    ann.clock.fast_forward(REST_AFTER_A_REFUSAL_MS)
    press(cy, "table.retry")
    evening.let_in(ann, cy)
    expect(seated(cy).filter(has_text=words(cy, "table.you"))).to_contain_text("Cy")


def a_link_of_another_host_with_the_same_code_gets_no_token(evening, ben):
    page = visitor(evening)
    secret = page.evaluate("""async () => {
        const { hostProof, newKeys } = await visitor.part("proof");
        const keys = await newKeys();
        await visitor.standIn(keys.secret, (line) => hostProof(keys, line.fingerprints));
        return keys.secret;
    }""")
    ben.goto("about:blank")
    ben.goto(evening.link[:-32] + secret)
    expect(ben.get_by_role("heading", name=words(ben, "site.trouble.false_host"))).to_be_visible()
    assert set(page.evaluate("visitor.heard")) == {"proof"}


def test_somebody_between_a_tv_and_the_host_cannot_make_their_numbers_match(evening):
    numbers = """async () => {
        const { checkNumber } = await visitor.part("proof");
        const lines = ["host / between", "between / tv"];
        return Promise.all(lines.map((fingerprints) => checkNumber(fingerprints, "a", "b")));
    }"""
    on_the_host, on_the_tv = visitor(evening).evaluate(numbers)
    assert on_the_host != on_the_tv
