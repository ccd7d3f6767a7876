"""What a variant of Chicken in the Kitchen may say, though its author can hardly have meant it."""

from collections import Counter
from collections.abc import Iterator

from cluck.engine.description import Oddity
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts.reading import ANYONE
from cluck.games.kitchen.rulebook import OPTIONS, PRINTED, Rule, rulebook
from cluck.games.kitchen.text.things import Things


def oddities(things: Things) -> Iterator[Oddity]:
    yield from _in_rooms(things)
    yield from _in_accusation(things)
    yield from _in_the_game(things)


def _in_rooms(things: Things) -> Iterator[Oddity]:
    say = things.say
    names = Counter(things.name(id).casefold() for id in things.house)
    pictures = Counter(room.picture for room in things.house.values())
    for id, room in things.book.rooms.items():
        key = f"rooms.{id}"
        name = say.quoted(things.name(id))
        if id not in things.house:
            if things.rooms[id].changed:
                yield Oddity(key, say("variant.odd.off_board", name=name))
            continue
        if room.name and names[room.name.casefold()] > 1:
            yield Oddity(f"{key}.name", say("variant.odd.same_name", name=name))
        has_printed_picture = id in PRINTED.rooms and room.picture == PRINTED.rooms[id].picture
        if room.picture and pictures[room.picture] > 1 and not has_printed_picture:
            yield Oddity(f"{key}.picture", say("variant.odd.same_picture", name=name))
        yield from _in_rule(things, f"{key}.start", id, room.start, name)
        yield from _in_rule(things, f"{key}.land", id, room.land, name)


def _in_rule(things: Things, key: str, id: RoomId, rule: Rule, name: str) -> Iterator[Oddity]:
    book = things.book
    say = things.say
    if rule.only:
        cards_that_fit = book.red_cards if rule.only == "chicken" else book.black_cards
        if not cards_that_fit:
            yield Oddity(f"{key}.if", say("variant.odd.nobody_is", name=name))
        elif book.red_cards and book.black_cards and Effect("show") not in rule.effects:
            yield Oddity(key, say("variant.odd.gives_away", name=name))
    if rule.pick and rule.pick != ANYONE:
        spaces = book.board.count(rule.pick)
        if rule.pick == id and rule.needs_another_space:
            spaces -= 1
        if not spaces:
            yield Oddity(f"{key}.pick", say("variant.odd.nobody_to_pick", name=name))
    if rule.pick and not any(effect.needs_them for effect in rule.effects):
        yield Oddity(f"{key}.pick", say("variant.odd.pick_for_nothing", name=name))
    if rule.may and all(effect.who == "me" and _lead(effect) < 0 for effect in rule.effects):
        yield Oddity(f"{key}.may", say("variant.odd.only_hurts", name=name))
    yield from _in_effects(things, f"{key}.effects", rule.effects, name)


def _in_effects(things: Things, key: str, effects: tuple[Effect, ...], name: str) -> Iterator[Oddity]:
    for at, effect in enumerate(effects):
        effect_key = f"{key}[{at + 1}]"
        warning = effect.definition.amount_warning(effect, things.book)
        if warning:
            yield Oddity(f"{effect_key}.n", things.say(warning, name=name))
        elif effect.definition.repeats(effect, effects[:at]):
            yield Oddity(effect_key, things.say("variant.odd.twice", name=name))


def _in_accusation(things: Things) -> Iterator[Oddity]:
    accusation = things.book.accusation
    say = things.say
    if not things.exposed:
        yield Oddity("accusation", say("variant.odd.no_accusing"))
        return
    for which, effects in (("right", accusation.right), ("wrong", accusation.wrong)):
        name = say.quoted(things.accusation[which].name)
        yield from _in_effects(things, f"accusation.{which}", effects, name)
    if not any(_lead(effect) > 0 for effect in accusation.right):
        yield Oddity("accusation.right", say("variant.odd.no_reward"))
    if not any(_lead(effect) < 0 for effect in accusation.wrong):
        yield Oddity("accusation.wrong", say("variant.odd.no_risk"))


def _in_the_game(things: Things) -> Iterator[Oddity]:
    book = things.book
    say = things.say
    for colour in ("red_cards", "black_cards"):
        if not getattr(book, colour):
            yield Oddity(colour, say(f"variant.odd.no.{colour}"))
    if book.bathroom_redraw and not _house_rule_holds(things):
        name = say.quoted(say("house_rule.bathroom_redraw"))
        yield Oddity("bathroom_redraw", say("variant.odd.house_rule", name=name))
    longest_roll = range(1, sum(book.dice) + 1)
    eggs_on_the_way = sum(book.spaces[step % len(book.spaces)].pass_eggs for step in longest_roll)
    if book.start_eggs + eggs_on_the_way >= book.eggs_to_win:
        yield Oddity("eggs_to_win", say("variant.odd.first_roll"))


def _house_rule_holds(things: Things) -> bool:
    """A variant may leave the house rule's room off the board, or give it a rule of its own."""
    with_the_rule = rulebook(bathroom_redraw=True).rooms
    return all(
        id in things.house and things.house[id].land == with_the_rule[id].land
        for id in OPTIONS["bathroom_redraw"]["rooms"]
    )


def _lead(effect: Effect) -> int:
    """Above 0 where the player surely gains on the other, and below 0 where they surely fall behind."""
    benefit = effect.definition.sure_gain(effect)
    is_theirs = effect.who == "them" and effect.definition.affects == "either"
    return -benefit if is_theirs else benefit
