from tests.browser.party import press


def test_the_lobby_prints_a_kit_with_its_house_rules(party):
    page = party.host("kitchen", settings={"eggs_to_win": 7})
    press(page, "table.home.print")
    page.route("**/api/print", lambda route: route.fulfill(body=b"%PDF"))
    with page.expect_request("**/api/print") as asked:
        press(page, "table.print.make")
    assert asked.value.post_data_json["settings"]["eggs_to_win"] == 7
