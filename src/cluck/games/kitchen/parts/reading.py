"""From a rulebook as it was written to its parts. Each rule is checked as it is read.

The short spellings end here: `start`, `land`, `pass_eggs`, `exposed`, `accusation` and `win` become rules.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from cluck.engine.input.plain_data import BadKey, check_known
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import Effect, FullEffect
from cluck.games.kitchen.parts import ACCUSE, IN_ACCUSATION, REPLACE_CARD, FullRule, Parts, When
from cluck.games.kitchen.parts.conditions import (
    ALWAYS,
    COUNTS,
    MOST_TESTS,
    WORDS,
    Condition,
    Counted,
    InRoom,
    entries,
    read_condition,
)
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.kitchen.rulebook import CardKind, Charge, Room, Rule, Rulebook, Surprise

ANYONE = "anyone"
"""For a rule's `pick`, in place of a condition."""
SURPRISES_MOMENT: When = "drawn"
"""For a rule of a surprise that names none."""
MOST_LISTED_RULES = 48
"""In all of a variant's lists of `rules` together."""


def read_parts(book: Rulebook) -> Parts:
    """Raises `BadKey`."""
    holders: list[Surprise | CardKind | Room] = [
        *book.surprises.values(),
        *book.cards.values(),
        *book.rooms.values(),
    ]
    listed = len(book.rules) + sum(len(holder.rules) for holder in holders)
    if listed > MOST_LISTED_RULES:
        raise BadKey("rules", Phrase("fault.many_rules", size=listed, most=MOST_LISTED_RULES))

    in_order = list(_rules_in_order(book))
    at: dict[When, dict[RoomId, tuple[FullRule, ...]]] = {
        when: dict.fromkeys(book.rooms, ()) for when in get_args(When)
    }
    for rule in in_order:
        for room in [rule.room] if rule.room else book.rooms:
            at[rule.when][room] += (rule,)

    verdicts = dict.fromkeys(book.rooms, _verdict("", book.accusation, book))
    for id, room_written in book.rooms.items():
        if room_written.accusation is not None:
            verdicts[id] = _verdict(id, room_written.accusation, book)
    they_redraw = FullEffect("redraw", "them")
    replace_card = FullRule(id=REPLACE_CARD, written_at="accusation", when="accuse", effects=(they_redraw,))

    rules = {rule.id: rule for rule in (*in_order, *verdicts.values(), replace_card)}
    goal = read_goal(book.win.only, book) if book.win.when == "always" else None
    moments = frozenset(rule.when for rule in in_order)
    return Parts(rules, at, moments, verdicts, goal, (goal or ALWAYS).fewest_eggs)


def _rules_in_order(book: Rulebook) -> Iterator[FullRule]:
    """From the general to the particular, so that the game's rules can prepare for a room's."""
    if book.win.when != "always":
        win = FullRule(id="win", written_at="win", when=book.win.when, effects=(FullEffect("win"),))
        yield _with_condition(win, book.win.only, book)
    yield from _listed("rules", "rules", book.rules, book)
    for id, surprise in book.surprises.items():
        drawn = [replace(rule, when=rule.when or SURPRISES_MOMENT) for rule in surprise.rules]
        yield from _listed(f"surprises.{id}", f"surprises.{id}.rules", drawn, book, surprise=id)
    for id, kind in book.cards.items():
        yield from _listed(f"cards.{id}", f"cards.{id}.rules", kind.rules, book, card=id)
    for id, room in book.rooms.items():
        yield from _rules_of_room(id, room, book)
    yield _offer_to_accuse(book)


def _listed(holder: str, key: str, rules: Sequence[Rule], book: Rulebook, **held: str) -> Iterator[FullRule]:
    for number, written in enumerate(rules, 1):
        rule = read_rule(f"{key}[{number}]", written, book, **held)
        yield replace(rule, id=f"{holder}.{number}", action=f"{holder}.{number}")


def _rules_of_room(id: RoomId, room: Room, book: Rulebook) -> Iterator[FullRule]:
    if room.pass_eggs:
        key = f"rooms.{id}.pass_eggs"
        gain = FullEffect("eggs", n=room.pass_eggs)
        yield FullRule(id=key, written_at=key, when="pass", room=id, effects=(gain,))
    short: dict[When, Rule] = {"start": room.start, "land": room.land}
    for when, written in short.items():
        key = f"rooms.{id}.{when}"
        if written.when not in (None, when):
            raise BadKey(f"{key}.when", Phrase("fault.own_when", when=when))
        if written != type(written)():
            yield read_rule(key, replace(written, when=when), book, room=id)
    yield from _listed(f"rooms.{id}", f"rooms.{id}.rules", room.rules, book, room=id)


