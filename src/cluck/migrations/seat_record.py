"""The record of one bot's seat, which holds events and views as they were in its day.

Format 1 named the printed rooms and cards: `showed` for the bathroom, `hen_sits` for a hen. At first that
was all that it said, and later it also had the `changes`, `moved` and `counters` that format 2 has alone.
Both may be from before the Kitchen's rules were made of parts, and then name no rule.
"""

from typing import Any

from cluck.engine.rules import JsonObject

Steps = list[Any]
"""As plain data. Each step is a list of events, and then a view or None."""
DAMAGE = (LookupError, TypeError, ValueError, AttributeError)
"""What upgrading a damaged record may raise."""


def upgrade_steps(steps: Steps, format: int, game: str) -> None:
    """Put a record's steps into today's format, in place."""
    if format < 2 and game == "kitchen":
        _upgrade_kitchen(steps)
    if game == "kitchen":
        _add_parts(steps)
    if format < 2 and game in ("chicken", "trainer"):
        _upgrade_chicken(steps)


# Chicken in the Kitchen

ROOM_OF_EVENT = {"redrew": "kitchen", "swapped": "living_room", "showed": "bathroom"}
ROOM_OF_PHASE = {"swap": "living_room", "bathroom": "bathroom"}


def _upgrade_kitchen(steps: Steps) -> None:
    lap = next((len(view["board"]) for _, view in steps if view), None)
    spaces: dict[int, int] = {}
    for events, view in steps:
        for at, event in enumerate(events):
            wins = at + 1 < len(events) and events[at + 1]["type"] == "won"
            if "changes" not in event:
                _add_changes(event, spaces, lap, wins)
            _rename(event)
        if view:
            spaces = {seat: player["space"] for seat, player in enumerate(view["players"])}
            if view["phase"] in ROOM_OF_PHASE:
                view["phase"] = "room"


def _add_changes(event: JsonObject, spaces: dict[int, int], lap: int | None, wins: bool) -> None:
    """Work out what came of an event in the printed game, and keep `spaces` up to date."""
    seat = event.get("seat")
    match event["type"]:
        case "moved":
            _add_steps(event, lap)
            spaces[event["seat"]] = event["end"]
        case "redrew":
            event["when"] = "start"
            event["changes"] = [_change("discarded", seat)]
        case "swapped":
            other = event["other"]
            here = spaces.get(event["seat"], 0)
            there = spaces.get(other, 0)
            spaces.update({event["seat"]: there, other: here})
            event["changes"] = [_change("placed", seat, space=there), _change("placed", other, space=here)]
        case "showed":
            changes = [_change("shown", seat, card=event["card"], chicken=True), _change("eggs", seat, n=1)]
            if event["discarded"]:
                changes.append(_change("discarded", seat))
            event["changes"] = changes
        case "accused":
            changes = [_change("shown", seat, card=event["card"], chicken=event["chicken"])]
            if event["chicken"]:
                changes.append(_change("eggs", event["by"], n=1))
            if event["lost"]:
                loser = seat if event["chicken"] else event["by"]
                changes.append(_change("eggs", loser, n=-1))
            if not wins:
                changes.append(_change("discarded", seat))
            event["changes"] = changes


def _add_steps(roll: JsonObject, lap: int | None) -> None:
    """`egg` meant that the Front Hall was reached. A move that won the game stopped there."""
    roll["dice"] = [roll["die"]]
    roll["steps"] = roll["die"]
    roll["changes"] = []
    if roll["egg"]:
        to_the_hall = roll["die"] - roll["end"] if lap is None else lap - roll["start"]
        roll["steps"] = to_the_hall + roll["end"]
        roll["changes"] = [_change("eggs", roll["seat"], n=1, after=to_the_hall)]


def _change(kind: str, seat: int | None, **fields: object) -> JsonObject:
    return {"type": kind, "seat": seat, **fields}


def _rename(event: JsonObject) -> None:
    """The fields that have gone can stay, since reading a record passes over them."""
    if event["type"] in ROOM_OF_EVENT:
        event["room"] = ROOM_OF_EVENT[event["type"]]
        event["type"] = "used"
    elif event["type"] == "declined" and event["phase"] in ROOM_OF_PHASE:
        event["room"] = ROOM_OF_PHASE[event["phase"]]
        event["phase"] = "room"


