"""The rules of Chicken Chicken from start to finish, and how they differ from the printed ones."""

from functools import lru_cache

from msgspec.structs import replace

from cluck.engine.description import Description, Item, Section, present
from cluck.engine.outline import Outline
from cluck.games.chicken.rulebook import OPTIONS, PRINTED, CardId, rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.oddities import oddities
from cluck.games.chicken.text.things import BOX, Things
from cluck.locales.wording import Wording, paragraph


@lru_cache(maxsize=64)
def describe(settings: Settings, language: str) -> Description:
    book, say = settings.rulebook, Wording(language)
    things = Things(book, say)
    differences = _differences(things)
    return Description(
        game=book.game,
        title=book.title,
        rulebook=book,
        things={"cards": things.cards, "counters": things.counters, "house_rules": things.house_rules},
        differences=differences,
        oddities=tuple(oddities(things)),
        sections=_sections(things, printed=not differences, timed=not settings.untimed),
    )


def _differences(things: Things) -> tuple[Item, ...]:
    book, say = things.book, things.say
    items: list[Item | None] = [
        Item(_slap(things), picture="props/hand") if book.target != PRINTED.target else None,
        Item(_win(things), picture="eggs/owl") if book.pieces != PRINTED.pieces else None,
    ]
    plain = rulebook(None, (), book.house_rules)
    for id, card in book.cards.items():
        told, before = things.cards[id], plain.cards.get(id)
        copies = say("variant.differs.copies", count=card.copies)
        if not card.copies:
            text = say("variant.differs.left_out") if before and before.copies else ""
        elif (
            not before
            or not before.copies
            or replace(card, copies=before.copies, picture=before.picture) != before
        ):
            text = paragraph(told.text, copies)
        elif card.copies != before.copies:
            text = say("variant.differs.instead", count=card.copies, before=before.copies)
        else:
            text = say("variant.differs.picture") if card.picture != before.picture else ""
        items.append(Item(text, told.name, told.picture) if text else None)
    # A new counter is told with the card that fills it.
    items += (c.item() for id, c in things.counters.items() if id in BOX.counters and c.changed and c.in_play)
    items += (rule.item() for rule in things.house_rules.values() if rule.in_play)
    return present(items)


def _sections(things: Things, printed: bool, timed: bool) -> tuple[Section, ...]:
    """The printed game is told with all that can be added to it, and any other with just what is in play."""
    book, say = things.book, things.say
    out = Outline(say)
    rule, ruling = out.rule, out.ruling
    cards = Things(BOX, say).cards if printed else {id: c for id, c in things.cards.items() if c.in_play}
    own = {id for id, card in cards.items() if not card.changed}
    rituals = {book.cards[id].ritual for id in cards}
    calm = printed or "calm" in book.house_rules

    def ritual(kind: str, key: str) -> str:
        """The printed card's own wording, or one for any card that asks for the same."""
        named = all(id in own for id in cards if book.cards[id].ritual == kind)
        return f"rules.chicken.{key}" if named else f"variant.any_card.{key}"

    goal = paragraph(say("rules.chicken.watch"), _slap(things))
    out.add("goal", Item(goal, picture="props/hand"), Item(_win(things), picture="eggs/owl"))
    deck = say("print.rules.deck") if printed else _deck(things)
    out.add(
        "setup",
        Item(deck, only="paper"),
        rule("rules.chicken.nests", only="paper", count=book.pieces),
        only="paper",
    )
    basic: list[CardId] = [id for id in cards if not printed or id in PRINTED.deck]
    out.add("cards", *(cards[id].item() for id in basic))
    out.add("counters", *(c.item() for c in things.counters.values() if c.changed and c.in_play))
    exactly = "exactly_five" in book.house_rules
    slap = say("rules.chicken.slap_exactly" if exactly else "rules.chicken.slap_from", count=book.target)
    race = say("rules.house_rule.calm" if "calm" in book.house_rules else "rules.chicken.quickest")
    out.add(
        "round",
        rule("rules.chicken.turn"),
        Item(paragraph(slap, race)),
        rule("rules.chicken.challenge"),
        rule("rules.chicken.next"),
        steps=True,
    )
    below_zero = "below_zero" in book.house_rules
    right = rule("variant.right_below_zero" if below_zero else "rules.chicken.right")
    out.add("score", ruling("rules.chicken.unchallenged"), right, rule("rules.chicken.wrong"))
    about_cards = [
        *(ruling(f"rules.chicken.{key}", own >= set(about)) for key, about in OPTIONS["rulings"].items()),
        ruling(ritual("say_count", "said_count"), "say_count" in rituals, count=book.target),
        ruling("rules.chicken.missed_quack", "quack" in rituals),
    ]
    stops = "say_count" in rituals
    out.add(
        "details",
        ruling("rules.chicken.farmer_plays"),
        ruling("rules.chicken.card_on_top", count=book.target),
        ruling("print.rules.thumbs", only="paper"),
        ruling(ritual("say_count", "paper_end") if stops else "variant.paper_end", only="paper"),
        ruling("rules.chicken.true_count"),
        *(() if printed else about_cards),
    )
    if printed:
        bonus = (card.item() for id, card in cards.items() if id not in basic)
        out.add(
            "bonus",
            rule("rules.chicken.add_slowly"),
            *bonus,
            rule("print.rules.bonus_deck", only="paper"),
            *about_cards,
        )
    clocks = (
        ruling("rules.chicken.secret_challenge"),
        ruling(ritual("quack", "quack_button"), "quack" in rituals),
        ruling(ritual("say_count", "count_clock"), stops),
        ruling(ritual("say_count", "no_slap") if stops else "variant.no_slap"),
        ruling("rules.chicken.longer"),
    )
    out.add(
        "clocks",
        ruling("rules.chicken.pace"),
        *(clocks if timed else ()),
        ruling("rules.chicken.calm_clock", calm),
        ruling("rules.chicken.calm_head_start", calm),
        only="screen",
    )
    house_rules = (each.item() for each in things.house_rules.values() if printed or each.in_play)
    out.add("house_rules", *house_rules, rule("print.rules.calm", calm, only="paper"))
    out.credit(book.game)
    return tuple(out.sections)


def _slap(things: Things) -> str:
    exactly = "exactly_five" in things.book.house_rules
    key = "rules.chicken.cue_exactly" if exactly else "rules.chicken.cue_from"
    return paragraph(things.say(key, count=things.book.target))


def _win(things: Things) -> str:
    return things.say("rules.chicken.pieces", count=things.book.pieces)


def _deck(things: Things) -> str:
    say = things.say
    cards = ", ".join(
        f"{card.copies}\u00a0×\u00a0{say.quoted(things.name(id))}" for id, card in things.deck.items()
    )
    return say("variant.deck", count=len(things.book.deck), cards=cards)
