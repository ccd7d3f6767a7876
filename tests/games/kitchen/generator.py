"""Adds random rules, made of any of the parts, to a Kitchen variant. Some of the results are refused."""

from typing import get_args

from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.cards import COLOURS, RANKS, SUITS
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.parts import IN_ACCUSATION, When
from cluck.games.kitchen.parts.conditions import COUNTS, WORDS, Compared, Comparison, Rank, Seated

COMPARING = [word for word, test in WORDS.items() if isinstance(test, Compared | Seated)]
PLAIN = [word for word in WORDS if word not in COMPARING]


def with_parts(variant, rng):
    return Generator(variant, rng).variant()


class Generator:
    def __init__(self, base, rng):
        self.base = base
        self.rng = rng
        self.rooms = sorted({*ROOMS, *base["rooms"]})
        self.tokens = {f"t{n}": self.token() for n in range(rng.randint(0, 3))}
        self.kinds = [f"k{n}" for n in range(rng.randint(0, 2))]
        self.surprises = [f"s{n}" for n in range(rng.choice([0, 2, 4]))]

    def chance(self, share):
        return self.rng.random() < share

    def variant(self):
        rng = self.rng
        rooms = dict(self.base["rooms"])
        for id in rng.sample(self.base["board"], 2):
            rooms[id] = rooms.get(id, {}) | {"rules": self.rules(2)}
            if self.chance(0.2):
                rooms[id]["accusation"] = self.charge()
        if self.surprises:
            id = rng.choice(self.base["board"])
            rooms[id] = rooms.get(id, {}) | {"land": {"effects": [{"do": "surprise"}]}}
        variant = self.base | {
            "rooms": rooms,
            "tokens": self.tokens,
            "cards": {id: self.kind() for id in self.kinds},
            "surprises": {id: self.surprise() for id in self.surprises},
            "rules": self.rules(3),
        }
        if self.chance(0.25):
            accuser = self.condition(secret=True, rolled=True)
            limits = rng.choice([{}, {"if": accuser}, {"pick": self.condition(compares=True)}])
            variant["accusation"] = self.charge() | limits
        if self.chance(0.25):
            when = rng.choice(["always", "start", "pass", "land", "end"])
            also = self.test(secret=when != "always", compares=False, rolled=when != "start")
            variant["win"] = {"when": when, "if": ["enough_eggs", also]}
        return variant

    def token(self):
        on = self.rng.choice(["players", "players", "spaces", "table"])
        token = {"on": on, "start": self.rng.randint(0, 2), "most": self.rng.choice([2, 3, 30])}
        if on == "spaces" and self.chance(0.5):
            token["rooms"] = self.rng.sample(self.rooms, 2)
        return token

    def kind(self):
        rng = self.rng
        cards = rng.choice(
            [{"ranks": rng.sample(RANKS, 4)}, {"suits": [rng.choice(list(SUITS.values()))]}, {"copies": 4}]
        )
        colour = rng.choice([{}, {}, {"chicken": True}, {"chicken": False}])
        return cards | colour | {"rules": self.rules(2, otherwise=False)}

    def surprise(self):
        return {"copies": self.rng.randint(1, 2), "rules": [self.rule("drawn"), *self.rules(1)]}

    def charge(self):
        return {
            "of": self.condition(secret=True, compares=True),
            "right": self.effects("right", has_them=True),
            "wrong": self.effects("wrong", has_them=True),
        }

    def rules(self, most, otherwise=True):
        moments = [*get_args(When), "start", "roll", "roll", "land"]
        return [self.rule(self.rng.choice(moments), otherwise) for _ in range(self.rng.randint(0, most))]

    def rule(self, when, otherwise=True):
        rng = self.rng
        rule = {"when": when, "may": self.chance(0.5)}
        if self.chance(0.25):
            rule["who"] = rng.choice(["others", "everyone", *["them"] * 2 * (when in IN_ACCUSATION)])
        compares = "who" in rule or when in IN_ACCUSATION
        if self.chance(0.3):
            rule["pick"] = rng.choice(["anyone", self.condition(compares=True), ["shown", "chicken"]])
        has_them = compares or "pick" in rule
        if self.chance(0.6):
            rule["if"] = self.condition(secret=True, compares=compares, rolled=when != "start")
            if has_them and self.chance(0.3):
                rule["if"].append({"them": self.condition(secret=True, compares=True)})
        rule["effects"] = self.effects(when, has_them)
        if otherwise and self.chance(0.2):
            rule["otherwise"] = self.effects(when, has_them)
        return rule

    def condition(self, secret=False, compares=False, rolled=True):
        return [self.test(secret, compares, rolled) for _ in range(self.rng.choice([1, 1, 2]))]

    def test(self, secret, compares, rolled):
        rng = self.rng
        if secret and self.chance(0.3):
            kinds = [*COLOURS, *self.kinds]
            return rng.choice([rng.choice(kinds), {"card": rng.sample(kinds, 2)}])
        if self.chance(0.35):
            words = [word for word in PLAIN if rolled or word != "double"]
            return rng.choice([*words, *COMPARING * compares, *self.tokens, "enough_eggs"])
        if self.chance(0.2):
            return {"room": rng.sample(self.rooms, 3)}
        count = rng.choice([count for count in (*COUNTS, *self.tokens) if rolled or count != "roll"])
        if self.chance(0.5):
            return {count: {rng.choice(["at_least", "at_most", "exactly"]): rng.randint(0, 4)}}
        ranks = [] if count == "roll" else [*get_args(Rank), *get_args(Comparison) * compares]
        return {count: rng.choice(["odd", "even", *ranks])}

    def effects(self, when, has_them):
        effects = [self.effect(when, has_them) for _ in range(self.rng.randint(1, 3))]
        return sorted(effects, key=lambda effect: DEFINITIONS[effect["do"]].comes_last)

    def verb(self, when):
        verbs = [verb for verb, definition in DEFINITIONS.items() if definition.can_happen(when)]
        verbs = [verb for verb in verbs if self.tokens or not DEFINITIONS[verb].takes_token]
        verbs = [verb for verb in verbs if self.surprises or verb != "surprise"]
        # An early win would leave the other rules untried.
        weights = [{"eggs": 3, "win": 0.2}.get(verb, 1) for verb in verbs]
        return self.rng.choices(verbs, weights)[0]

    def effect(self, when, has_them):
        rng = self.rng
        verb = self.verb(when)
        definition = DEFINITIONS[verb]
        effect = {"do": verb}
        if definition.affects != "me":
            group = rng.choice(["everyone", "others", self.condition(secret=True, compares=True)])
            me = ["me"] * 3 * (has_them or definition.affects == "either")
            effect["who"] = rng.choice([group, *me, *["them"] * has_them])
        if definition.amounts:
            effect["n"] = rng.choice([n for n in (-3, -1, 1, 1, 2) if n in definition.amounts])
            if self.chance(0.1):
                effect["per"] = rng.choice([*COUNTS, *self.tokens])
        on_spaces = [id for id, token in self.tokens.items() if token["on"] == "spaces"]
        if definition.takes_token:
            effect["token"] = rng.choice(list(self.tokens))
        if verb == "go" or (definition.takes_place and effect["token"] in on_spaces and self.chance(0.5)):
            effect["to"] = rng.choice([rng.choice(self.rooms), "me", *on_spaces, *["them"] * has_them])
            effect["way"] = rng.choice(["forward", "back", "nearest"])
        return effect
