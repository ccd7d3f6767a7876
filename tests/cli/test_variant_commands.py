"""`count`, `odds`, `board`, `serve` and `replay`, with a variant."""

import json
from pathlib import Path
from random import Random

import pytest

from cluck.engine.record import dump_record
from cluck.hosting.server import launch
from tests.cli.running import cluck
from tests.games.playing import Played
from tests.games.test_conformance import play_out
from tests.games.variants import EXAMPLES, example, generated
from tests.table.family import Family

BADGERS, PANTRY = EXAMPLES["badger-night"], EXAMPLES["pantry-raid"]
OWLS = """game = "chicken"
title = "[red]Owls\u202a"
cards.owl1 = { name = "Owl 1", cases = [{ moves = [{ to = "egg", n = 2 }] }], picture = "🕊️" }
cards.owl2 = { name = "Owl, the 2nd\u202a", ritual = "say_count" }
cards.a = { name = "Twin" }
cards.b = { name = "Twin" }
cards.fox = { name = "Poule" }
"""
ATTIC = """game = "kitchen"
rooms.r1.name = "Room 2"
rooms.r2.name = "Große Küche"
rooms.r3.name = "🎈"
rooms.hallway.name = "Bad"
"""


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("owls.toml").write_text(OWLS, encoding="utf-8")
    Path("attic.toml").write_text(ATTIC, encoding="utf-8")


def counts(*args):
    return json.loads(cluck("count", "--json", *args).out)["counts"]


def test_count_tells_what_moved():
    pile = "egg badger golden egg egg egg dog badger hen badger fox"
    assert counts(*pile.split(), "--variant", BADGERS) == [1, 0, 3, 4, 5, 6, 6, 6, 5, 3, 4]
    assert cluck("count", "🦡", "GOLDEN EGG", "oeuf", "hen", "--variant", BADGERS).out.splitlines()[1:5] == [
        "  1  Badger           0  nothing moves",
        "  2  Golden egg       3  +1 Golden egg",
        "  3  Egg              4  +1 Egg",
        "  4  Hen              3  -1 Egg, +1 Sitting hen",
    ]


def test_count_takes_the_variants_own_names_first_and_asks_where_two_are_alike():
    pile = ["owl 1", "🕊", "hen", "poule", "Owl, the 2nd\u202a"]
    assert counts(*pile, "--variant", "owls.toml") == [2, 4, 3, 4, 4]
    assert "could be a or b" in cluck("count", "twin", "--variant", "owls.toml").err
    assert "after the owl2" in cluck("count", "owl2", "egg", "--variant", "owls.toml").err
    assert "only for Chicken Chicken" in cluck("count", "egg", "--variant", PANTRY).err


def test_a_variants_names_stay_text():
    assert r"2nd\u202a" in cluck("count", "owl2", "--variant", "owls.toml").out
    assert cluck("odds", "--variant", "owls.toml").out.startswith(r"[red]Owls\u202a: 39 cards.")


def test_odds_says_whether_it_is_exact_and_takes_other_options_on_top():
    found = json.loads(cluck("odds", "--variant", BADGERS, "--with", "rooster", "--json").out)
    assert (found["exact"], found["cards"], found["rooster"] > 0) == (True, 41, True)
    assert json.loads(cluck("odds", "--states", 50, "--json").out)["exact"] is False
    assert "500 sampled rounds" in cluck("odds", "--states", 50).out
    assert "first with 3 or more eggs" in cluck("odds", "--variant", EXAMPLES["first-sums"]).out


@pytest.mark.parametrize("layout", ["{room}", "{number}. {room}", "{number},{room},a note"])
def test_a_board_file_may_name_a_variants_rooms(layout):
    rooms = ["room 2", "Front Hall", "r1", "grosse kueche", "Küche", "🎈", "Bad", "R3"]
    lines = [layout.format(number=number, room=room) for number, room in enumerate(rooms, 1)]
    Path("ours.txt").write_text("\n".join(["No,Room,Notes"] * ("note" in layout) + lines), encoding="utf-8")
    ran = cluck("board", "ours.txt", "--variant", "attic.toml", "--json")
    assert json.loads(ran.out)["spaces"] == ["front_hall", "r1", "r2", "kitchen", "r3", "hallway", "r3", "r1"]
    assert "2 Room 2" in cluck("board", "ours.txt", "--variant", "attic.toml").out
    assert cluck("board", "ours.txt").status == 2