def _add_parts(steps: Steps) -> None:
    """Only rooms had rules, one for starting and one for landing, and they asked whose turn it was."""
    roll: JsonObject = {}
    for events, view in steps:
        for event in events:
            match event["type"]:
                case "moved":
                    roll = event
                case "used":
                    event.setdefault("rule", f"rooms.{event['room']}.{event.get('when', 'land')}")
                case "accused":
                    event.setdefault("right", event["chicken"])
                    event.setdefault("rule", "accusation")
                case "declined":
                    room = event.get("room")
                    event.setdefault("rules", [f"rooms.{room}.land" if room else "accuse"])
        if view and "progress" not in view:
            view.update(asked=view["turn"], tokens=[], surprises=[], surprise=None, winner=None)
            view["progress"] = _progress(view, roll)


def _progress(view: JsonObject, roll: JsonObject) -> JsonObject:
    seat = view["turn"]
    room = view["board"][view["players"][seat]["space"]]
    meet = {"type": "meet", "me": seat, "visitor": seat}
    if view["phase"] == "roll":
        only_rolls = view["legal"] == ["roll"]
        return {} if only_rolls else {"question": [meet | {"rule": f"rooms.{room}.start"}]}
    rolled = {"dice": roll.get("dice", []), "rolled_to": roll.get("end", 0)}
    if view["phase"] == "accuse":
        return rolled | {"stage": "after_move", "question": [meet | {"rule": "accuse"}]}
    return rolled | {"stage": "land", "question": [meet | {"rule": f"rooms.{room}.land"}]}


# Chicken Chicken

COUNTERS = {"eggs": "egg", "ostrich_eggs": "ostrich_egg", "hens": "hen", "dogs": "dog", "worms": "worm"}
"""By their keys in a `yard`."""
RITUALS = {"duck": "quack", "rooster": "say_count"}
MOVES_ONE = {
    "egg_laid": (None, "egg"),
    "ostrich_egg_laid": (None, "ostrich_egg"),
    "dog_waits": (None, "dog"),
    "worm_waits": (None, "worm"),
    "hen_takes_worm": ("worm", None),
    "hen_sits": ("egg", "hen"),
    "dog_stops_fox": ("dog", None),
    "fox_scares_hen": ("hen", "egg"),
    "duck_eats_worm": ("worm", None),
}
"""From which counter to which, for each `effect`."""
MOVES_ALL: dict[str, list[tuple[str, str | None]]] = {
    "farmer_collects": [("egg", None), ("ostrich_egg", None)],
    "rooster_scares_hens": [("hen", "egg")],
}
SECOND_CASES = {("hen", "hen_sits"), ("fox", "fox_scares_hen")}
"""Any other card that did something did so by its first case."""

Counters = dict[str, int]


def _upgrade_chicken(steps: Steps) -> None:
    ducks = 0
    helped: dict[
        int, Counters
    ] = {}  # The yard after each card of this pile, as far as the seat was shown it.
    for events, view in steps:
        for event in events:
            match event["type"]:
                case "turned":
                    if event["number"] == 1:
                        ducks = 0
                        helped = {}
                    ducks += event["card"] == "duck"
                case "duck_passed" if "short" in event:
                    event["missed"] = event["short"]
                case "scored":
                    _upgrade_result(event["result"])
        if not view:
            continue
        view.setdefault("target", 5)
        view.setdefault("pieces", 3)
        view.setdefault("ritual", RITUALS.get(view["top"], "none"))
        view.setdefault("quacks_due", ducks if view["top"] == "duck" else 0)
        if view.get("result"):
            _upgrade_result(view["result"])
        if view.get("help"):
            helped[view["number"]] = _upgrade_beat(view["help"], helped.get(view["number"] - 1, {}))
        if view.get("miss"):
            miss = view["miss"]
            before = _counters(miss["before"])
            miss.setdefault("counters_before", list(before.items()))
            _upgrade_beat(miss["beat"], before)


def _upgrade_result(result: JsonObject) -> None:
    counters: Counters = {}
    for beat in result["beats"]:
        counters = _upgrade_beat(beat, counters)


def _upgrade_beat(beat: JsonObject, before: Counters) -> Counters:
    """Gives the counters after it."""
    if "counters" in beat:
        return dict(beat["counters"])
    after = _counters(beat["yard"])
    effect = beat["effect"]
    moved = []
    if effect in MOVES_ONE:
        source, to = MOVES_ONE[effect]
        moved.append({"from": source, "to": to, "n": 1})
    for source, to in MOVES_ALL.get(effect, []):
        gone = before.get(source, 0) - after.get(source, 0)
        if gone > 0:
            moved.append({"from": source, "to": to, "n": gone})
    if effect in MOVES_ONE or effect in MOVES_ALL:
        beat["case"] = 1 if (beat["card"], effect) in SECOND_CASES else 0
    beat["moved"] = moved
    beat["counters"] = list(after.items())
    return after


def _counters(yard: JsonObject) -> Counters:
    return {counter: yard[key] for key, counter in COUNTERS.items() if yard.get(key)}
