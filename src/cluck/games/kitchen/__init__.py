"""Chicken in the Kitchen, by Tyler and Rebecca Stalbaum (Sourdough Games)."""

COMMANDS = {
    "board": "Check a Kitchen board file and list its spaces.",
    "search": "Find a Kitchen board for so many players and minutes.",
}
"""Each is a module in `cli/`."""
