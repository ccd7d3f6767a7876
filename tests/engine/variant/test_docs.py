"""What people copy from, and what they have saved, keeps loading."""

import re
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import fields

from cluck.catalog import GAMES
from cluck.engine.errors import BadInput
from cluck.engine.match import read_settings
from cluck.games.chicken import rulebook as chicken
from cluck.games.chicken.cards import Card, Counter
from cluck.games.chicken.counting import beats
from cluck.games.chicken.parts.moments import Moment
from cluck.games.chicken.parts.moves import Move
from cluck.games.chicken.parts.players import Standing, Who
from cluck.games.chicken.parts.rule import Rule
from cluck.games.kitchen import rulebook as kitchen
from cluck.variants import example_variants, load_variant, read_variant

DESIGN = Path(__file__).parents[3] / "docs/design"
MANUAL = (DESIGN / "variant-files.md").read_text(encoding="utf-8")
LESSONS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def rulebook(variant):
    return read_settings(GAMES[variant["game"]].rules, {"variant": variant}).rulebook


def fixture(game):
    return rulebook(load_variant(Path(__file__).parent / "fixtures" / f"variant-{game}-1.toml"))


def test_the_manuals_variants_load_and_count_as_it_says():
    books = [rulebook(read_variant(text.encode(), "ours.toml")) for text in LESSONS]
    assert [book.game for book in books] == ["chicken"] * 3 + ["kitchen"] * 2
    assert [beat.count for beat in beats(["egg", "hen", "sun", "sun"], books[2])] == [1, 0, 2, 3]


def test_the_manuals_refusal_is_the_real_one():
    with pytest.raises(BadInput) as refused:
        read_variant(LESSONS[1].replace('"egg"', '"eg"').encode(), "ours.toml")
    assert f"\n{refused.value}\n" in MANUAL


def test_the_manual_has_every_key_effect_and_example():
    kinds = (kitchen.Rulebook, kitchen.Room, kitchen.Rule, kitchen.Effect, kitchen.Accusation)
    kinds += (kitchen.CardKind, kitchen.Surprise, kitchen.Token, kitchen.Win)
    keys = {field.encode_name for kind in kinds for field in fields(kind)}
    quoted = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
    assert {*keys, *kitchen.Verb.__args__, *example_variants()} - quoted == set()


def test_chicken_chickens_page_has_every_part_and_its_variants_load():
    page = (DESIGN / "chicken-rules.md").read_text(encoding="utf-8")
    for lesson in re.findall(r"```toml\n(.*?)```", page, re.DOTALL):
        read_variant(lesson.encode(), "ours.toml")
    keys = {
        field.encode_name for kind in (chicken.Rulebook, Card, Counter, Rule, Move) for field in fields(kind)
    }
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL + page))))
    assert {*keys, *Moment.__args__, *Who.__args__, *Standing.__args__} - quoted == set()


@pytest.mark.parametrize("name", example_variants())
def test_an_example_loads_by_its_name(name):
    assert load_variant(name)["title"].lower().replace(" ", "-") == name


def test_a_file_goes_before_the_example_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("funfair").write_text('game = "chicken"')
    assert load_variant("funfair") == {"game": "chicken"}
    with pytest.raises(BadInput, match="Cannot read funfair"):
        load_variant("funfair.toml")


def test_format_1_of_chicken_chicken_keeps_its_meaning():
    book = fixture("chicken")
    assert (book.title, book.pieces, len(book.deck)) == ("Jour de marché", 2, 15 + 10 + 2 + 3 + 1)
    assert [book.worth_a_slap(count) for count in (3, 4, 5)] == [False, True, False]
    assert [beat.count for beat in beats(["worm", "basket", "basket", "hen"], book)] == [0, 4, 2, 1]
    basket, bell = book.cards["basket"], book.cards["bell"]
    assert (basket.picture, basket.ritual, bell.name, bell.ritual) == (
        "pawns/owl",
        "quack",
        "bell",
        "say_count",
    )


def test_format_1_of_the_kitchen_keeps_its_meaning():
    book = fixture("kitchen")
    assert " ".join(book.board) == "front_hall attic attic bathroom cellar living_room roll_again kitchen"
    assert (book.eggs_to_win, book.start_eggs, book.dice, len(book.deck)) == (8, 1, (3, 4), 16)
    attic, cellar = book.rooms["attic"], book.rooms["cellar"]
    assert (attic.exposed, attic.pass_eggs, attic.start.only, attic.start.may) == (
        True,
        1,
        "not_chicken",
        True,
    )
    assert (cellar.land.pick, cellar.land.does("roll")) == ("attic", True)
    told = [msgspec.structs.astuple(effect)[:3] for effect in (*attic.land.effects, *book.accusation.wrong)]
    assert told == [
        ("steal", "me", 2),
        ("swap", "me", 1),
        ("move", "them", -1),
        ("eggs", "me", -2),
        ("miss_turn", "me", 1),
    ]
    assert (book.rooms["kitchen"].exposed, bool(book.rooms["kitchen"].start)) == (True, False)
    assert book.rooms["bathroom"].land.does("redraw")
