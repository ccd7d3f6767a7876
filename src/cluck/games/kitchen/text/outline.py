"""The rules of Chicken in the Kitchen from start to finish, and how they differ from the printed ones."""

from functools import lru_cache

from cluck.engine.description import Description, Item, Section, present
from cluck.engine.outline import Outline
from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.rulebook import PRINTED, Verb
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.text.oddities import oddities
from cluck.games.kitchen.text.things import Things, is_nought
from cluck.locales.wording import Wording, paragraph

HOUSE_RULES = ("eggs_to_win", "bathroom_redraw")


@lru_cache(maxsize=64)
def describe(settings: Settings, language: str) -> Description:
    book = settings.rulebook
    things = Things(book, Wording(language))
    differences = _differences(things)
    return Description(
        game=book.game,
        title=book.title,
        rulebook=book,
        things={"rooms": dict(things.rooms), "accusation": things.accusation},
        differences=differences,
        oddities=tuple(oddities(things)),
        sections=_sections(things, printed=len(differences) == (book.board != PRINTED.board)),
    )


def _differences(things: Things) -> tuple[Item, ...]:
    book, say = things.book, things.say
    rule = Outline(say).rule
    items = [
        rule(
            "variant.differs.eggs_to_win",
            book.eggs_to_win != PRINTED.eggs_to_win,
            picture="props/trophy",
            count=book.eggs_to_win,
        ),
        rule("variant.start_eggs", book.start_eggs, picture="props/egg", count=book.start_eggs),
        Item(_roll(things), picture="die/5") if book.dice != PRINTED.dice else None,
        Item(_deck(things), picture="props/secret_back") if book.deck != PRINTED.deck else None,
        rule(
            "variant.differs.board", book.board != PRINTED.board, picture="icons/home", count=len(book.board)
        ),
    ]
    for id, room in things.house.items():
        told, before = things.rooms[id], PRINTED.rooms.get(id)
        if told.changed or not before or room.land != before.land:
            items.append(told.item())
        elif room.picture != before.picture:
            items.append(Item(say("variant.differs.picture"), told.name, told.picture))
    items += (each.item() for each in things.accusation.values() if each.changed and each.in_play)
    return present(items)


