import json
import random
import subprocess
import sys

import pytest

from cluck.engine.input.text import decode
from cluck.engine.record import MOST_BYTES
from cluck.games.kitchen.board import ROOMS
from cluck.locales import LANGUAGES, text

NAMES = ["Zoë", "Åsa★", "Łucja", "李明", "Даша", "می‌خواهم", "हमारा", "👨‍👩‍👧‍👦", "x😀y😎z", "!?!?", "Ã©"]
TITLES = ["", "# Cluck board, format 1", "Chez Mémé, « cœur »", "¿Qué casa?", "# encoding: latin-1"]


def record(names, inputs=(), **layout):
    seats = [{"name": name} for name in names]
    fields = {"format": 1, "game": "trainer", "rules": 1, "settings": {}, "seats": seats, "inputs": inputs}
    return json.dumps(fields, ensure_ascii=False, **layout or {"separators": (",", ":")})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_list_of_rooms_reads_as_it_was_saved(encoding):
    dice = random.Random(1)
    for language in LANGUAGES * 20:
        names = [text(language, f"room.{room}") for room in dice.choices(ROOMS, k=dice.choice([8, 9, 60]))]
        typed = dice.choice(TITLES) + "\r\n" + dice.choice(["\n", "\r\n", ", ", ";"]).join(names)
        assert decode(typed.encode(encoding)) == typed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"indent": "\t", "sort_keys": True}])
def test_a_record_keeps_its_names_in_any_script(encoding, layout):
    dice = random.Random(1)
    for _ in range(100):
        saved = record(dice.choices(NAMES, k=dice.randint(1, 8)), **layout)
        assert decode(saved.encode(encoding)) == saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_largest_record_keeps_an_accent_at_its_very_end(encoding):
    saved = record(["Ann"], ["x" * (MOST_BYTES // (2 if encoding == "utf-16" else 1) - 200), "Zoë"])
    assert decode(saved.encode(encoding))[-200:] == saved[-200:]
    assert decode(saved.encode(encoding))[0] == "{"


@pytest.mark.parametrize(
    "typed", ["ENTRÉE # é€\nSalon, #", "#;Room;Notes\n1;ENTRÉE;2\n2;relance;№5 ★\n", "Åsa★"]
)
def test_utf_8_stays_utf_8_however_odd_its_text(typed):
    assert decode(typed.encode()) == typed


def test_a_byte_that_windows_leaves_undefined_does_not_spoil_the_rest():
    assert decode(b"K\xfcche\nFlur\nBad # \x81\n").startswith("Küche\nFlur\n")


def test_an_empty_file_is_empty_text():
    assert decode(b"") == decode(b"\xef\xbb\xbf") == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\1", "Kitchen\nHallway".encode("utf-16")[:-1]]
)
def test_a_picture_or_half_a_character_is_no_text(data):
    with pytest.raises(UnicodeError):
        decode(data)


def test_the_library_is_imported_only_when_a_file_is_read():
    check = "import sys, cluck.games.chicken.cli.count; print('charset_normalizer' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
