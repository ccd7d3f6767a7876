"""Whatever is done with the controls, the draft is well formed, short, and playable or said not to be."""

import json
from pathlib import Path

import pytest

from cluck.engine.variant import Unplayable, Variant
from cluck.games.chicken import rulebook as chicken
from cluck.games.kitchen import rulebook as kitchen
from cluck.locales import text
from tests.browser.workshop.editing import Editor
from tests.games.variants import generated

GAMES = {"chicken": chicken, "kitchen": kitchen}
TAPPING = Path(__file__).with_name("tapping.js").read_text(encoding="utf-8")

REWRITE = """async (variants) => {
    const { tell } = await import("./static/web/workshop/controls/editing.js");
    const { variantOf } = await import("./static/web/workshop/controls/variant.js");
    const told = await Promise.all(variants.map((variant) => tell(variant.game, variant)));
    return told.map(({ rulebook, vocabulary }) => JSON.stringify(variantOf(rulebook, vocabulary)));
}"""


def with_a_key_less(table):
    for key, value in table.items():
        yield {other: each for other, each in table.items() if other != key}
        if isinstance(value, dict):
            yield from (table | {key: less} for less in with_a_key_less(value))


def says_no_more_than_it_must(game, variant):
    def laid_out(given):
        try:
            return game.unchecked_rulebook(Variant.of(given))
        except ValueError:
            return None

    rules = {key: value for key, value in variant.items() if key != "game"}
    # A new thing's name is always written, even where it is its id.
    names = json.dumps(rules).count('"name"')
    shorter = [less for less in with_a_key_less(rules) if json.dumps(less).count('"name"') == names]
    return laid_out(rules) not in map(laid_out, shorter)


@pytest.mark.parametrize(("name", "seed"), [("chicken", 222), ("kitchen", 3333)])
def test_random_taps_never_give_a_refusal_that_the_page_does_not_explain(party, name, seed):
    game, page = GAMES[name], Editor(party, {"game": name}).page
    seen = page.evaluate(TAPPING, {"seed": seed, "taps": 150})
    refused = 0
    for written, shown in seen:
        variant, expected = json.loads(written), ""
        try:
            game.rulebook(Variant.of(variant))
        except Unplayable as error:
            refused += 1
            why = text("en", f"editor.refused.{error.reason}", **error.values)
            expected = f"This cannot be played yet. {why}"
        assert shown == expected, written
    assert says_no_more_than_it_must(game, variant), written
    assert len(seen) > 50
    assert refused or name == "kitchen", "the taps must reach a refusal"


def test_any_variant_is_written_again_with_the_same_rules(party):
    variants = [generated(name, seed) for name in GAMES for seed in range(15)]
    for variant, written in zip(variants, party.open().evaluate(REWRITE, variants), strict=True):
        game, again = GAMES[variant["game"]], json.loads(written)
        assert game.rulebook(Variant.of(again)) == game.rulebook(Variant.of(variant))
        assert says_no_more_than_it_must(game, again), written
