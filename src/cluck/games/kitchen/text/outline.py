"""The rules of Chicken in the Kitchen from start to finish, and how they differ from the printed ones."""

from functools import lru_cache
from typing import get_args

from cluck.engine.description import Description, Item, Section, present
from cluck.engine.outline import Outline
from cluck.games.kitchen.board import FRONT_HALL, RoomId
from cluck.games.kitchen.effects import Effect, Verb
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.rulebook import PRINTED, Room
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.text.oddities import oddities
from cluck.games.kitchen.text.things import Things
from cluck.locales.wording import Wording, paragraph

HOUSE_RULES = ("eggs_to_win", "bathroom_redraw")


@lru_cache(maxsize=64)
def describe(settings: Settings, language: str) -> Description:
    book = settings.rulebook
    things = Things(book, Wording(language))
    differences = _differences(things)
    allowed_differences = 0 if book.board == PRINTED.board else 1
    return Description(
        game=book.game,
        title=book.title,
        rulebook=book,
        things={"rooms": dict(things.rooms), "accusation": things.accusation},
        differences=differences,
        oddities=tuple(oddities(things)),
        sections=_Rules(things).sections(printed=len(differences) == allowed_differences),
    )


def _differences(things: Things) -> tuple[Item, ...]:
    book = things.book
    rule = Outline(things.say).rule
    items = []
    if book.eggs_to_win != PRINTED.eggs_to_win:
        items.append(rule("variant.differs.eggs_to_win", picture="props/trophy", count=book.eggs_to_win))
    if book.start_eggs:
        items.append(rule("variant.start_eggs", picture="props/egg", count=book.start_eggs))
    if book.dice != PRINTED.dice:
        items.append(Item(_roll(things), picture="die/5"))
    if book.deck != PRINTED.deck:
        items.append(Item(_deck(things), picture="props/secret_back"))
    if book.board != PRINTED.board:
        items.append(rule("variant.differs.board", picture="icons/home", count=len(book.board)))
    for id, room in things.house.items():
        told = things.rooms[id]
        printed = PRINTED.rooms.get(id)
        if told.changed or not printed or room.land != printed.land:
            items.append(told.item())
        elif room.picture != printed.picture:
            items.append(Item(things.say("variant.differs.picture"), told.name, told.picture))
    for outcome in things.accusation.values():
        if outcome.changed and outcome.in_play:
            items.append(outcome.item())
    return present(items)


