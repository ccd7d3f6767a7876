"""The rules of Chicken in the Kitchen from start to finish, and how they differ from the printed ones."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from msgspec.structs import replace

from cluck.engine.description import Description, Item, RuleText, Section, present
from cluck.engine.outline import Outline
from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.effects import Verb
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.rulebook import PRINTED, Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.text.thing_text import WIN, Things
from cluck.games.kitchen.text.warnings import oddities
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
        things=things.tables,
        differences=differences,
        oddities=tuple(oddities(things)),
        sections=_Rules(things).sections(printed=len(differences) == allowed_differences),
    )


def _differences(things: Things) -> tuple[Item, ...]:
    """New rules come before new numbers, since the first difference is what sums a variant up."""
    book = things.book
    rule = Outline(things.say).rule
    items: list[Item | None] = [*_own_goal(things), *_items(things.cards.values()), *_game_rules(things)]
    for id, room in things.house.items():
        told = things.rooms[id]
        printed = PRINTED.rooms.get(id)
        if told.changed or not printed or room.land != printed.land:
            items.append(told.item())
        elif room.picture != printed.picture:
            items.append(Item(things.say("variant.differs.picture"), told.name, told.picture))
    items += _surprises(things)
    items += _items(things.tokens.values())
    offer = things.rules[ACCUSE]
    if offer.changed and offer.in_play:
        items.append(offer.item())
    if book.accusation != PRINTED.accusation:
        items += _items(outcome for outcome in things.accusation.values() if outcome.changed)
    items += _verdicts_of_rooms(things)

    if book.eggs_to_win != PRINTED.eggs_to_win and not things.rules[WIN].changed:
        items.append(rule("variant.differs.eggs_to_win", picture="props/trophy", count=book.eggs_to_win))
    if book.start_eggs:
        items.append(rule("variant.start_eggs", picture="props/egg", count=book.start_eggs))
    if book.dice != PRINTED.dice:
        items.append(Item(_roll(things), picture="die/5"))
    if not _has_all_standard_cards(book):
        items.append(Item(_deck(things), picture="props/secret_back"))
    if book.board != PRINTED.board:
        items.append(rule("variant.differs.board", picture="icons/home", count=len(book.board)))
    return present(items)


def _items(things: Iterable[RuleText]) -> list[Item]:
    return [thing.item() for thing in things if thing.in_play]


def _own_goal(things: Things) -> list[Item]:
    win = things.rules[WIN]
    return [Item(win.text, picture=win.picture)] if win.changed else []


def _game_rules(things: Things) -> list[Item]:
    """One that has no name of its own needs none."""
    items = []
    for id, rule in things.in_play.rules.items():
        if id.startswith("rules."):
            items.append(replace(things.rules[id].item(), name=rule.name))
    return items


def _surprises(things: Things) -> list[Item]:
    items = []
    for id, told in things.surprises.items():
        copies = things.book.surprises[id].copies
        how_many = things.say("variant.surprises.copies", count=copies) if copies > 1 else ""
        if told.in_play:
            items.append(replace(told.item(), text=paragraph(told.text, how_many)))
    return items


def _verdicts_of_rooms(things: Things) -> list[Item]:
    ids = [id for id, rule in things.in_play.rules.items() if rule.is_verdict and rule.room]
    return [Item(things.rules[id].text, picture="icons/accuse") for id in ids]


def _does(rule: FullRule, verb: Verb) -> bool:
    return any(effect.do == verb for effect in rule.effects + rule.otherwise)


def _has_all_standard_cards(book: Rulebook) -> bool:
    return (book.red_cards, book.black_cards) == (PRINTED.red_cards, PRINTED.black_cards)


class _Rules:
    """Writes the rules, a section at a time. Only what can happen in this house is told."""

    def __init__(self, things: Things) -> None:
        self.things = things
        self.book = things.book
        self.say = things.say
        self.in_play = things.in_play
        self.outline = Outline(things.say)

        self.rules = [rule for id, rule in self.in_play.rules.items() if id != ACCUSE and not rule.is_verdict]
        """All but those of accusing."""
        self.changed_rules = [rule for rule in self.rules if things.rules[rule.id].changed]
        self.has_verdicts = any(rule.is_verdict for rule in self.in_play.rules.values())
        hall = self.book.rooms[FRONT_HALL]
        self.plain_hall = bool(hall.pass_eggs) and not hall.name
        """Whether the printed rulings that speak of the Front Hall are true."""

    def sections(self, printed: bool) -> tuple[Section, ...]:
        """The printed rules, on any board, are told with the house rules that can be added to them."""
        outline = self.outline
        things = self.things
        surprises = _surprises(things)
        outline.add("goal", *self._goal())
        outline.add("setup", *self._setup())
        outline.add("turn", *self._turn(), steps=True)
        outline.add("special_rules", *_game_rules(things))
        outline.add("rooms", *_items(things.rooms.values()))
        outline.add("special_cards", *_items(things.cards.values()))
        outline.add("surprises", outline.rule("variant.surprises.deck", surprises), *surprises)
        outline.add("tokens", *_items(things.tokens.values()))
        outline.add("accuse", *self._accusing())
        outline.add("details", *self._eggs(), *self._pawns(), *self._cards())
        if printed:
            outline.add("house_rules", *self._house_rules())
        outline.credit(self.book)
        return tuple(outline.sections)

    def _goal(self) -> list[Item | None]:
        own = _own_goal(self.things)
        key = "variant.race" if own else "rules.kitchen.race"
        return [self.outline.rule(key, picture="props/egg", count=self.book.eggs_to_win), *own]

    def _setup(self) -> list[Item | None]:
        book = self.book
        say = self.say
        rule = self.outline.rule
        if any(kind.copies for kind in book.cards.values()):
            bring = say("variant.bring_dice", dice=_dice(self.things))
        elif book.dice == PRINTED.dice and book.deck == PRINTED.deck:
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
            None if _has_all_standard_cards(book) else Item(_deck(self.things), picture="props/secret_back"),
            Item(paragraph(place, eggs), picture="props/mama"),
            rule("rules.kitchen.red", picture="props/chicken"),
            rule("rules.kitchen.black", picture="props/not_chicken"),
            rule("rules.kitchen.first", only="screen"),
            rule("print.rules.youngest", only="paper"),
        ]

    def _turn(self) -> list[Item | None]:
        things = self.things
        rule = self.outline.rule
        starting = [things.rooms[each.room] for each in self.rules if each.room and each.when == "start"]
        starts = [room.name for room in starting if room.changed]
        return [
            rule("rules.kitchen.redraw", len(starts) < len(starting)),
            rule("variant.start_rules", starts, count=len(set(starts)), rooms=self.say.one_of(starts)),
            Item(_roll(things)),
            rule("rules.kitchen.act"),
            self._chance_to_accuse(),
        ]

    def _chance_to_accuse(self) -> Item | None:
        book = self.book
        exposed = self.in_play.exposed
        if not exposed:
            return None
        offer = self.things.rules[ACCUSE]
        charges = [book.rooms[id].accusation or book.accusation for id in exposed]
        if offer.changed or any(charge.of != PRINTED.accusation.of for charge in charges):
            return Item(offer.text)
        names = [self.things.rooms[id].name for id in exposed]
        key = "rules.kitchen.accuse" if book.unchanged.issuperset(exposed) else "variant.accuse_in"
        return self.outline.rule(key, count=len(set(names)), rooms=self.say.one_of(names))

    def _accusing(self) -> list[Item | None]:
        if not self.has_verdicts:
            return []
        outcomes = [replace(item, name="") for item in _items(self.things.accusation.values())]
        return [
            *outcomes,
            *_verdicts_of_rooms(self.things),
            self.outline.rule("rules.kitchen.new_card"),
            self.outline.ruling("rules.kitchen.accuse_anywhere", not self.things.rules[ACCUSE].changed),
        ]

    def _eggs(self) -> list[Item | None]:
        ruling = self.outline.ruling
        supply = [self.say("rules.kitchen.endless")]
        right = self.things.accusation["right"]
        if right.in_play and not right.changed:
            supply.append(self.say("rules.kitchen.empty_catch"))
        gives_others_eggs = any(
            effect.gives_eggs and effect.who != "me" and effect.definition.affects == "either"
            for effect in self.in_play.effects
        )
        return [
            ruling("rules.kitchen.at_once", not self.things.rules[WIN].changed, count=self.book.eggs_to_win),
            ruling("variant.ruling.both_win", gives_others_eggs and self.book.parts.goal is not None),
            Item(paragraph(*supply), ruling=True),
            *self._rulings_of_effects(about_eggs=True),
        ]

    def _pawns(self) -> list[Item | None]:
        ruling = self.outline.ruling
        sharing = [self.say("rules.kitchen.share")]
        if any(rule.when == "pass" for rule in self.rules):
            setting_off = "rules.kitchen.setting_off" if self.plain_hall else "variant.ruling.setting_off"
            sharing.append(self.say(setting_off))
        picks = any(rule.pick is not None and not rule.otherwise for rule in self.changed_rules)
        turning_back = [rule for rule in self.rules if _does(rule, "turn_back")]
        may_turn_twice = len(turning_back) > 1 or any(rule.who != "me" for rule in turning_back)
        return [
            Item(paragraph(*sharing), ruling=True),
            ruling("variant.ruling.order", self._holders_share_a_moment()),
            ruling("variant.ruling.pick", picks),
            ruling("variant.ruling.turn_back", may_turn_twice),
            *self._rulings_of_effects(about_eggs=False),
        ]

    def _holders_share_a_moment(self) -> bool:
        holders = {(rule.when, bool(rule.room), bool(rule.card or rule.surprise)) for rule in self.rules}
        return len(holders) > len({rule.when for rule in self.rules})

    def _cards(self) -> list[Item | None]:
        outline = self.outline
        showing = [rule for rule in self.rules if _does(rule, "show") or rule.condition.cards is not None]
        kept = [rule for rule in showing if not _does(rule, "redraw")]
        discarded_unseen = any(_does(rule, "redraw") and rule not in showing for rule in self.rules)
        is_only_the_bathroom = not any(rule in self.changed_rules for rule in kept)
        return [
            outline.ruling("rules.kitchen.shown" if is_only_the_bathroom else "variant.ruling.shown", kept),
            outline.ruling("rules.kitchen.face_down", discarded_unseen),
            outline.rule("rules.kitchen.reshuffle", self.has_verdicts or self.in_play.happens("redraw")),
            outline.rule("rules.kitchen.own_board", self.book.board == PRINTED.board),
        ]

    def _rulings_of_effects(self, *, about_eggs: bool) -> list[Item | None]:
        keys = []
        for verb in get_args(Verb):
            definition = DEFINITIONS[verb]
            key = definition.ruling
            if self.plain_hall and definition.printed_ruling:
                key = definition.printed_ruling
            if key and self.in_play.happens(verb) and (definition.stake == "eggs") == about_eggs:
                keys.append(key)
        return [self.outline.ruling(key) for key in dict.fromkeys(keys)]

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
    for kind in things.book.cards.values():
        if kind.copies:
            colours.append(
                things.say("variant.new_cards", count=kind.copies, name=things.say.quoted(kind.name))
            )
    return things.say("variant.secret_deck", cards=things.say.listed(colours))
