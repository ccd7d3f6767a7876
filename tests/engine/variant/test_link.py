import base64
import tracemalloc
import zlib
from pathlib import Path
from random import Random

import pytest

from cluck.engine.variant.link import LONGEST, BadLink, read_link, write_link
from cluck.variants import example_variants, load_variant
from tests.games.variants import generated, largest, largest_kitchen

LINK = (Path(__file__).parent / "fixtures" / "link-format-1.txt").read_text().strip()


def holding(data):
    return "#variant=1&z=" + base64.b32encode(zlib.compress(data, 9)).decode().rstrip("=")


def fault_of(fragment):
    with pytest.raises(BadLink) as raised:
        read_link(fragment)
    return raised.value.fault


def test_a_link_of_format_1_opens_in_either_case():
    variant = read_link(LINK)
    assert (variant["title"], variant["rooms"]["pantry"]["picture"]) == ("Pantry raid", "🥫")
    assert read_link(LINK.lower()) == variant


def test_a_variant_comes_back_from_its_link():
    variants = [generated(game, seed) for game in ("chicken", "kitchen") for seed in range(10)]
    for variant in [*variants, *map(load_variant, example_variants()), largest(), largest_kitchen()]:
        assert read_link(write_link(variant)) == variant


def test_a_variant_that_cannot_be_squeezed_has_no_link():
    assert write_link({"title": Random(1).randbytes(LONGEST).hex()}) is None


def test_a_link_that_is_cut_anywhere_or_has_a_wrong_letter_is_damaged():
    assert {fault_of(LINK[:end]) for end in range(len(LINK))} == {"damaged"}
    for at in range(20, len(LINK) - 1, 7):
        assert fault_of(LINK[:at] + "AB"[LINK[at] == "A"] + LINK[at + 1 :]) == "damaged"


@pytest.mark.parametrize("data", [b"", b"[]", b"{", b'{"a": "\xff"}', b'{"a":' * 15_000])
def test_what_is_no_object_is_damaged(data):
    assert fault_of(holding(data)) == "damaged"


@pytest.mark.parametrize(
    ("fragment", "fault"),
    [
        ("#variant=2&anything", "newer"),
        ("#variant=0&z=", "damaged"),
        ("#variant=²&z=", "damaged"),
        ("#variant=1&z=é", "damaged"),
        (LINK + "A" * LONGEST, "too_long"),
    ],
    ids=lambda given: given[:20],
)
def test_a_refusal_names_its_cause(fragment, fault):
    assert fault_of(fragment) == fault


def test_a_link_that_would_swell_is_not_unpacked():
    bomb = holding(b" " * 4_000_000)
    assert len(bomb) < LONGEST
    tracemalloc.start()
    fault = fault_of(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (fault, peak < 1_000_000) == ("too_long", True)
