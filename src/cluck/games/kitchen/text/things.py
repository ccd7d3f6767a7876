"""Each room and the accusation in words: its own text while that is true, or else one from its effects."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from cluck.engine.description import RoomText, RuleText
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.rulebook import AMOUNTS, ANYONE, OPTIONS, PRINTED, Effect, Room, Rule, Rulebook
from cluck.locales.wording import Wording, paragraph

Mood = Literal["do", "may"]
"""The imperative, or the infinitive that follows "you may"."""


def is_nought(effect: Effect) -> bool:
    return effect.do in AMOUNTS and not effect.n


class Things:
    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book, self.say = book, say
        self.house = {id: room for id, room in book.rooms.items() if id in book.board}

    @cached_property
    def rooms(self) -> dict[RoomId, RoomText]:
        return {id: self._room(id, room) for id, room in self.book.rooms.items()}

    @cached_property
    def accusation(self) -> dict[str, RuleText]:
        return {
            "right": self._outcome("right", "rules.kitchen.caught", "props/chicken", self.book.red_cards),
            "wrong": self._outcome(
                "wrong", "rules.kitchen.mistaken", "props/not_chicken", self.book.black_cards
            ),
        }

    @cached_property
    def exposed(self) -> list[RoomId]:
        return [id for id, room in self.house.items() if room.exposed]

    @cached_property
    def rules(self) -> list[Rule]:
        """Those of the rooms on the board."""
        return [rule for room in self.house.values() for rule in (room.start, room.land) if rule]

    def name(self, id: RoomId) -> str:
        return self.book.rooms[id].name or self.say(f"room.{id}")

    def place(self, id: RoomId) -> str:
        say, name = self.say, self.book.rooms[id].name
        return say("variant.place.named", name=say.quoted(name)) if name else say(f"variant.place.{id}")

    def _room(self, id: RoomId, room: Room) -> RoomText:
        say, own = self.say, id in self.book.unchanged
        if own:
            added = [
                name for name, rule in OPTIONS.items() if getattr(self.book, name) and id in rule["rooms"]
            ]
            text = paragraph(say(f"rules.room.{id}"), *(say(f"rules.house_rule.{name}") for name in added))
        else:
            text = paragraph(
                say("variant.room.pass", count=room.pass_eggs) if room.pass_eggs else "",
                self._rule(room.land, "land"),
                self._rule(room.start, "start"),
                say("variant.room.exposed") if room.exposed else "",
            )
        return RoomText(
            name=self.name(id),
            picture=room.picture,
            text=text or say("variant.room.nothing"),
            changed=not own,
            in_play=id in self.house,
            start=self._rule(room.start, "now"),
            land=self._rule(room.land, "now"),
        )

    def _outcome(self, which: str, own_text: str, picture: str, cards: int) -> RuleText:
        effects = getattr(self.book.accusation, which)
        changed = effects != getattr(PRINTED.accusation, which)
        clauses = self._clauses(effects, "do") or [self.say("variant.accusation.nothing")]
        text = self.say(f"variant.accusation.{which}", effects=self.say.listed(clauses))
        name = self.say(f"variant.accusation.name.{which}")
        return RuleText(
            name, picture, text if changed else self.say(own_text), changed, bool(self.exposed and cards)
        )

    def _rule(self, rule: Rule, when: Literal["start", "land", "now"]) -> str:
        say = self.say
        mood: Mood = "may" if rule.may else "do"
        clauses = self._clauses(rule.effects, mood)
        if not clauses:
            return say("variant.room.nothing") if rule and when == "now" else ""
        if rule.pick == ANYONE:
            clauses.insert(0, say(f"variant.effect.{mood}.pick"))
        elif rule.pick:
            clauses.insert(0, say(f"variant.effect.{mood}.pick_in", place=self.place(rule.pick)))
        effects = say.listed(clauses)
        if when == "now" and not rule.only:
            return say("variant.rule.may_now", effects=effects) if rule.may else say.sentence(effects)
        return say(
            f"variant.rule.{mood}", when=say(f"variant.when.{when}.{rule.only or ANYONE}"), effects=effects
        )

    def _clauses(self, effects: Iterable[Effect], mood: Mood) -> list[str]:
        return [
            self.say(f"variant.effect.{mood}.{deed_of(e)}", count=abs(e.n))
            for e in effects
            if not is_nought(e)
        ]


def deed_of(effect: Effect) -> str:
    if effect.do in ("steal", "swap", "roll"):
        return effect.do
    verb = {"eggs": ("lose", "gain"), "move": ("back", "forward")}.get(effect.do)
    return f"{verb[effect.n > 0] if verb else effect.do}.{effect.who}"
