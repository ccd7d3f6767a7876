import pytest

from cluck.locales import LANGUAGES
from tests.games.variants import example, generated, largest, largest_kitchen
from tests.routes.test_rules import post

EMPTY_DECK = {"cards": {id: {"copies": 0} for id in ("egg", "hen", "fox")}}
MANY_KINDS = {"cards": {f"c{n}": {} for n in range(18)}}
NO_EGGS = {"board": ["front_hall", *["hallway"] * 7], "rooms": {"front_hall": {"pass_eggs": 0}}}


@pytest.mark.parametrize(
    ("game", "variant", "key", "figures"),
    [
        ("chicken", EMPTY_DECK, "cards", ["10", "120", "0"]),
        ("chicken", MANY_KINDS, "cards", ["20", "21"]),
        ("chicken", {"cards": {"egg": {"copies": 4}}}, "target", ["5", "4"]),
        ("kitchen", NO_EGGS, "rooms", []),
    ],
)
async def test_a_draft_that_cannot_be_played_is_still_told_with_the_reason(
    server, http, game, variant, key, figures
):
    reasons = set()
    for lang in LANGUAGES:
        status, told = await post(
            http, server, "api/draft", json={"game": game, "variant": variant, "lang": lang}
        )
        assert (status, told["refusal"]["key"]) == (200, key)
        assert all(figure in told["refusal"]["text"] for figure in figures)
        assert all(thing["text"] for table in told["things"].values() for thing in table.values())
        reasons.add(told["refusal"]["text"])
    assert len(reasons) == len(LANGUAGES)


async def test_a_draft_is_told_as_its_players_will_hear_it(server, http):
    for variant in (largest(), largest_kitchen(), generated("chicken", 1), generated("kitchen", 1)):
        game = variant["game"]
        _, told = await post(http, server, "api/draft", json={"game": game, "variant": variant})
        _, rules = await post(
            http, server, "api/rules", json={"game": game, "settings": {"variant": variant}}
        )
        assert told["refusal"] is None
        assert all(told[part] == rules[part] for part in ("rulebook", "things", "oddities"))


async def test_a_pile_is_counted_by_the_drafts_rules(server, http):
    asked = {"variant": example("badger-night"), "pile": ["egg", "egg", "egg", "badger"]}
    status, beats = await post(http, server, "api/pile", json=asked)
    assert (status, [beat["count"] for beat in beats]) == (200, [1, 2, 3, 1])


@pytest.mark.parametrize(
    ("path", "asked", "cause"),
    [
        ("api/pile", {"pile": ["badger"]}, '"badger" is not a card'),
        ("api/pile", {"pile": ["egg"] * 121}, "120"),
        ("api/draft", {"game": "trainer"}, "trainer"),
        ("api/draft", {"game": "chicken", "variant": {"target": 1}}, "from 2 to 12"),
    ],
)
async def test_a_bad_request_names_its_cause(server, http, path, asked, cause):
    status, said = await post(http, server, path, json=asked)
    assert status == 400
    assert cause in said["message"]