def _offer_to_accuse(book: Rulebook) -> FullRule:
    exposed = frozenset(id for id, room in book.rooms.items() if room.exposed or room.accusation)
    pick = Condition((InRoom(exposed),)).and_also(_read_pick("accusation.pick", book.accusation.pick, book))
    offer = FullRule(
        id=ACCUSE,
        written_at="accusation",
        action=ACCUSE,
        when="after_move",
        may=True,
        pick=pick,
        effects=(FullEffect("accuse"),),
    )
    return _with_condition(offer, book.accusation.only, book)


def _verdict(room: RoomId, charge: Charge, book: Rulebook) -> FullRule:
    key = f"rooms.{room}.accusation" if room else "accusation"
    they_show = FullEffect("show", "them")
    right = read_effects(f"{key}.right", charge.right, book, "right", has_them=True)
    wrong = read_effects(f"{key}.wrong", charge.wrong, book, "wrong", has_them=True)
    return FullRule(
        id=key,
        written_at=key,
        when="accuse",
        room=room,
        their_condition=read_condition(f"{key}.of", charge.of, book),
        effects=(they_show, *right),
        otherwise=(they_show, *wrong),
        is_verdict=True,
    )


def read_goal(written: object, book: Rulebook) -> Condition:
    goal = read_condition("win.if", written, book)
    if goal.cards is not None:
        raise BadKey("win.if", Phrase("fault.secret_goal"))
    if goal.compares_players:
        raise BadKey("win.if", Phrase("fault.nobody_to_compare"))
    return goal


# One rule


def read_rule(
    key: str, written: Rule, book: Rulebook, *, room: RoomId = "", card: str = "", surprise: str = ""
) -> FullRule:
    when = written.when
    if when is None:
        raise BadKey(f"{key}.when", Phrase("fault.no_when", names=", ".join(get_args(When))))
    if not written.effects:
        raise BadKey(f"{key}.effects", Phrase("fault.no_effects"))
    if written.who == "them" and when not in IN_ACCUSATION:
        raise BadKey(f"{key}.who", Phrase("fault.nobody_accused"))
    if card and written.otherwise:
        raise BadKey(f"{key}.otherwise", Phrase("fault.secret_otherwise"))

    has_them = when in IN_ACCUSATION or written.who != "me" or written.pick is not None
    effects = read_effects(f"{key}.effects", written.effects, book, when, has_them=has_them)
    pick = None
    if written.pick is not None:
        pick = _read_pick(f"{key}.pick", written.pick, book)
        if any(effect.definition.needs_another_space and effect.who != "group" for effect in effects):
            pick = pick.and_also(Condition((WORDS["elsewhere"],)))
    rule = FullRule(
        id=key,
        written_at=key,
        action=effects[0].do,
        name=written.name,
        room=room,
        card=card,
        surprise=surprise,
        when=when,
        who=written.who,
        condition=Condition(cards=book.kinds[card]) if card else ALWAYS,
        may=written.may,
        pick=pick,
        effects=effects,
        otherwise=read_effects(f"{key}.otherwise", written.otherwise, book, when, has_them=has_them),
    )
    return _with_condition(rule, written.only, book)


def _with_condition(rule: FullRule, written: object, book: Rulebook) -> FullRule:
    """An `if` is about the player who meets the rule, but for what it has under `them`."""
    key = f"{rule.written_at}.if"
    mine = []
    theirs = ALWAYS
    for entry_key, entry in entries(key, written):
        if isinstance(entry, dict) and "them" in entry:
            theirs = theirs.and_also(read_condition(f"{entry_key}.them", entry["them"], book))
            if len(theirs.tests) > MOST_TESTS + 1:  # Reading `shown` with a card adds one.
                raise BadKey(key, Phrase("fault.many_tests", most=MOST_TESTS))
            entry = {name: value for name, value in entry.items() if name != "them"}
        mine.append(entry)
    is_one_entry = len(mine) == 1 and not isinstance(written, list | tuple)
    condition = read_condition(key, mine[0] if is_one_entry else mine, book, other_keys=["them"])

    comes_with_them = rule.when in IN_ACCUSATION or rule.who != "me"
    if theirs != ALWAYS and not comes_with_them and rule.pick is None:
        raise BadKey(key, Phrase("fault.no_pick"))
    if condition.compares_players and not comes_with_them:
        raise BadKey(key, Phrase("fault.nobody_to_compare"))
    if condition.needs_a_roll and rule.when == "start":
        raise BadKey(key, Phrase("fault.not_rolled"))
    return replace(rule, condition=rule.condition.and_also(condition), their_condition=theirs)


