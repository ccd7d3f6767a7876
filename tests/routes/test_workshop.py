import tomllib
from pathlib import Path

import pytest

from cluck.assets import idea_files
from cluck.catalog import GAMES
from cluck.engine.errors import BadInput
from cluck.engine.input.plain_data import convert
from cluck.engine.variant import MOST_BYTES
from cluck.engine.variant.link import write_link
from cluck.hosting.errors import RequestError
from cluck.routes.workshop import (
    DraftRequest,
    Link,
    SaveRequest,
    TableRules,
    Upload,
    draft,
    from_file,
    from_link,
    from_table,
    to_file,
)
from cluck.variants import example_variants
from tests.games.variants import example
from tests.hosting.server.party import answer

RELEASED = Path(__file__).parents[1] / "release" / "fixtures"
OLD_LINK = (RELEASED / "browser-lab-link.txt").read_text().strip()
OLD_BOARD = (RELEASED / "browser-lab-board.txt").read_bytes()
ROOMS = [
    "front_hall",
    "kitchen",
    "bathroom",
    "living_room",
    "roll_again",
    "hallway",
    "kitchen",
    "bathroom",
    "living_room",
]


def refusal(handler, asked):
    with pytest.raises(RequestError) as raised:
        handler(asked)
    return raised.value


def test_a_released_link_is_a_variant_with_its_house_rules():
    assert from_link(Link(OLD_LINK))["variant"] == {
        "game": "kitchen",
        "board": ROOMS,
        "eggs_to_win": 7,
        "bathroom_redraw": True,
    }


def test_a_link_that_cannot_be_played_is_refused():
    damage = [("kbl", "kxl"), ("rhkbl", ""), ("kbl", "k" * 60), ("eggs=7", "eggs=2"), ("=1&r", "=%&r")]
    old = [OLD_LINK[:-1], OLD_LINK[:23], *(OLD_LINK.replace(*swap) for swap in damage)]
    unplayable = [{}, {"game": ["chicken"]}, {"game": "trainer"}, {"game": "chicken", "target": 99}]
    for fragment in [*old, *map(write_link, unplayable), "#top"]:
        assert refusal(from_link, Link(fragment)).details == {"fault": "damaged"}, fragment
    for fragment in ["#board=2", write_link({"game": "chicken", "format": 3})]:
        assert refusal(from_link, Link(fragment)).details == {"fault": "newer"}


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("chicken", {}),
        ("chicken", {"bonus": ["duck"], "house_rules": ["exactly_five"]}),
        ("chicken", {"variant": example("badger-night"), "bonus": ["worm"], "house_rules": ["calm"]}),
        ("kitchen", {"board": ROOMS, "eggs_to_win": 3}),
        (
            "kitchen",
            {"variant": example("pantry-raid"), "bathroom_redraw": True, "board": [*ROOMS, "pantry"]},
        ),
        ("kitchen", {"variant": {"eggs_to_win": 8, "bathroom_redraw": True}, "bathroom_redraw": False}),
    ],
)
def test_a_tables_rules_are_one_variant_that_plays_the_same(game, settings):
    variant, kind = from_table(TableRules(game, settings))["variant"], GAMES[game].rules.settings
    assert convert({"variant": variant}, kind).rulebook == convert(settings, kind).rulebook
    assert (variant == {"game": game}) == (not settings)


def test_a_board_file_opens_as_a_variant():
    opened = from_file(Upload(b"Our house\n" + OLD_BOARD, "mine"))
    assert opened["variant"] == {"game": "kitchen", "board": ROOMS}
    assert "Our house" in opened["notes"][0]


def test_a_board_files_comments_are_saved_with_its_variant():
    opened = from_file(Upload(b"# Gran's house\r\n" + OLD_BOARD.replace(b"Hallway", b"Hallway # dark")))
    saved = to_file(SaveRequest(opened["variant"], opened["source"])).body.decode()
    assert saved.startswith("# Gran's house\n# Hallway # dark\nformat = 1")
    assert tomllib.loads(saved) == {"format": 1} | opened["variant"]


def test_a_file_that_does_not_open_is_named_with_its_fault():
    typo = Upload(OLD_BOARD.replace(b"Hallway", b"Kichen"), "a.csv", "fr")
    assert refusal(from_file, typo).message.startswith("a.csv, ligne 7")
    assert refusal(from_file, Upload(b" " * (MOST_BYTES + 1))).code == "too_big"


async def test_a_guest_is_offered_the_servers_own_rules_before_the_examples(serve, http):
    server = serve(settings={"kitchen": {"board": ROOMS}}, password="sesame")
    response = await http.post(f"{server.url}api/workshop/starts", json={"lang": "de"})
    own, *examples = await response.json()
    assert own["variant"] == {"game": "kitchen", "board": ROOMS}
    assert [each["is_idea"] for each in examples] == [False] * len(example_variants()) + [True] * len(
        idea_files()
    )
    assert "Hund" in [item["name"] for item in examples[0]["differences"]]
    unplayable = {"variant": {"game": "kitchen", "dice": []}}
    assert await answer(http.post(f"{server.url}api/workshop/link", json=unplayable)) == (400, "bad_request")


async def test_a_draft_comes_back_in_its_shortest_form(server, http):
    asked = {"game": "kitchen", "variant": {"eggs_to_win": 5, "dice": [4]}}
    response = await http.post(f"{server.url}api/draft", json=asked)
    assert (await response.json())["variant"] == {"dice": [4]}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (DraftRequest("trainer"), "trainer"),
        (DraftRequest("chicken", {"target": 1}), "from 2 to 12"),
        (DraftRequest("chicken", {"target": 1}, "fr"), "de 2 à 12"),
    ],
)
def test_a_draft_that_is_not_well_formed_is_refused_with_the_cause(asked, cause):
    with pytest.raises((BadInput, RequestError), match=cause):
        draft(asked)
