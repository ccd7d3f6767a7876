"""Variants for tests: the examples, and any number of generated ones."""

from contextlib import suppress
from random import Random

from cluck.catalog import GAMES
from cluck.engine.errors import Refusal
from cluck.engine.match import read_settings
from cluck.games.chicken import rulebook as chicken
from cluck.games.kitchen import rulebook as kitchen
from cluck.variants import example_variants, load_variant
from tests.games.chicken.generated import RandomVariant
from tests.games.kitchen.generator import with_parts

EXAMPLES = example_variants()


def example(name):
    return load_variant(EXAMPLES[name])


def house_with(**room):
    """A Kitchen in which a roll of 1 leads to this room, the Den, and nothing else happens."""
    board = ["front_hall", "den", *["hallway"] * 6]
    return {"game": "kitchen", "board": board, "rooms": {"den": {"name": "Den", **room}}}


def generated(game, seed):
    """A valid variant that uses any of the vocabulary. It need not be a good game, or one that ends."""
    rng = Random(f"{game} {seed}")
    while True:
        variant = {"game": game, "title": f"Number {seed}"} | {"chicken": _chicken, "kitchen": _kitchen}[
            game
        ](rng)
        with suppress(Refusal):
            read_settings(GAMES[game].rules, {"variant": variant})
            return variant


def _some(rng, keys, chance=0.5):
    return {key: value for key, value in keys.items() if rng.random() < chance}


def _chicken(rng):
    return RandomVariant(rng).whole()


def _kitchen(rng):
    variant = short_kitchen(rng)
    return variant if rng.random() < 0.25 else with_parts(variant, rng)


def short_kitchen(rng):
    """With only the short spellings: rooms' `start` and `land`, `pass_eggs`, `exposed` and the accusation."""
    new = [f"r{n}" for n in range(rng.randint(1, 4))]
    ids = [*kitchen.PRINTED.rooms, *new]

    def effect(verbs, them):
        verb = rng.choice([verb for verb in verbs if them or verb not in ("steal", "swap")])
        amount = {
            "eggs": rng.choice([-2, -1, 1, 1, 2]),
            "steal": rng.randint(1, 3),
            "move": rng.randint(-12, 12),
        }
        who = {"who": "them"} if them and verb not in ("steal", "swap") and rng.random() < 0.4 else {}
        return {"do": verb} | who | ({"n": amount[verb]} if verb in amount else {})

    def rule(may_roll):
        if rng.random() < 0.1:
            return {}
        keys = {"if": rng.choice(["chicken", "not_chicken"]), "pick": rng.choice(["anyone", rng.choice(ids)])}
        keys = _some(rng, keys, 0.35) | _some(rng, {"may": True}, 0.6)
        verbs = ["eggs", "eggs", "steal", "show", "redraw", "swap", "move", "miss_turn"]
        effects = [effect(verbs, "pick" in keys) for _ in range(rng.randint(1, 3))]
        rolls = (
            may_roll and rng.random() < 0.2 and not any(each["do"] in ("swap", "move") for each in effects)
        )
        return keys | {"effects": effects + [{"do": "roll"}] * rolls}

    def room(id):
        rules = _some(rng, {"start": rule(False)}, 0.3) | _some(rng, {"land": rule(id != ids[0])}, 0.8)
        return rules | _some(rng, {"exposed": True, "pass_eggs": rng.randint(0, 2), "picture": "🥫"}, 0.2)

    def accusation():
        return [effect(["eggs", "steal", "miss_turn"], True) for _ in range(rng.randint(0, 3))]

    options = {
        "eggs_to_win": rng.randint(3, 7),
        "bathroom_redraw": True,
        "start_eggs": rng.randint(0, 2),
        "dice": [rng.randint(2, 12) for _ in range(rng.randint(1, 2))],
        "red_cards": rng.choice([0, 4, 18, 26]),
        "black_cards": rng.choice([0, 4, 26]),
        "accusation": _some(rng, {"right": accusation(), "wrong": accusation()}),
    }
    board = [ids[0], *rng.choices([*ids[1:], *new], k=rng.randint(7, 24))]
    rooms = {id: room(id) for id in [*new, *rng.sample(ids, rng.randint(0, 2))]}
    return {"board": board, "rooms": rooms} | _some(rng, options, 0.35)


def largest():
    """Every limit is reached, with names that JSON spells at its longest."""
    thing = {"name": "🦡" * 60, "picture": "👩🏽‍❤️‍💋‍👨🏿"}
    ids = [f"{n:024}" for n in range(20)]
    move = {"from": ids[0], "to": ids[1], "n": "all"}
    card = thing | {"copies": 6, "ritual": "say_count", "cases": [{"if": ids[0], "moves": [move] * 4}] * 4}
    cards = {id: card | {"copies": 0} for id in chicken.CARDS} | dict.fromkeys(ids, card)
    cards[ids[0]] = card | {"cases": [{"moves": [{"to": ids[0], "n": 5}] * 4}] * 4}
    counters = dict.fromkeys([*chicken.PRINTED.counters, *ids[:7]], thing | {"worth": 5})
    return {"game": "chicken", "title": thing["name"], "counters": counters, "cards": cards}


def largest_kitchen():
    """Every limit is reached, and no two rules do the same."""

    def rule(n):
        effects = [
            {"do": "eggs", "n": n % 4 - 1},
            {"do": "eggs", "who": "them", "n": n // 4 % 4 - 2},
            {"do": "redraw" if n % 3 else "show", "who": "them" if n // 16 else "me"},
            {"do": "miss_turn", "who": "them" if n % 2 else "me"},
        ]
        return {"may": True, "pick": "anyone", "effects": effects}

    ids = [*kitchen.PRINTED.rooms, *(f"r{n}" for n in range(10))]
    rooms = {
        id: {"exposed": True, "pass_eggs": int(n == 0), "start": rule(2 * n), "land": rule(2 * n + 1)}
        for n, id in enumerate(ids)
    }
    stakes = [{"do": "eggs"}, {"do": "steal"}, {"do": "eggs", "n": -1}]
    accusation = {
        "right": [*stakes, {"do": "miss_turn", "who": "them"}],
        "wrong": [*stakes[2:] * 3, {"do": "miss_turn"}],
    }
    board = [ids[0], *(ids[1:] * 4)[:59]]
    numbers = {"eggs_to_win": 10, "dice": [12, 12]}
    return {"game": "kitchen", "board": board, "rooms": rooms, "accusation": accusation} | numbers


KITCHEN_IDEAS = [
    "jokers",
    "face-cards",
    "surprises",
    "shortcut",
    "either-way",
    "bathroom-bluff",
    "catch-up",
    "home-to-win",
]
