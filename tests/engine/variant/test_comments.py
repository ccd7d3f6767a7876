import re
from itertools import pairwise

import pytest
import tomli

from cluck.engine.variant.comments import rewrite, source_to_keep
from cluck.engine.variant.writer import write_variant
from tests.games.variants import generated

TYPED = """# Our game, since Easter
format = 1
game = 'kitchen'
title = "# no comment"

# Five was too long.
eggs_to_win   = 4 # Gran likes 3
board = [
  "front_hall",
  "den", # Close to the start
  "hallway",
  "attic", # Far away
]

# The den is for thieves.
[rooms.den]
name = "Den"
land = {
  pick = "anyone", # Even the baby
  effects = [{ do = "steal" }],
}

# The attic is quiet.
[rooms.attic] # Dusty
name = "Attic"
"""


def edited(change, text=TYPED):
    variant = tomli.loads(text)
    change(variant)
    saved = rewrite(text, variant)
    assert tomli.loads(saved) == {"format": 1} | variant
    return saved


def test_a_file_that_was_not_changed_is_saved_as_it_was_typed():
    assert edited(lambda variant: None) == TYPED


def test_only_what_was_changed_is_written_anew():
    def change(variant):
        variant["eggs_to_win"] = 6
        variant["board"].insert(1, "kitchen")
        variant["rooms"]["den"]["pass_eggs"] = 1

    saved = edited(change).splitlines()
    new = [line for line in saved if line not in TYPED.splitlines()]
    assert new == ["eggs_to_win   = 6 # Gran likes 3", '  "kitchen",', "pass_eggs = 1"]
    assert saved[saved.index("[rooms.attic] # Dusty") - 1] == "# The attic is quiet."


def test_the_comments_of_what_was_removed_stay_near_where_it_was():
    def change(variant):
        del variant["eggs_to_win"], variant["rooms"]["den"]

    saved = edited(change)
    assert "# Five was too long.\n# Gran likes 3\nboard = [" in saved
    assert "# The den is for thieves.\n# Even the baby\n# The attic is quiet.\n[rooms.attic]" in saved


@pytest.mark.parametrize(
    "rooms",
    [
        'rooms.den.name = "Den" # a\nrooms.den.land.effects = [] # b\n',
        '[rooms.den]\nname = "Den" # a\n[accusation]\n[[rooms.den.land.effects]] # b\ndo = "steal"\n',
        'rooms = { den = { name = "Den" } } # a\n# b',
    ],
)
def test_any_way_to_write_a_table_can_be_changed(rooms):
    def change(variant):
        variant["dice"] = [4, 4]
        variant["rooms"]["attic"] = {"name": "Attic"}
        variant["rooms"]["den"]["land"] = {"may": True, "effects": [{"do": "show"}, {"do": "steal"}]}

    assert set(re.findall("#.*", edited(change, f'game = "kitchen"\n{rooms}'))) == {"# a", "# b"}


@pytest.mark.parametrize("game", ["chicken", "kitchen"])
def test_no_comment_is_lost_whatever_the_variant_becomes(game):
    for before, after in pairwise(generated(game, seed) for seed in range(8)):
        lines = write_variant(before).splitlines()
        source = "".join(f"# above {at}\n{line} # beside {at}\n" for at, line in enumerate(lines))
        saved = rewrite(source, after)
        assert tomli.loads(saved) == {"format": 1} | after
        assert sorted(re.findall(r"# \w+ \d+", saved)) == sorted(re.findall(r"# \w+ \d+", source))


def test_a_file_is_kept_only_for_its_comments_and_without_its_pictures():
    assert source_to_keep('title = "# no comment"\n') == ""
    assert source_to_keep(f'picture = "{"A" * 9000}" # By Kim\n') == 'picture = "" # By Kim\n'
