"""Whatever is done with the controls, the draft is well formed, short, and playable or said not to be."""

import json
from pathlib import Path

import pytest

from cluck.catalog import GAMES
from cluck.engine.variant import Variant
from tests.browser.workshop.editing import Editor
from tests.games.variants import generated

TAPPING = Path(__file__).with_name("tapping.js").read_text(encoding="utf-8")


def tap_at_random(party, first, seed, taps):
    name = first["game"]
    editor = GAMES[name].editor.load()
    first = {"game": name} | editor.describe(Variant.of(first), "en").variant
    page = Editor(party, first).page
    seen = page.evaluate(TAPPING, {"seed": seed, "taps": taps})
    for written, shown in seen:
        variant = json.loads(written)
        draft = editor.describe(Variant.of(variant), "en")
        assert variant == {"game": name} | draft.variant
        assert shown == (f"This cannot be played yet. {draft.refusal.text}" if draft.refusal else ""), written
    assert len(seen) > taps / 5
    return seen


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.wide) for seed in (2, 3, 4, 6))])
def test_random_taps_keep_a_house_with_all_the_parts_well_formed(party, seed):
    tap_at_random(party, generated("kitchen", seed), 1000 + seed, taps=60 if seed == 1 else 200)


@pytest.mark.parametrize("taps", [30, pytest.param(150, marks=pytest.mark.wide)])
@pytest.mark.parametrize(("name", "seed"), [("chicken", 222), ("kitchen", 3333)])
def test_random_taps_never_give_a_refusal_that_the_page_does_not_explain(party, name, seed, taps):
    seen = tap_at_random(party, {"game": name}, seed, taps)
    if name == "chicken" and taps > 100:
        assert any(shown for _, shown in seen), "the taps must reach a refusal"
