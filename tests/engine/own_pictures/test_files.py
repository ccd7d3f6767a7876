import json
import os

import pytest

from cluck.engine.errors import BadInput
from cluck.engine.own_pictures import MOST_BYTES_TOGETHER, MOST_PHOTO_BYTES, photos
from cluck.variants import load_variant, read_variant
from tests.cli.running import cluck
from tests.engine.own_pictures.samples import is_upright, noise, opened, photo


@pytest.fixture
def folder(tmp_path):
    """The variant's. There is a photo in it, one below it, and one beside it."""
    (tmp_path / "ours" / "art").mkdir(parents=True)
    for name in ("ours/snake.jpg", "ours/art/Léa’s 1.JPEG", "private.jpg"):
        (tmp_path / name).write_bytes(photo(size=(60, 40)))
    return tmp_path / "ours"


def naming(folder, *pictures):
    lines = [f"cards.own{n}.picture = {json.dumps(picture)}" for n, picture in enumerate(pictures)]
    file = folder / "ours.toml"
    file.write_text("\n".join(['game = "chicken" # Ours', *lines]), encoding="utf-8")
    return file


@pytest.mark.parametrize("name", ["snake.jpg", "./snake.jpg ", "art/Léa’s 1.JPEG", "art\\Léa’s 1.JPEG"])
def test_a_photo_in_the_folder_or_below_is_taken_in_once(folder, name):
    variant = load_variant(naming(folder, name, name))
    ((id, text),) = variant["pictures"].items()
    assert is_upright(opened(text))
    assert [card["picture"] for card in variant["cards"].values()] == [f"own:{id}"] * 2


@pytest.mark.parametrize("name", ["../private.jpg", "..\\private.jpg", "art/../../private.jpg", "../no.jpg"])
def test_no_file_outside_the_folder_is_read(folder, name):
    with pytest.raises(BadInput, match=r"cards\.own0\.picture: .* outside the variant’s folder"):
        load_variant(naming(folder, name))


def test_a_whole_path_is_refused(folder):
    with pytest.raises(BadInput, match="outside"):
        load_variant(naming(folder, str(folder.parent / "private.jpg")))


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_a_link_may_not_lead_out_and_a_pipe_is_not_waited_for(folder):
    (folder / "out.jpg").symlink_to(folder.parent / "private.jpg")
    (folder / "up").symlink_to(folder.parent)
    (folder / "in.jpg").symlink_to("snake.jpg")
    (folder / "loop.jpg").symlink_to("loop.jpg")
    os.mkfifo(folder / "pipe.jpg")
    assert load_variant(naming(folder, "in.jpg"))["pictures"]
    for name, cause in {
        "out": "outside",
        "up/private": "outside",
        "loop": "no such",
        "pipe": "no such",
    }.items():
        with pytest.raises(BadInput, match=cause):
            load_variant(naming(folder, f"{name}.jpg"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("snak.jpg", "no such file"),
        ("a\0.jpg", "no such file"),
        ("ours.toml", "not a photo"),
        ("big.jpg", "25 MB"),
    ],
)
def test_a_photo_that_cannot_be_used_is_named(folder, name, cause):
    with (folder / "big.jpg").open("wb") as big:
        big.truncate(MOST_PHOTO_BYTES + 1)
    status, _, said = cluck("variant", naming(folder, name))
    assert (status, cause in said, "cards.own0.picture" in said) == (2, True, True)


def test_a_variant_that_was_sent_reads_no_file(folder, monkeypatch):
    monkeypatch.chdir(folder)
    with pytest.raises(BadInput, match="did not come with this file"):
        read_variant(naming(folder, "snake.jpg").read_bytes(), "ours.toml")


def test_many_photos_share_the_room_and_too_many_are_refused_unread(folder, monkeypatch):
    names = [f"{number}.bmp" for number in range(33)]
    for number, name in enumerate(names):
        (folder / name).write_bytes(noise(number, side=180))
    pictures = load_variant(naming(folder, *names[:17]))["pictures"]
    assert len(pictures) == 17
    assert sum(map(len, pictures.values())) <= MOST_BYTES_TOGETHER
    monkeypatch.setattr(photos, "shrink", None)
    with pytest.raises(BadInput, match="32 pictures"):
        load_variant(naming(folder, *names))


def test_a_copy_is_one_file_that_needs_no_photo_beside_it(folder, tmp_path):
    file = naming(folder, "snake.jpg")
    assert cluck("variant", file, "--copy", tmp_path / "one.toml").status == 0
    assert read_variant((tmp_path / "one.toml").read_bytes(), "one.toml") == load_variant(file)
    assert "# Ours" in (tmp_path / "one.toml").read_text(encoding="utf-8")
