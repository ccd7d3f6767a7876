"""Whatever is done with the controls, the draft is well formed, short, and playable or said not to be."""

import json
from pathlib import Path

import pytest

from cluck.catalog import GAMES
from cluck.engine.variant import Variant
from tests.browser.workshop.editing import Editor

TAPPING = Path(__file__).with_name("tapping.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("taps", [30, pytest.param(150, marks=pytest.mark.wide)])
@pytest.mark.parametrize(("name", "seed"), [("chicken", 222), ("kitchen", 3333)])
def test_random_taps_never_give_a_refusal_that_the_page_does_not_explain(party, name, seed, taps):
    editor = GAMES[name].editor.load()
    page = Editor(party, {"game": name}).page
    seen = page.evaluate(TAPPING, {"seed": seed, "taps": taps})
    for written, shown in seen:
        variant = json.loads(written)
        draft = editor.describe(Variant.of(variant), "en")
        assert variant == {"game": name} | draft.variant
        assert shown == (f"This cannot be played yet. {draft.refusal.text}" if draft.refusal else ""), written
    assert len(seen) > taps / 4
    if name == "chicken" and taps > 100:
        assert any(shown for _, shown in seen), "the taps must reach a refusal"