class _Rules:
    """Writes the rules, a section at a time. Only what can happen in this house is told."""

    def __init__(self, things: Things) -> None:
        self.things = things
        self.book = things.book
        self.say = things.say
        self.outline = Outline(things.say)

        self.printed_rooms: dict[RoomId, Room] = {}
        self.changed_rooms: dict[RoomId, Room] = {}
        for id, room in things.house.items():
            if things.rooms[id].changed:
                self.changed_rooms[id] = room
            else:
                self.printed_rooms[id] = room
        hall = self.book.rooms[FRONT_HALL]
        self.plain_hall = bool(hall.pass_eggs) and not hall.name
        """Whether the printed rulings that speak of the Front Hall are true."""
        self.outcomes = [which for which, told in things.accusation.items() if told.in_play]
        """Those of an accusation that can happen."""
        self.effects: list[Effect] = []
        for rule in things.rules:
            self.effects += rule.effects
        for which in self.outcomes:
            self.effects += getattr(self.book.accusation, which)

    def sections(self, printed: bool) -> tuple[Section, ...]:
        """The printed rules, on any board, are told with the house rules that can be added to them."""
        outline = self.outline
        rooms = [room.item() for room in self.things.rooms.values() if room.in_play]
        outline.add(
            "goal", outline.rule("rules.kitchen.race", picture="props/egg", count=self.book.eggs_to_win)
        )
        outline.add("setup", *self._setup())
        outline.add("turn", *self._turn(), steps=True)
        outline.add("rooms", *rooms)
        outline.add("accuse", *self._accusing())
        outline.add("details", *self._eggs(), *self._pawns(), *self._cards())
        if printed:
            outline.add("house_rules", *self._house_rules())
        outline.credit(self.book)
        return tuple(outline.sections)

    def _setup(self) -> list[Item | None]:
        book = self.book
        say = self.say
        rule = self.outline.rule
        if book.dice == PRINTED.dice and book.deck == PRINTED.deck:
            bring = say("print.rules.bring")
        else:
            bring = say("variant.bring", dice=_dice(self.things))
        hall = book.rooms[FRONT_HALL].name
        place = say("variant.start_in", name=say.quoted(hall)) if hall else say("rules.kitchen.start_in")
        if book.start_eggs:
            eggs = say("variant.start_eggs", count=book.start_eggs)
        else:
            eggs = say("rules.kitchen.no_eggs")
        return [
            Item(bring, picture="die/5", only="paper"),
            Item(_deck(self.things), picture="props/secret_back") if book.deck != PRINTED.deck else None,
            Item(paragraph(place, eggs), picture="props/mama"),
            rule("rules.kitchen.red", picture="props/chicken"),
            rule("rules.kitchen.black", picture="props/not_chicken"),
            rule("rules.kitchen.first", only="screen"),
            rule("print.rules.youngest", only="paper"),
        ]

    def _turn(self) -> list[Item | None]:
        things = self.things
        rule = self.outline.rule
        printed_start = any(room.start for room in self.printed_rooms.values())
        starts = [things.name(id) for id, room in self.changed_rooms.items() if room.start]
        exposed = [things.name(id) for id in things.exposed]
        printed_accusing = all(id in self.printed_rooms for id in things.exposed)
        accuse = "rules.kitchen.accuse" if printed_accusing else "variant.accuse_in"
        return [
            rule("rules.kitchen.redraw", printed_start),
            rule("variant.start_rules", starts, count=len(set(starts)), rooms=self.say.one_of(starts)),
            Item(_roll(things)),
            rule("rules.kitchen.act"),
            rule(accuse, exposed, count=len(set(exposed)), rooms=self.say.one_of(exposed)),
        ]

    def _accusing(self) -> list[Item | None]:
        if not self.outcomes:
            return []
        items: list[Item | None] = []
        for which in self.outcomes:
            outcome = self.things.accusation[which]
            items.append(Item(outcome.text, picture=outcome.picture))
        items.append(self.outline.rule("rules.kitchen.new_card"))
        items.append(self.outline.ruling("rules.kitchen.accuse_anywhere"))
        return items

    def _eggs(self) -> list[Item | None]:
        ruling = self.outline.ruling
        supply = [self.say("rules.kitchen.endless")]
        if "right" in self.outcomes and not self.things.accusation["right"].changed:
            supply.append(self.say("rules.kitchen.empty_catch"))
        gives_them_eggs = any(
            effect.gives_eggs and effect.who == "them" and effect.definition.affects == "either"
            for effect in self.effects
        )
        return [
            ruling("rules.kitchen.at_once", count=self.book.eggs_to_win),
            ruling("variant.ruling.both_win", gives_them_eggs),
            Item(paragraph(*supply), ruling=True),
            *self._rulings_of_effects(about_eggs=True),
        ]

    def _pawns(self) -> list[Item | None]:
        sharing = [self.say("rules.kitchen.share")]
        if any(room.pass_eggs for room in self.book.spaces):
            setting_off = "rules.kitchen.setting_off" if self.plain_hall else "variant.ruling.setting_off"
            sharing.append(self.say(setting_off))
        picks = any(room.start.pick or room.land.pick for room in self.changed_rooms.values())
        return [
            Item(paragraph(*sharing), ruling=True),
            self.outline.ruling("variant.ruling.pick", picks),
            *self._rulings_of_effects(about_eggs=False),
        ]

    def _cards(self) -> list[Item | None]:
        outline = self.outline
        rules = self.things.rules
        shown_and_kept = any(rule.does("show") and not rule.does("redraw") for rule in rules)
        discarded_unseen = any(rule.does("redraw") and not rule.does("show") for rule in rules)
        shown_in_changed_room = any(
            room.start.does("show") or room.land.does("show") for room in self.changed_rooms.values()
        )
        shown = "variant.ruling.shown" if shown_in_changed_room else "rules.kitchen.shown"
        return [
            outline.ruling(shown, shown_and_kept),
            outline.ruling("rules.kitchen.face_down", discarded_unseen),
            outline.rule("rules.kitchen.reshuffle", self.outcomes or self._happens("redraw")),
            outline.rule("rules.kitchen.own_board", self.book.board == PRINTED.board),
        ]

    def _rulings_of_effects(self, *, about_eggs: bool) -> list[Item | None]:
        items = []
        for verb in get_args(Verb):
            definition = DEFINITIONS[verb]
            key = definition.ruling
            if self.plain_hall and definition.printed_ruling:
                key = definition.printed_ruling
            if key and self._happens(verb) and (definition.stake == "eggs") == about_eggs:
                items.append(self.outline.ruling(key))
        return items

    def _happens(self, verb: Verb) -> bool:
        return any(effect.do == verb and not effect.is_nought for effect in self.effects)

    def _house_rules(self) -> list[Item]:
        say = self.say
        return [Item(say(f"rules.house_rule.{id}"), say(f"house_rule.{id}")) for id in HOUSE_RULES]


def _roll(things: Things) -> str:
    dice = things.book.dice
    if dice == PRINTED.dice:
        return things.say("rules.kitchen.roll")
    return things.say("variant.roll", count=len(dice), dice=_dice(things))


def _dice(things: Things) -> str:
    say = things.say
    dice = things.book.dice
    if len(set(dice)) == 1:
        return say("variant.dice", count=len(dice), sides=dice[0])
    return say.listed(say("variant.dice", count=1, sides=sides) for sides in dice)


def _deck(things: Things) -> str:
    colours = []
    if things.book.red_cards:
        colours.append(things.say("variant.red_cards", count=things.book.red_cards))
    if things.book.black_cards:
        colours.append(things.say("variant.black_cards", count=things.book.black_cards))
    return things.say("variant.secret_deck", cards=things.say.listed(colours))
