"""Random variants of Chicken Chicken, made of any of its parts. Many are refused, or are no good as games."""

from typing import get_args

from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS_OF, Moment
from cluck.games.chicken.parts.players import Standing, Who
from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, HOUSE_RULES, PRINTED


class RandomVariant:
    def __init__(self, rng):
        self.rng = rng
        self.richness = rng.choice([0, 0.3, 0.3])
        """How often it takes a part beyond one counter's `if` and moves."""
        self.counters = {f"c{n}": self.counter() for n in range(rng.randint(0, 3))}
        self.ids = [*PRINTED.counters, *self.counters, "egg", "egg"]

    def some(self, keys, chance=0.5):
        return {key: value for key, value in keys.items() if self.rng.random() < chance}

    def counter(self):
        rng = self.rng
        further = {"worth": rng.choice([-1, -2]), "raises_target": rng.choice([-1, 1, 2])}
        return {"worth": rng.choice([0, 0, 1, 2, 5])} | self.some(further, self.richness)

    def move(self):
        rng = self.rng
        if rng.random() < 0.4:
            return {"to": rng.choice(self.ids), "n": rng.choice([1, 1, 2, 5])}
        further = {"to": rng.choice(self.ids), "n": rng.choice([1, 2, "all"])}
        return {"from": rng.choice(self.ids)} | self.some(further)

    def bounds(self):
        number = self.rng.randint(0, 3)
        one_end = [{key: number} for key in ("at_least", "at_most", "exactly")]
        return self.rng.choice([*one_end, {"at_least": number, "at_most": number + 2}])

    def condition(self):
        rng = self.rng
        if rng.random() >= self.richness:
            return rng.choice(self.ids)
        names = rng.sample(sorted({*self.ids, "count"}), rng.randint(1, 2))
        return rng.choice([names, {name: self.bounds() for name in names}])

    def deed(self, when):
        rng = self.rng
        parts = [{"points": rng.choice([-2, -1, 1, 2])}] * 3 + [{"sits_out": True}, {"wins": True}]
        players = {"who": rng.choice(get_args(Who))} | self.some(
            {"with": rng.choice(get_args(Standing))}, 0.3
        )
        calls = [{"say": rng.choice(["Moo!", "Baa!"])}, {"dare": "Hop", "who": "head_farmer"}]
        if when in CARD_MOMENTS:
            calls += [{"ritual": "quack"}, {"ritual": "say_count"}]
        return rng.choice([players | rng.choice(parts), rng.choice(calls)])

    def case(self, when="turned"):
        rng = self.rng
        condition = self.some({"if": self.condition()})
        if when in ENDINGS_OF:
            return condition | self.deed(when)
        deed = self.deed(when) if rng.random() < self.richness else {}
        return condition | deed | {"moves": [self.move() for _ in range(rng.randint(0, 3))]}

    def rule(self):
        rng = self.rng
        when = rng.choice([*get_args(Moment), *CARD_MOMENTS * 4, "round_starts"])
        rule = {"when": when} | self.case(when) | self.some({"otherwise": self.case(when)}, 0.3)
        if when not in ENDINGS_OF and rng.random() < 0.2:
            used_up = rng.choice(self.ids)
            rule |= {"repeat": True, "if": used_up, "moves": [{"from": used_up}, self.move()]}
        return rule

    def card(self):
        rng = self.rng
        card = {"copies": rng.randint(0, 4), "cases": [self.case() for _ in range(rng.randint(0, 3))]}
        card |= self.some({"ritual": rng.choice(["quack", "say_count"]), "picture": "🦡"}, 0.2)
        return card | self.some({"say": "Moo!", "rules": [self.rule()]}, self.richness)

    def whole(self):
        rng = self.rng
        ids = [*rng.sample(CARDS, rng.randint(0, 2)), "new", "newer"][: rng.randint(1, 4)]
        options = {
            "bonus": rng.sample(BONUS_CARDS, rng.randint(0, 3)),
            "house_rules": rng.sample(HOUSE_RULES, rng.randint(0, 2)),
            "target": rng.randint(2, 8),
            "pieces": rng.randint(1, 4),
        }
        rare = {
            "exactly": True,
            "lowest_score": -2,
            "scoring": [{"when": "slap", "who": "slapper", "points": 1}, self.rule()],
            "winning": [{"when": "right_slap", "who": "slapper", "with": "whole_egg", "wins": True}],
        }
        rules = {"rules": [self.rule() for _ in range(rng.randint(1, 3))]}
        variant = {"counters": self.counters, "cards": {id: self.card() for id in ids}} | self.some(options)
        return variant | self.some(rare, self.richness / 2) | self.some(rules, self.richness * 2)
