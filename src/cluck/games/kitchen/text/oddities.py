"""What a variant of Chicken in the Kitchen may say, though its author can hardly have meant it."""

from collections import Counter
from collections.abc import Iterator

from cluck.engine.description import Oddity
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.rulebook import ANYONE, OPTIONS, PRINTED, Effect, Rule, When, rulebook
from cluck.games.kitchen.text.things import Things, is_nought

WHEN: tuple[When, ...] = ("start", "land")


def oddities(things: Things) -> Iterator[Oddity]:
    book, say = things.book, things.say
    names = Counter(things.name(id).casefold() for id in things.house)
    pictures = Counter(room.picture for room in things.house.values())
    for id, room in book.rooms.items():
        key, name = f"rooms.{id}", say.quoted(things.name(id))
        if id not in things.house:
            if things.rooms[id].changed:
                yield Oddity(key, say("variant.odd.off_board", name=name))
            continue
        if room.name and names[room.name.casefold()] > 1:
            yield Oddity(f"{key}.name", say("variant.odd.same_name", name=name))
        printed = id in PRINTED.rooms and room.picture == PRINTED.rooms[id].picture
        if room.picture and pictures[room.picture] > 1 and not printed:
            yield Oddity(f"{key}.picture", say("variant.odd.same_picture", name=name))
        for when in WHEN:
            yield from _in_rule(things, f"{key}.{when}", id, room.rule(when), name)
    yield from _in_accusation(things)
    for colour in ("red_cards", "black_cards"):
        if not getattr(book, colour):
            yield Oddity(colour, say(f"variant.odd.no.{colour}"))
    if book.bathroom_redraw:
        ruled = rulebook(None, None, None, True).rooms
        if any(
            id not in things.house or book.rooms[id].land != ruled[id].land
            for id in OPTIONS["bathroom_redraw"]["rooms"]
        ):
            name = say.quoted(say("house_rule.bathroom_redraw"))
            yield Oddity("bathroom_redraw", say("variant.odd.house_rule", name=name))
    on_the_way = (book.spaces[step % len(book.spaces)].pass_eggs for step in range(1, sum(book.dice) + 1))
    if book.start_eggs + sum(on_the_way) >= book.eggs_to_win:
        yield Oddity("eggs_to_win", say("variant.odd.first_roll"))


def _in_rule(things: Things, key: str, id: RoomId, rule: Rule, name: str) -> Iterator[Oddity]:
    book, say = things.book, things.say
    if rule.only and not (book.red_cards if rule.only == "chicken" else book.black_cards):
        yield Oddity(f"{key}.if", say("variant.odd.nobody_is", name=name))
    elif rule.only and book.red_cards and book.black_cards and Effect("show") not in rule.effects:
        yield Oddity(key, say("variant.odd.gives_away", name=name))
    if rule.pick and rule.pick != ANYONE:
        spaces = book.board.count(rule.pick) - (rule.pick == id and rule.does("swap"))
        if not spaces:
            yield Oddity(f"{key}.pick", say("variant.odd.nobody_to_pick", name=name))
    if rule.pick and not any(effect.needs_them for effect in rule.effects):
        yield Oddity(f"{key}.pick", say("variant.odd.pick_for_nothing", name=name))
    if rule.may and all(
        e.who == "me" and (e.do == "miss_turn" or (e.do == "eggs" and e.n < 0)) for e in rule.effects
    ):
        yield Oddity(f"{key}.may", say("variant.odd.only_hurts", name=name))
    yield from _in_effects(things, f"{key}.effects", rule.effects, name)


def _in_effects(things: Things, key: str, effects: tuple[Effect, ...], name: str) -> Iterator[Oddity]:
    for at, effect in enumerate(effects):
        here = f"{key}[{at + 1}]"
        if is_nought(effect):
            yield Oddity(f"{here}.n", things.say("variant.odd.nought", name=name))
        elif effect.do == "move" and not effect.n % len(things.book.board):
            yield Oddity(f"{here}.n", things.say("variant.odd.full_circle", name=name))
        elif (effect.do == "miss_turn" and effect in effects[:at]) or (
            effect.do in ("show", "swap") and effects[at - 1 : at] == (effect,)
        ):
            yield Oddity(here, things.say("variant.odd.twice", name=name))


def _in_accusation(things: Things) -> Iterator[Oddity]:
    accusation, say = things.book.accusation, things.say
    if not things.exposed:
        yield Oddity("accusation", say("variant.odd.no_accusing"))
        return
    for which, effects in (("right", accusation.right), ("wrong", accusation.wrong)):
        yield from _in_effects(
            things, f"accusation.{which}", effects, say.quoted(things.accusation[which].name)
        )
    if not any(_lead(effect) > 0 for effect in accusation.right):
        yield Oddity("accusation.right", say("variant.odd.no_reward"))
    if not any(_lead(effect) < 0 for effect in accusation.wrong):
        yield Oddity("accusation.wrong", say("variant.odd.no_risk"))


def _lead(effect: Effect) -> int:
    """Above nought where the accuser gains on the accused."""
    if effect.do == "steal":
        return effect.n
    gain = effect.n if effect.do == "eggs" else -1
    return gain if effect.who == "me" else -gain
