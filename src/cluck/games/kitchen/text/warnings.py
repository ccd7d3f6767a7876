"""What a variant of Chicken in the Kitchen may say, though its author can hardly have meant it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cluck.engine.description import Oddity
from cluck.games.kitchen.effects import Effect, FullEffect
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS
from cluck.games.kitchen.rulebook import OPTIONS, PRINTED, rulebook
from cluck.games.kitchen.text.thing_text import Things


def oddities(things: Things) -> Iterator[Oddity]:
    yield from _in_rooms(things)
    yield from _not_in_play(things)
    for id, rule in things.book.parts.rules.items():
        is_written_out = id in things.rules and id != ACCUSE and not rule.is_verdict
        if is_written_out and _holder_is_in_play(things, rule):
            yield from _in_rule(things, rule)
    yield from _in_accusations(things)
    yield from _in_the_game(things)


def _in_rooms(things: Things) -> Iterator[Oddity]:
    say = things.say
    names = Counter(things.rooms[id].name.casefold() for id in things.house)
    pictures = Counter(room.picture for room in things.house.values())
    for id, room in things.book.rooms.items():
        key = f"rooms.{id}"
        name = say.quoted(things.rooms[id].name)
        if id not in things.house:
            if things.rooms[id].changed:
                yield Oddity(key, say("variant.odd.off_board", name=name))
            continue
        if room.name and names[room.name.casefold()] > 1:
            yield Oddity(f"{key}.name", say("variant.odd.same_name", name=name))
        has_printed_picture = id in PRINTED.rooms and room.picture == PRINTED.rooms[id].picture
        if room.picture and pictures[room.picture] > 1 and not has_printed_picture:
            yield Oddity(f"{key}.picture", say("variant.odd.same_picture", name=name))


def _not_in_play(things: Things) -> Iterator[Oddity]:
    say = things.say
    for table in ("cards", "surprises", "tokens"):
        for id, thing in things.tables[table].items():
            if not thing.in_play:
                yield Oddity(
                    f"{table}.{id}", say(f"variant.odd.not_in_play.{table}", name=say.quoted(thing.name))
                )


def _holder_is_in_play(things: Things, rule: FullRule) -> bool:
    if rule.room:
        return rule.room in things.house
    if rule.card:
        return things.cards[rule.card].in_play
    return not rule.surprise or things.surprises[rule.surprise].in_play


def _in_rule(things: Things, rule: FullRule) -> Iterator[Oddity]:
    key = rule.written_at
    name = things.say.quoted(things.rules[rule.id].name)

    def warning(key: str, text: str) -> Oddity:
        return Oddity(key, things.say(text, name=name))

    if things.in_play.finds_nobody(rule):
        yield warning(f"{key}.pick", "variant.odd.nobody_to_pick")
    elif not things.in_play.can_apply(rule):
        part = "when" if rule.condition == rule.their_condition == ALWAYS else "if"
        yield warning(f"{key}.{part}", "variant.odd.never_applies")
    elif not rule.may and not all(map(rule.condition.allows, things.book.deck)):
        yield warning(key, "variant.odd.shows_all")

    uses_them = any(effect.needs_them for effect in rule.effects + rule.otherwise)
    if rule.pick is not None and not uses_them and rule.their_condition == ALWAYS:
        yield warning(f"{key}.pick", "variant.odd.pick_for_nothing")
    only_hurts = all(effect.who == "me" and _lead(effect) < 0 for effect in rule.effects)
    if rule.may and only_hurts and not rule.otherwise:
        yield warning(f"{key}.may", "variant.odd.only_hurts")
    yield from _in_effects(things, rule, f"{key}.effects", rule.effects, name)
    yield from _in_effects(things, rule, f"{key}.otherwise", rule.otherwise, name)


def _in_effects(
    things: Things, rule: FullRule, key: str, effects: Sequence[FullEffect], name: str
) -> Iterator[Oddity]:
    for at, effect in enumerate(effects):
        effect_key = f"{key}[{at + 1}]"
        warning = effect.definition.amount_warning(effect, things.book)
        if warning:
            yield Oddity(f"{effect_key}.n", things.say(warning, name=name))
        elif effect.definition.repeats(effect, effects[:at]):
            yield Oddity(effect_key, things.say("variant.odd.twice", name=name))
        elif not things.in_play.can_happen(rule, effect):
            yield Oddity(effect_key, things.say("variant.odd.never_happens", name=name))


def _in_accusations(things: Things) -> Iterator[Oddity]:
    say = things.say
    rules = things.in_play.rules.values()
    verdicts = [things.book.parts.rules[rule.id] for rule in rules if rule.is_verdict]
    if not verdicts:
        yield Oddity("accusation", say("variant.odd.no_accusing"))
    moments_with_rules = {rule.when for rule in rules}
    for verdict in verdicts:
        # Each starts by showing the card.
        outcomes = {"right": verdict.effects[1:], "wrong": verdict.otherwise[1:]}
        for which, effects in outcomes.items():
            name = say.quoted(things.accusation[which].name)
            yield from _in_effects(things, verdict, f"{verdict.written_at}.{which}", effects, name)
        if "right" not in moments_with_rules and not any(
            _may_lead(effect, 1) for effect in outcomes["right"]
        ):
            yield Oddity(f"{verdict.written_at}.right", say("variant.odd.no_reward"))
        if "wrong" not in moments_with_rules and not any(
            _may_lead(effect, -1) for effect in outcomes["wrong"]
        ):
            yield Oddity(f"{verdict.written_at}.wrong", say("variant.odd.no_risk"))


def _in_the_game(things: Things) -> Iterator[Oddity]:
    book = things.book
    say = things.say
    if not things.in_play.can_be_won():
        yield Oddity("win.if", say("variant.odd.no_winner"))
    for colour, kind in (("red_cards", "chicken"), ("black_cards", "not_chicken")):
        if not book.kinds[kind]:
            yield Oddity(colour, say(f"variant.odd.no.{colour}"))
    if book.bathroom_redraw and not _house_rule_holds(things):
        name = say.quoted(say("house_rule.bathroom_redraw"))
        yield Oddity("bathroom_redraw", say("variant.odd.house_rule", name=name))
    longest_roll = range(1, sum(book.dice) + 1)
    eggs_on_the_way = sum(book.spaces[step % len(book.spaces)].pass_eggs for step in longest_roll)
    if book.win == PRINTED.win and book.start_eggs + eggs_on_the_way >= book.eggs_to_win:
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


def _may_lead(effect: Effect, way: int) -> bool:
    """What a token is worth, or what happens to a group, is the author's to know."""
    return effect.definition.takes_token or effect.who == "group" or _lead(effect) * way > 0
