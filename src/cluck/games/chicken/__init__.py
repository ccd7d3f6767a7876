"""Chicken Chicken, after Poule Poule by Charles Bossart (Oka Luda)."""

COMMANDS = {
    "count": "Count the eggs in a pile of Chicken Chicken cards.",
    "odds": "Give the chances of reaching five eggs, for any deck.",
}
"""Each is a module in `cli/`."""