def test_a_misspelt_room_of_a_variant_is_suggested():
    Path("ours.txt").write_text("Front Hall\nPantri\n")
    assert 'Did you mean "Pantry"?' in cluck("board", "ours.txt", "--variant", PANTRY).err


def test_a_servers_tables_start_with_its_variant_and_the_board_on_top(monkeypatch):
    served = []
    monkeypatch.setattr(launch, "serve", lambda options, port, browser: served.append(options.settings))
    Path("ours.txt").write_text("Front Hall\n" + "Pantry\n" * 8)
    Path("plain.txt").write_text("Front Hall\n" + "Kitchen\n" * 8)
    assert cluck("serve", "--variant", PANTRY, "--board", "ours.txt").status == 0
    assert cluck("serve", "--variant", BADGERS, "--board", "plain.txt").status == 0
    chosen = Family("kitchen", **served[0]["kitchen"]).join().info.settings
    assert (chosen["variant"], list(chosen["board"][1:])) == (example("pantry-raid"), ["pantry"] * 8)
    assert (served[1]["chicken"]["variant"], len(served[1]["kitchen"]["board"])) == (
        example("badger-night"),
        9,
    )


def test_a_replay_tells_what_came_of_each_move():
    effects = [{"do": "steal", "n": 3}, {"do": "miss_turn", "who": "them"}, {"do": "move", "n": -1}]
    variant = example("pantry-raid") | {"dice": [2, 2]}
    variant["rooms"]["pantry"]["land"] = {"pick": "anyone", "effects": effects}
    match = Played("kitchen", 2, variant=variant)
    match.draw("AH", "AS")
    match.act(0, "roll")
    match.draw(1, 1)
    match.act(0, "steal:1")
    record = match.record()
    Path("game.json").write_bytes(dump_record(record))
    lines = cluck("replay", "game.json").out.splitlines()
    ann, ben = lines[0].partition(": ")[2].split(", ")
    assert lines[1] == "Variant: Pantry raid"
    assert lines[-5:-1] == [
        f"  {ann} rolls 1 and 1: Pantry (2).",
        f"  {ann} uses Pantry, and picks {ben}. {ben} loses an egg. {ann} gains an egg. "
        f"{ben} will miss a turn. {ann} goes 1 back, to Kitchen (1).",
        f"{ben} misses a turn.",
        f"Turn 2. {ann} 2, {ben} 0.",
    ]


@pytest.mark.parametrize("name", ["kitchen", "chicken"])
def test_any_variant_is_told(name):
    for seed in range(15):
        match = play_out(name, Played(name, 3, variant=generated(name, seed)), Random(seed), 0, limit=100)
        Path("game.json").write_bytes(dump_record(match.record()))
        ran = cluck("replay", "game.json")
        assert (ran.status, ran.out.splitlines()[1]) == (0, f"Variant: Number {seed}")
        assert "None" not in ran.out


def test_a_variant_says_which_game_it_is():
    for variant, game in (("attic.toml", "kitchen"), ("first-sums", "chicken")):
        assert json.loads(cluck("simulate", "--variant", variant, "--games", 1, "--json").out)["game"] == game
    assert "only for" in cluck("print", "--variant", "owls.toml", "--tiled", "-o", "owls.pdf").err
    assert "2 to 6" in cluck("report", "--variant", "attic.toml", "--players", 8, "--json").err
    assert cluck("simulate") == (2, "", "cluck: Name the game: chicken or kitchen.\n")


def test_a_file_whose_ending_was_hidden_is_suggested():
    Path("[1] ours.toml.txt").touch()
    assert "Did you mean [1] ours.toml.txt?" in cluck("variant", "[1] ours.toml").err
    assert 'Did you mean "owls.toml"?' in cluck("variant", "owls").err


def test_the_chart_of_odds_leaves_out_the_least_likely_cards():
    chances = json.loads(cluck("odds", "--json").out)["first_five"]
    rows = [line.split()[0] for line in cluck("odds").out.splitlines() if line[:4].strip().isdigit()]
    assert rows == [card for card, chance in chances.items() if chance >= 0.0001] != list(chances)


def test_several_rooms_are_told_with_or():
    Path("open.toml").write_text('game = "kitchen"\nrooms.bathroom.exposed = true', encoding="utf-8")
    assert "in a kitchen or in a bathroom" in " ".join(cluck("variant", "open.toml").out.split())
