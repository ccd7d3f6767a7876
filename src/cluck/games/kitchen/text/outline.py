"""The rules of Chicken in the Kitchen from start to finish, and how they differ from the printed ones."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from cluck.engine.description import Description, Item, RuleText, Section, present
from cluck.engine.outline import Outline
from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.cards import BLACK_CARDS, RANKS, RED_CARDS, SUITS
from cluck.games.kitchen.parts import ACCUSE, FullRule, When
from cluck.games.kitchen.parts.conditions import ALWAYS
from cluck.games.kitchen.rulebook import PRINTED, Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.text.effect_text import EffectText
from cluck.games.kitchen.text.small_print import SmallPrint, section_of
from cluck.games.kitchen.text.thing_text import VERDICT, WIN, Things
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

    def told_under(section: str, *items: Item) -> list[Item]:
        """Where the whole rules follow, a name is enough."""
        pointer = things.say("variant.differs.told_under", section=things.say.quoted(things.say(section)))
        return [replace(item, brief=pointer) if item.name else item for item in items]

    items: list[Item | None] = [*_own_goal(things)]
    items += told_under("rules.title.special_cards", *_items(things.cards.values()))
    items += told_under("rules.title.special_rules", *_game_rules(things))
    for id, room in things.house.items():
        told = things.rooms[id]
        printed = PRINTED.rooms.get(id)
        if told.changed or not printed or room.land != printed.land:
            items += told_under("rules.title.rooms", told.item())
        elif room.picture != printed.picture:
            items.append(Item(things.say("variant.differs.picture"), told.name, told.picture))
    items += told_under("rules.title.surprises", *_surprises(things))
    items += told_under("rules.title.tokens", *_items(things.tokens.values()))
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
        self.verdicts = [rule for rule in self.in_play.rules.values() if rule.is_verdict]

    def sections(self, printed: bool) -> tuple[Section, ...]:
        """The printed rules, on any board, are told with the house rules that can be added to them."""
        outline = self.outline
        things = self.things
        surprises = _surprises(things)
        outline.add("goal", *self._goal())
        outline.add("setup", *self._setup())
        outline.add("turn", *self._turn(), steps=True)
        outline.add("special_rules", *_game_rules(things))
        outline.add("rooms", self._order_of_rooms(), *_items(things.rooms.values()))
        outline.add("special_cards", *_items(things.cards.values()))
        outline.add("surprises", outline.rule("variant.surprises.deck", surprises), *surprises)
        outline.add("tokens", *_items(things.tokens.values()))
        outline.add("accuse", *self._accusing())
        outline.add("details", *SmallPrint(things, self.rules).items())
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
        special_cards = say.quoted(say("rules.title.special_cards"))
        return [
            Item(bring, picture="die/5", only="paper"),
            None if _has_all_standard_cards(book) else Item(_deck(self.things), picture="props/secret_back"),
            Item(paragraph(place, eggs), picture="props/mama"),
            rule("rules.kitchen.red", book.red_cards, picture="props/chicken"),
            rule("variant.secret_card", not book.red_cards, picture="props/secret_back"),
            rule("rules.kitchen.black", book.black_cards, picture="props/not_chicken"),
            rule("variant.other_cards", not self.things.has_plain_colours, name=special_cards),
            rule("rules.kitchen.first", only="screen"),
            rule("print.rules.youngest", only="paper"),
        ]

    def _order_of_rooms(self) -> Item | None:
        """A kit has the board itself."""
        board = self.book.board
        rooms = ", ".join(self.say.quoted(self.things.rooms[id].name) for id in board)
        return self.outline.rule("variant.board", board != PRINTED.board, only="screen", rooms=rooms)

    def _turn(self) -> list[Item | None]:
        rule = self.outline.rule
        own = [each for each in self.rules if self.things.rules[each.id].changed and each.id != WIN]
        has_printed_start = any(
            each.when == "start" and each.id != WIN and each not in own for each in self.rules
        )

        def step(text: str) -> Item | None:
            return Item(text) if text else None

        return [
            step(self._where_to_look(own, "start")),
            rule("rules.kitchen.redraw", has_printed_start),
            Item(paragraph(_roll(self.things), self._where_to_look(own, "roll"))),
            step(self._where_to_look([each for each in own if not each.room], "land", "pass", "pass_back")),
            rule("rules.kitchen.act"),
            step(self._where_to_look(own, "after_move")),
            step(self._chance_to_accuse()),
            step(self._where_to_look(own, "end")),
        ]

    def _where_to_look(self, rules: list[FullRule], *moments: When) -> str:
        """A step of the turn, for a variant's own rules that come up then."""
        say = self.say
        names = []
        for rule in rules:
            if rule.when in moments:
                names.append(self.things.rooms[rule.room].name if rule.room else section_of(rule, say))
        return say(f"variant.turn.{moments[0]}", names=say.one_of(names)) if names else ""

    def _chance_to_accuse(self) -> str:
        say = self.say
        if not self.in_play.exposed:
            return ""
        whom = self._whom_to_accuse()
        if not whom:
            return self.things.rules[ACCUSE].text
        is_last = not any(rule.when == "end" for rule in self.rules)
        words = say("variant.turn.accuse_last" if is_last else "variant.turn.accuse", tests=say.listed(whom))
        if not self._is_all_about_chickens():
            return say.sentence(words)
        is_as_printed = is_last and whom == [
            say("variant.test.who.stands", what=say("variant.place.kitchen"))
        ]
        return say("rules.kitchen.accuse") if is_as_printed else say("variant.turn.cry", accuse=words)

    def _whom_to_accuse(self) -> list[str]:
        """What that player must be. Empty if it takes more than that to say who may accuse whom."""
        conditions = self.things.conditions
        offer = self.in_play.rules.get(ACCUSE)
        if offer is None or offer.pick is None or conditions.about_nobody(offer.pick):
            return []
        if (offer.condition, offer.their_condition) != (ALWAYS, ALWAYS):
            return []
        return EffectText(conditions).of_another(offer.pick)

    def _is_all_about_chickens(self) -> bool:
        book = self.book
        charges = [book.rooms[id].accusation or book.accusation for id in self.in_play.accusable]
        return all(charge.of == PRINTED.accusation.of for charge in charges)

    def _accusing(self) -> list[Item | None]:
        if not self.verdicts:
            return []
        things = self.things
        items: list[Item | None] = []
        for verdict in self.verdicts:
            if verdict.id != VERDICT or self.book.accusation.of != PRINTED.accusation.of:
                items.append(Item(things.rules[verdict.id].text, picture="icons/accuse"))
                continue
            is_told_by_the_cry = len(self.verdicts) == 1 and self._whom_to_accuse()
            if not is_told_by_the_cry and (claim := things.claim(verdict)):
                items.append(Item(claim, picture="icons/accuse"))
            items += [replace(item, name="") for item in _items(things.accusation.values())]
        goes_by_colour = things.has_plain_colours and self._is_all_about_chickens()
        is_free_for_all = self.in_play.exposed and not things.rules[ACCUSE].changed
        return [
            *items,
            self.outline.rule("rules.kitchen.new_card" if goes_by_colour else "variant.accusation.new_card"),
            self.outline.ruling("rules.kitchen.accuse_anywhere", is_free_for_all),
        ]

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
    return paragraph(
        things.say("variant.secret_deck", cards=things.say.listed(colours)), _which_cards(things)
    )


def _which_cards(things: Things) -> str:
    """Of a short deck, where a card's rank or suit matters."""
    book = things.book
    say = things.say
    if not any(kind.ranks or kind.suits for kind in book.cards.values()):
        return ""
    highest = {
        card[-1]: card[:-1] for card in (*RED_CARDS[: book.red_cards], *BLACK_CARDS[: book.black_cards])
    }
    runs = []
    for suit, rank in highest.items():
        key = "variant.deck.ace" if rank == RANKS[0] else "variant.deck.run"
        runs.append(say(key, suit=say(f"variant.suit.{SUITS[suit]}"), rank=rank))
    return say("variant.deck.which", runs=say.listed(runs)) if runs else ""
