"""Each room and the accusation in words: its own text while that is true, or else one from its effects."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from cluck.engine.description import RuleText
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.parts.reading import ANYONE
from cluck.games.kitchen.rulebook import OPTIONS, PRINTED, Room, Rule, Rulebook
from cluck.locales.wording import Wording, paragraph

Mood = Literal["do", "may"]
"""The imperative, or the infinitive that follows "you may"."""


class RuleButton(Struct, frozen=True):
    """What a screen needs to offer a rule, so that it knows no effect."""

    picture: str
    about_the_card: bool
    """Whether a hint on it would tell an onlooker the card."""


class RoomText(RuleText, frozen=True):
    start: str
    """That rule alone, as a prompt would put it. Empty for none."""
    land: str
    buttons: dict[When, RuleButton]
    """For the rules that the room has."""


class Things:
    """The words for one rulebook's rooms and accusation, in one language."""

    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book = book
        self.say = say
        self.house = {id: room for id, room in book.rooms.items() if id in book.board}
        """The rooms that are on the board."""

    @cached_property
    def rooms(self) -> dict[RoomId, RoomText]:
        return {id: self._room(id, room) for id, room in self.book.rooms.items()}

    @cached_property
    def accusation(self) -> dict[str, RuleText]:
        right = self._outcome("right", "rules.kitchen.caught", "props/chicken", self.book.red_cards)
        wrong = self._outcome("wrong", "rules.kitchen.mistaken", "props/not_chicken", self.book.black_cards)
        return {"right": right, "wrong": wrong}

    @cached_property
    def exposed(self) -> list[RoomId]:
        """The rooms on the board in which a player can be accused."""
        return [id for id, room in self.house.items() if room.exposed]

    @cached_property
    def rules(self) -> list[Rule]:
        """Those of the rooms on the board."""
        return [rule for room in self.house.values() for rule in (room.start, room.land) if rule]

    def name(self, id: RoomId) -> str:
        return self.book.rooms[id].name or self.say(f"room.{id}")

    def place(self, id: RoomId) -> str:
        """As in "another player who is in a living room"."""
        name = self.book.rooms[id].name
        if name:
            return self.say("variant.place.named", name=self.say.quoted(name))
        return self.say(f"variant.place.{id}")

    def _room(self, id: RoomId, room: Room) -> RoomText:
        changed = id not in self.book.unchanged
        text = self._text_from_rules(room) if changed else self._printed_text(id)
        buttons: dict[When, RuleButton] = {}
        if room.start:
            buttons["start"] = _button(room.start)
        if room.land:
            buttons["land"] = _button(room.land)
        return RoomText(
            name=self.name(id),
            picture=room.picture,
            text=text or self.say("variant.room.nothing"),
            changed=changed,
            in_play=id in self.house,
            start=self._rule(room.start, "now"),
            land=self._rule(room.land, "now"),
            buttons=buttons,
        )

    def _printed_text(self, id: RoomId) -> str:
        sentences = [self.say(f"rules.room.{id}")]
        for name, house_rule in OPTIONS.items():
            if getattr(self.book, name) and id in house_rule["rooms"]:
                sentences.append(self.say(f"rules.house_rule.{name}"))
        return paragraph(*sentences)

    def _text_from_rules(self, room: Room) -> str:
        return paragraph(
            self.say("variant.room.pass", count=room.pass_eggs) if room.pass_eggs else "",
            self._rule(room.land, "land"),
            self._rule(room.start, "start"),
            self.say("variant.room.exposed") if room.exposed else "",
        )

    def _outcome(self, which: str, printed_text: str, picture: str, cards: int) -> RuleText:
        """`cards` is how many of the deck lead to this outcome."""
        say = self.say
        effects = getattr(self.book.accusation, which)
        changed = effects != getattr(PRINTED.accusation, which)
        if changed:
            clauses = self._clauses(effects, "do") or [say("variant.accusation.nothing")]
            text = say(f"variant.accusation.{which}", effects=say.listed(clauses))
        else:
            text = say(printed_text)
        name = say(f"variant.accusation.name.{which}")
        return RuleText(name, picture, text, changed, in_play=bool(self.exposed and cards))

    def _rule(self, rule: Rule, when: Literal["start", "land", "now"]) -> str:
        """`now` is for a prompt, which need not say when the rule applies."""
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
        condition = say(f"variant.when.{when}.{rule.only or ANYONE}")
        return say(f"variant.rule.{mood}", when=condition, effects=effects)

    def _clauses(self, effects: Iterable[Effect], mood: Mood) -> list[str]:
        clauses = []
        for effect in effects:
            if not effect.is_nought:
                clauses.append(self.say(f"variant.effect.{mood}.{effect.sentence}", count=abs(effect.n)))
        return clauses


def _button(rule: Rule) -> RuleButton:
    # Showing a card is mostly the price of what follows.
    main = next((effect for effect in rule.effects if effect.do != "show"), rule.effects[0])
    changes_a_card = any(effect.definition.stake == "card" for effect in rule.effects)
    return RuleButton(main.definition.button_picture(main), bool(rule.only) or changes_a_card)