def _read_pick(key: str, written: object, book: Rulebook) -> Condition:
    if written == ANYONE:
        return ALWAYS
    if isinstance(written, str) and written in book.rooms:
        return Condition((InRoom(frozenset({written})),))
    pick = read_condition(key, written, book)
    if pick.cards is not None:
        raise BadKey(key, Phrase("fault.secret_pick"))
    return pick


# Its effects


def read_effects(
    key: str, effects: Sequence[Effect], book: Rulebook, when: When, *, has_them: bool
) -> tuple[FullEffect, ...]:
    read: list[FullEffect] = []
    for number, written in enumerate(effects, 1):
        effect_key = f"{key}[{number}]"
        effect = _read_effect(effect_key, written, book)
        if effect.needs_them and not has_them:
            raise BadKey(effect_key, Phrase("fault.no_pick"))
        if not effect.definition.can_happen(when):
            raise BadKey(effect_key, Phrase("fault.wrong_moment", verb=effect.do, when=when))
        if read and read[-1].definition.comes_last and not effect.definition.comes_last:
            raise BadKey(f"{key}[{number - 1}]", Phrase("fault.comes_last", verb=read[-1].do))
        read.append(effect)
    return tuple(read)


def _read_effect(key: str, written: Effect, book: Rulebook) -> FullEffect:
    _check_keys(key, written, book)
    effect = FullEffect(written.do, n=written.n, per=written.per, token=written.token, way=written.way)
    if written.who in ("me", "them"):
        effect = replace(effect, who=written.who)
    else:
        group = ALWAYS if written.who == "everyone" else read_condition(f"{key}.who", written.who, book)
        effect = replace(effect, who="group", group=group)
    if written.to in ("me", "them"):
        effect = replace(effect, to=written.to)
    elif written.to is not None:
        effect = replace(effect, to="place", place=_read_place(f"{key}.to", written.to, book))
    return effect


def _check_keys(key: str, effect: Effect, book: Rulebook) -> None:
    definition = effect.definition
    amounts = definition.amounts
    takes = {
        "who": definition.affects != "me",
        "n": amounts is not None,
        "per": amounts is not None,
        "token": definition.takes_token,
        "to": definition.takes_place,
        "way": definition.takes_place,
    }
    blank = Effect(effect.do)
    for name, is_taken in takes.items():
        if not is_taken and getattr(effect, name) != getattr(blank, name):
            raise BadKey(f"{key}.{name}", Phrase("fault.takes_no", verb=effect.do, name=name))

    if amounts is not None and effect.n not in amounts:
        raise BadKey(f"{key}.n", Phrase("fault.amount", verb=effect.do, least=amounts[0], most=amounts[-1]))
    if effect.per is not None:
        check_known(f"{key}.per", effect.per, [*COUNTS, *book.tokens], Phrase("fault.noun.count"))
    if definition.takes_token:
        if effect.token not in book.tokens:
            raise BadKey(f"{key}.token", Phrase("fault.no_token", verb=effect.do))
        if effect.to is not None and book.tokens[effect.token].on != "spaces":
            raise BadKey(f"{key}.to", Phrase("fault.not_on_spaces"))
    elif definition.takes_place and effect.to is None:
        raise BadKey(f"{key}.to", Phrase("fault.no_place"))


def _read_place(key: str, written: Any, book: Rulebook) -> Condition:
    """A space is told by its room, and by the tokens that lie on it."""
    if isinstance(written, str) and written in book.rooms:
        written = {"room": written}
    place = read_condition(key, written, book)
    of_spaces = ["space", *(id for id, token in book.tokens.items() if token.on == "spaces")]
    is_about_spaces = all(
        isinstance(test, InRoom) or (isinstance(test, Counted) and test.count in of_spaces)
        for test in place.tests
    )
    if place.cards is not None or not is_about_spaces:
        raise BadKey(key, Phrase("fault.no_place"))
    return place
