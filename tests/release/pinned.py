"""Reading the release's fixtures, and holding today's output to them."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"


def pinned(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"), object_hook=in_todays_words)


def in_todays_words(released):
    return kitchen_in_todays_words(chicken_in_todays_words(released))


def kitchen_in_todays_words(released):
    """The steps that CHANGELOG.md gives for the Kitchen, taken on one object of a fixture."""
    rooms = {"redrew": "kitchen", "swapped": "living_room", "showed": "bathroom"}
    kind = released.get("type")
    if kind in rooms:
        kept = {key: released[key] for key in ("seat", "other") if key in released}
        return {"type": "used", "room": rooms[kind], **kept}
    if kind == "moved":
        released["dice"] = [released.pop("die")]
        released["changes"] = [{"type": "eggs", "n": 1}] if released.pop("egg") else []
    if kind == "accused":
        del released["lost"]
    for key in ("phase", "stage"):
        if released.get(key) in ("swap", "bathroom"):
            released[key] = "room"
    return released


def chicken_in_todays_words(released):
    """The steps that CHANGELOG.md gives for Chicken Chicken, taken on one object of a fixture."""
    if {"card", "effect", "yard"} <= released.keys():
        del released["effect"]
        yard = released.pop("yard")
        released["counters"] = [[name.removesuffix("s"), n] for name, n in yard.items() if n]
    if isinstance(released.get("events"), list):
        forgive_extra_quacks(released["events"])
    return released


def forgive_extra_quacks(events):
    """Whoever quacked twice, the most that is ever due, has missed nothing."""
    quacks = []
    for event in events:
        if event["type"] == "turned":
            quacks = []
        elif event["type"] == "quacked":
            quacks.append(event["seat"])
        elif event["type"] == "duck_passed":
            event["missed"] = [seat for seat in event["missed"] if quacks.count(seat) < 2]


def narrowed(today, released):
    """Today's value without the keys that the release did not have, since a later one may add keys."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: narrowed(today[key], released[key]) for key in released if key in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return [narrowed(*pair) for pair in zip(today, released, strict=True)]
    return today
