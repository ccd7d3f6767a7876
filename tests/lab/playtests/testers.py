"""What comes back from a playtest."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"
RESULT = FIXTURES / "result-1.json"
HANDOUT = FIXTURES / "handout-1.json"
HANDOUT_LINK = (FIXTURES / "handout-link-1.txt").read_text().strip()


def result(day=1, **changes):
    """A tester's file. Those of different days are different games."""
    file = json.loads(RESULT.read_bytes()) | changes
    file["record"]["times"]["began"] = f"2026-11-{day:02}T12:00:00Z"
    return json.dumps(file).encode()


def thirty_files():
    """Fifteen games of one version and ten of another, two copies, and three that cannot be read."""
    files = {f"{day}.json": result(day, version="Short" if day <= 15 else "Long") for day in range(1, 26)}
    return files | {
        "1.json (1).txt": result(1).decode().encode("utf-16"),
        "other player.json.txt": result(2, tester="Kim", answers=[{"seat": 1, "fun": "no"}]),
        "cut.json": result(26)[:-200],
        "handout.json": HANDOUT.read_bytes(),
        "newer.json": result(27, format=2),
    }
