"""Reading the release's fixtures, and holding today's output to them."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def pinned(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def narrowed(today, released):
    """Today's value without the keys that the release did not have, since a later one may add keys."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: narrowed(today[key], released[key]) for key in released if key in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return [narrowed(*pair) for pair in zip(today, released, strict=True)]
    return today
