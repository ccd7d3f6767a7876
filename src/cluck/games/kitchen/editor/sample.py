"""A rulebook with one of each thing that a rule can name. What may be said of it may be said of any."""

from collections.abc import Callable

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import Variant
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts.reading import read_rule
from cluck.games.kitchen.rulebook import Rule, unchecked_rulebook

TOKENS = {on: f"on_{on}" for on in ("players", "spaces", "table")}
"""The ids of its tokens, by where they lie."""
KIND = "kind"

SAMPLE = unchecked_rulebook(
    Variant({"cards": {KIND: {"copies": 1}}, "tokens": {id: {"on": on} for on, id in TOKENS.items()}})
)
PLAIN_RULE = Rule(effects=(Effect("eggs"),), when="land")


def is_read(read: Callable[[], object]) -> bool:
    try:
        read()
    except BadKey:
        return False
    return True


def is_allowed(rule: Rule, *, card: str = "") -> bool:
    return is_read(lambda: read_rule("", rule, SAMPLE, card=card))
