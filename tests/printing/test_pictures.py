import re
from pathlib import Path

import cluck
from cluck.printing.pictures import COLOURS, ROOM_COLOURS, picture_of


def test_no_room_is_so_pale_that_a_white_emoji_is_lost_on_it():
    assert all(min(bytes.fromhex(wash[1:])) < 210 for wash, _ in ROOM_COLOURS)


def test_a_badge_has_the_pages_colours_and_initials():
    page = (Path(cluck.__file__).parent / "web" / "lib" / "picture.js").read_text(encoding="utf-8")
    assert tuple(re.findall(r'\["(#\w+)", "(#\w+)"\]', page)) == COLOURS + ROOM_COLOURS
    assert [picture_of(name, "").letters for name in ("stairs", "golden_egg", "?!")] == ["St", "GE", "?"]