def _sections(things: Things, printed: bool) -> tuple[Section, ...]:
    """The printed rules, on any board, are told with the house rules that can be added to them."""
    book, say, rooms = things.book, things.say, things.rooms
    out = Outline(say)
    rule, ruling = out.rule, out.ruling
    own = {id: room for id, room in things.house.items() if not rooms[id].changed}
    hall = book.rooms[FRONT_HALL]
    plain_hall = bool(hall.pass_eggs) and not hall.name
    accusing = [which for which, told in things.accusation.items() if told.in_play]
    effects = [effect for each in things.rules for effect in each.effects]
    effects += (effect for which in accusing for effect in getattr(book.accusation, which))

    def done(verb: Verb) -> bool:
        return any(effect.do == verb and not is_nought(effect) for effect in effects)

    out.add("goal", rule("rules.kitchen.race", picture="props/egg", count=book.eggs_to_win))
    start = paragraph(
        say("variant.start_in", name=say.quoted(hall.name)) if hall.name else say("rules.kitchen.start_in"),
        say("variant.start_eggs", count=book.start_eggs) if book.start_eggs else say("rules.kitchen.no_eggs"),
    )
    usual_box = (book.dice, book.deck) == (PRINTED.dice, PRINTED.deck)
    bring = say("print.rules.bring") if usual_box else say("variant.bring", dice=_dice(things))
    out.add(
        "setup",
        Item(bring, picture="die/5", only="paper"),
        Item(_deck(things), picture="props/secret_back") if book.deck != PRINTED.deck else None,
        Item(start, picture="props/mama"),
        rule("rules.kitchen.red", picture="props/chicken"),
        rule("rules.kitchen.black", picture="props/not_chicken"),
        rule("rules.kitchen.first", only="screen"),
        rule("print.rules.youngest", only="paper"),
    )
    starts = [things.name(id) for id, room in things.house.items() if room.start and id not in own]
    exposed = [things.name(id) for id in things.exposed]
    out.add(
        "turn",
        rule("rules.kitchen.redraw", any(room.start for room in own.values())),
        rule("variant.start_rules", starts, count=len(set(starts)), rooms=say.one_of(starts)),
        Item(_roll(things)),
        rule("rules.kitchen.act"),
        rule(
            "rules.kitchen.accuse" if own.keys() >= set(things.exposed) else "variant.accuse_in",
            exposed,
            count=len(set(exposed)),
            rooms=say.one_of(exposed),
        ),
        steps=True,
    )
    out.add("rooms", *(room.item() for room in rooms.values() if room.in_play))
    out.add(
        "accuse",
        *(
            Item(things.accusation[which].text, picture=things.accusation[which].picture)
            for which in accusing
        ),
        rule("rules.kitchen.new_card", accusing),
        ruling("rules.kitchen.accuse_anywhere", accusing),
    )
    usual_catch = "right" in accusing and not things.accusation["right"].changed
    setting_off = "rules.kitchen.setting_off" if plain_hall else "variant.ruling.setting_off"
    supply = paragraph(say("rules.kitchen.endless"), say("rules.kitchen.empty_catch") if usual_catch else "")
    sharing = paragraph(
        say("rules.kitchen.share"), say(setting_off) if any(r.pass_eggs for r in book.spaces) else ""
    )
    usual_show = all(
        id in own for id, room in things.house.items() if room.start.does("show") or room.land.does("show")
    )
    kept = any(each.does("show") and not each.does("redraw") for each in things.rules)
    out.add(
        "details",
        ruling("rules.kitchen.at_once", count=book.eggs_to_win),
        ruling(
            "variant.ruling.both_win", any(e.do == "eggs" and e.who == "them" and e.n > 0 for e in effects)
        ),
        Item(supply, ruling=True),
        ruling("variant.ruling.steal", done("steal")),
        Item(sharing, ruling=True),
        ruling(
            "variant.ruling.pick",
            any(
                r.pick for id, room in things.house.items() if id not in own for r in (room.start, room.land)
            ),
        ),
        ruling("rules.kitchen.swap" if plain_hall else "variant.ruling.swap", done("swap")),
        ruling("variant.ruling.move", done("move")),
        ruling("variant.ruling.miss_turn", done("miss_turn")),
        ruling("rules.kitchen.shown" if usual_show else "variant.ruling.shown", kept),
        ruling(
            "rules.kitchen.face_down",
            any(each.does("redraw") and not each.does("show") for each in things.rules),
        ),
        rule("rules.kitchen.reshuffle", accusing or done("redraw")),
        rule("rules.kitchen.own_board", book.board == PRINTED.board),
    )
    if printed:
        out.add(
            "house_rules",
            *(Item(say(f"rules.house_rule.{id}"), say(f"house_rule.{id}")) for id in HOUSE_RULES),
        )
    out.credit(book.game)
    return tuple(out.sections)


def _roll(things: Things) -> str:
    dice = things.book.dice
    if dice == PRINTED.dice:
        return things.say("rules.kitchen.roll")
    return things.say("variant.roll", count=len(dice), dice=_dice(things))


def _dice(things: Things) -> str:
    say, dice = things.say, things.book.dice
    if len(set(dice)) == 1:
        return say("variant.dice", count=len(dice), sides=dice[0])
    return say.listed(say("variant.dice", count=1, sides=sides) for sides in dice)


def _deck(things: Things) -> str:
    say, book = things.say, things.book
    colours = (("variant.red_cards", book.red_cards), ("variant.black_cards", book.black_cards))
    return say("variant.secret_deck", cards=say.listed(say(key, count=n) for key, n in colours if n))
