"""Each thing of a rulebook in words. A printed one keeps its own text for as long as that is true."""

from collections.abc import Iterable
from functools import cached_property

from cluck.engine.description import RuleText
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import RANKS, Card
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.parts import ACCUSE, REPLACE_CARD, FullRule, RuleId
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition, InRoom
from cluck.games.kitchen.rulebook import OPTIONS, PRINTED, CardKind, Room, Rulebook, Surprise, Token
from cluck.games.kitchen.text.condition_text import ConditionText
from cluck.games.kitchen.text.effect_text import EffectText
from cluck.games.kitchen.text.in_play import InPlay
from cluck.games.kitchen.text.rule_text import RuleSentences
from cluck.locales.wording import Wording, capitalised, paragraph

LONGEST_LABEL = 24
"""Of a button that says what it does."""
WIN: RuleId = "win"
VERDICT: RuleId = "accusation"


class OneRule(RuleText, frozen=True, kw_only=True):
    """A rule, with all that a screen needs to offer it. Its name and picture may be those of its holder."""

    now: str
    """As a question puts it."""
    heading: str
    """What goes before that, and before what comes of it. Empty where a name would tell nothing."""
    action: str
    may: bool
    label: str
    """For its button. Empty if it has no name, and what it does takes too long to say."""
    button: str
    """The drawing on that."""
    room: RoomId
    only_sets_off: bool
    """Whether all that comes of it is told by later events, such as a roll."""
    needs_a_card: bool
    """Whether only some cards can use it."""
    about_the_card: bool
    """Whether a hint on it would tell an onlooker the card."""


class CardText(RuleText, frozen=True):
    cards: list[str]
    """Those of the deck that are of this kind."""


class TokenText(RuleText, frozen=True):
    on: str
    number: int
    """Where its piles are in a view's `tokens`."""


class Things:
    """The words for one rulebook, in one language."""

    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book = book
        self.say = say
        self.conditions = ConditionText(book, say)
        self.in_play = InPlay(book)
        self.house = {id: room for id, room in book.rooms.items() if id in book.board}
        """The rooms that are on the board."""

    @property
    def tables(self) -> dict[str, dict[str, RuleText]]:
        """For `Description.things`."""
        return {
            "rooms": self.rooms,
            "accusation": self.accusation,
            "cards": self.cards,
            "surprises": self.surprises,
            "tokens": self.tokens,
            "rules": dict(self.rules),
        }

    @cached_property
    def rooms(self) -> dict[RoomId, RuleText]:
        return {id: self._room(id, room) for id, room in self.book.rooms.items()}

    @cached_property
    def cards(self) -> dict[str, RuleText]:
        return {id: self._kind(id, kind) for id, kind in self.book.cards.items()}

    @cached_property
    def surprises(self) -> dict[str, RuleText]:
        return {id: self._surprise(id, surprise) for id, surprise in self.book.surprises.items()}

    @cached_property
    def tokens(self) -> dict[str, RuleText]:
        return {id: self._token(id, token) for id, token in self.book.tokens.items()}

    @cached_property
    def accusation(self) -> dict[str, RuleText]:
        """The two outcomes of the game's own. A room's is among the `rules`."""
        return {which: self._outcome(which) for which in ("right", "wrong")}

    @cached_property
    def rules(self) -> dict[RuleId, OneRule]:
        """By the ids that events and views use. `win` is always there."""
        parts = self.book.parts
        rules = {id: rule for id, rule in parts.rules.items() if id != REPLACE_CARD}
        if parts.goal is not None:
            rules[WIN] = FullRule(
                id=WIN, written_at=WIN, when="end", condition=parts.goal, effects=(FullEffect("win"),)
            )
        return {id: self._rule(rule) for id, rule in rules.items()}

    @cached_property
    def has_plain_colours(self) -> bool:
        """Whether red is a chicken, and every other card is black."""
        kinds = self.book.kinds
        return kinds["chicken"] == kinds["red"] and kinds["not_chicken"] == kinds["black"]

    # Rules

    def _rule(self, rule: FullRule) -> OneRule:
        nothing = self.say("variant.rule.nothing")
        told = self.in_play.rules.get(rule.id, rule)
        if rule.is_verdict:
            now = paragraph(
                self._if_right(told) if told.effects else "", self._if_wrong(told) if told.otherwise else ""
            )
        else:
            now = RuleSentences(told, self.conditions).now()
        # Showing a card is mostly the price of what follows.
        deeds = [effect for effect in told.effects if effect.do != "show"] or rule.effects
        button = deeds[0].definition.button_picture(deeds[0])
        name, picture = self._holder(rule, button)
        needs_a_card = rule.condition.cards is not None
        touches_a_card = any(effect.definition.stake == "card" for effect in rule.effects + rule.otherwise)
        has_a_holder = bool(rule.room or rule.card or rule.surprise)
        is_goal = rule.id == WIN and self.book.parts.goal is not None
        if is_goal:
            text = RuleSentences(rule, self.conditions).as_a_goal()
        else:
            text = self._verdict(told) if rule.is_verdict else self._whole(told)
        return OneRule(
            name=rule.name or name,
            picture=picture,
            text=text or nothing,
            changed=self._is_changed(rule),
            in_play=is_goal or rule.id in self.in_play.rules,
            now=now or nothing,
            heading=rule.name or (name if has_a_holder and self._is_changed(rule) else ""),
            action=rule.action,
            may=rule.may,
            label=rule.name or self._label(rule, deeds),
            button=button,
            room=rule.room,
            only_sets_off=all(effect.definition.comes_last or effect.do == "win" for effect in rule.effects),
            needs_a_card=needs_a_card,
            about_the_card=needs_a_card or touches_a_card,
        )

    def told_under(self, rule: FullRule) -> str:
        """The heading under which a reader finds it."""
        if rule.id == WIN:
            return self.say("rules.title.goal")
        if rule.id == ACCUSE or rule.is_verdict:
            return self.say("rules.title.accuse")
        if rule.room or rule.card or rule.surprise:
            name, _ = self._holder(rule, "")
            return name
        return rule.name or self.say("rules.title.special_rules")

    def _holder(self, rule: FullRule, button: str) -> tuple[str, str]:
        """A name and a picture."""
        book = self.book
        say = self.say
        if rule.room:
            return self.conditions.room_name(rule.room), book.rooms[rule.room].picture
        if rule.card or rule.surprise:
            card = book.cards[rule.card] if rule.card else book.surprises[rule.surprise]
            return card.name, card.picture
        if rule.id in (ACCUSE, VERDICT):
            return say("rules.title.accuse"), "icons/accuse"
        if rule.id == WIN:
            return say("variant.rule.name.win"), button
        return say("variant.rule.name.listed", position=rule.id.removeprefix("rules.")), button

    def _is_changed(self, rule: FullRule) -> bool:
        book = self.book
        if rule.room:
            return rule.room not in book.unchanged
        if rule.id == WIN:
            return book.win != PRINTED.win
        if rule.id == ACCUSE:
            return (book.accusation.only, book.accusation.pick) != (None, PRINTED.accusation.pick)
        if rule.id == VERDICT:
            return any(outcome.changed for outcome in self.accusation.values())
        return True

    def _label(self, rule: FullRule, deeds: Iterable[FullEffect]) -> str:
        effects = EffectText(self.conditions, rule.when, is_my_turn=rule.who == "me")
        words = self.say.listed(effects.clauses(deeds, "do"))
        return capitalised(words) if len(words) <= LONGEST_LABEL else ""

    def _whole(self, rule: FullRule) -> str:
        if rule.id.endswith(".pass_eggs") and rule.written_at == rule.id:
            words = self.say("variant.room.pass", count=rule.effects[0].n)
        else:
            words = RuleSentences(rule, self.conditions).whole()
        if words and rule.when == "pass" and self.in_play.happens("turn_back"):
            words = paragraph(words, self.say("variant.rule.forwards_only"))
        if rule.id == WIN and any(
            by.when == rule.when and each.gives_eggs for by, each in self.in_play.deeds
        ):
            words = paragraph(words, self.say("variant.rule.win_first"))
        return words

    def _held(self, holder: str, id: str, *, is_in_play: bool) -> list[str]:
        """The texts of a room's or a card's rules. If it is not in play, none of them is left out."""
        say = self.say
        texts = []
        for rule in (self.in_play.rules if is_in_play else self.book.parts.rules).values():
            if getattr(rule, holder) != id or rule.is_verdict:
                continue
            words = self._whole(rule)
            if words and rule.name:
                words = say("variant.rule.led_by", lead=say.quoted(rule.name), rule=words)
            texts.append(words)
        return texts

    # What holds rules

    def _room(self, id: RoomId, room: Room) -> RuleText:
        say = self.say
        changed = id not in self.book.unchanged
        is_in_play = id in self.house
        is_exposed = id in self.in_play.exposed if is_in_play else room.exposed or room.accusation is not None
        texts = self._held("room", id, is_in_play=is_in_play)
        if changed or (is_in_play and not self._works_as_printed(id)):
            texts.append(say("variant.room.exposed") if is_exposed else "")
            if is_exposed and room.accusation is not None:
                texts.append(say("variant.rule.see_also", names=say.quoted(say("rules.title.accuse"))))
            text = paragraph(*texts)
        else:
            text = self._printed_text(id)
        name = self.conditions.room_name(id)
        return RuleText(name, room.picture, text or say("variant.room.nothing"), changed, is_in_play)

    def _works_as_printed(self, id: RoomId) -> bool:
        """The rest of the house may keep a printed room from doing what its own text says."""
        room = self.book.rooms[id]
        if room.pass_eggs and self.in_play.happens("turn_back"):
            return False
        is_of_use = not room.land or f"rooms.{id}.land" in self.in_play.rules
        return is_of_use and room.exposed == (id in self.in_play.exposed)

    def _printed_text(self, id: RoomId) -> str:
        sentences = [self.say(f"rules.room.{id}")]
        for name, house_rule in OPTIONS.items():
            if getattr(self.book, name) and id in house_rule["rooms"]:
                sentences.append(self.say(f"rules.house_rule.{name}"))
        return paragraph(*sentences)

    def _kind(self, id: str, kind: CardKind) -> CardText:
        say = self.say
        cards = [card for card in self.book.deck if card in self.book.kinds[id]]
        name = say.quoted(kind.name)
        # Its rules come first, since a small screen may show only the start.
        sentences = self._held("card", id, is_in_play=bool(cards))
        if kind.ranks or kind.suits:
            which = "both" if kind.ranks and kind.suits else "ranks" if kind.ranks else "suits"
            suits = say.either(say(f"variant.suit.{suit}") for suit in kind.suits)
            ranks = say.either(rank for rank in RANKS if rank in kind.ranks)
            sentences.append(say(f"variant.kind.{which}", name=name, ranks=ranks, suits=suits))
        if kind.copies:
            sentences.append(say("variant.kind.copies", count=kind.copies, name=name))
        sentences.append(self._whether_chickens(self.book.kinds[id]))
        elsewhere = [self.told_under(rule) for rule in self.in_play.rules.values() if _names_kind(rule, id)]
        if elsewhere:
            sentences.append(say("variant.rule.see_also", names=say.names(elsewhere)))
        text = paragraph(*sentences) or say("variant.rule.nothing")
        return CardText(kind.name, kind.picture, text, True, bool(cards), cards)

    def _whether_chickens(self, cards: frozenset[Card]) -> str:
        """Where another kind overrules only some of them, that one's text says so."""
        chickens = cards & self.book.chickens
        if not cards:
            return ""
        if chickens == cards:
            return self.say("variant.kind.chicken")
        if not chickens:
            return self.say("variant.kind.not_chicken")
        return self.say("variant.kind.by_colour") if chickens == cards & self.book.kinds["red"] else ""

    def _surprise(self, id: str, surprise: Surprise) -> RuleText:
        is_in_play = surprise.copies > 0 and self.in_play.happens("surprise")
        text = paragraph(*self._held("surprise", id, is_in_play=is_in_play)) or self.say(
            "variant.rule.nothing"
        )
        return RuleText(surprise.name, surprise.picture, text, True, is_in_play)

    def _token(self, id: str, token: Token) -> RuleText:
        say = self.say
        if token.start:
            rooms = Condition((InRoom(frozenset(token.rooms)),)) if token.rooms else ALWAYS
            tokens = self.conditions.so_many(id, token.start)
            start = say(f"variant.token.start.{token.on}", tokens=tokens, space=self.conditions.space(rooms))
        else:
            start = say(f"variant.token.none.{token.on}")
        most = say(f"variant.token.most.{token.on}", count=token.most) if token.most != Token().most else ""
        text = paragraph(start, most)
        is_in_play = id in self.in_play.tokens
        return TokenText(
            token.name, token.picture, text, True, is_in_play, token.on, self.book.token_numbers[id]
        )

    # Accusations

    def claim(self, verdict: FullRule) -> str:
        """What a player says by accusing, and of whom."""
        clauses = self.conditions.about_them(verdict.their_condition)
        if not clauses:
            return ""
        return self.say(
            "variant.accusation.claim", when=self._accusing(verdict), clauses=self.say.listed(clauses)
        )

    def _outcome(self, which: str) -> RuleText:
        say = self.say
        is_right = which == "right"
        told = self.in_play.rules.get(VERDICT)
        is_in_play = told is not None and bool(told.effects if is_right else told.otherwise)
        verdict = told if is_in_play else self.book.parts.rules.get(VERDICT)
        accusation = self.book.accusation
        goes_by_colour = self.has_plain_colours and accusation.of == PRINTED.accusation.of
        changed = not goes_by_colour or getattr(accusation, which) != getattr(PRINTED.accusation, which)
        if verdict is None:
            text = say("variant.rule.nothing")  # Every room has its own.
        elif not changed:
            text = say("rules.kitchen.caught" if is_right else "rules.kitchen.mistaken")
        elif goes_by_colour:
            text = self._led_by(say(f"variant.accusation.{which}"), verdict, which)
        else:
            text = self._if_right(verdict) if is_right else self._if_wrong(verdict)

        if accusation.of == PRINTED.accusation.of:
            picture = "props/chicken" if is_right else "props/not_chicken"
        else:
            picture = "icons/check" if is_right else "icons/close"
        return RuleText(say(f"variant.accusation.name.{which}"), picture, text, changed, is_in_play)

    def _accusing(self, verdict: FullRule) -> str:
        """Such as "When you accuse a player who is in a kitchen". The place is told where it matters."""
        verdicts = self.book.parts.verdicts
        rooms = [id for id in self.in_play.accusable if verdicts[id].id == verdict.id]
        if not verdict.room and rooms in ([], self.in_play.accusable):
            return self.say("variant.accusation.of_anyone")
        return self.say("variant.accusation.of_place", place=self.conditions.place(*rooms or [verdict.room]))

    def _verdict(self, verdict: FullRule) -> str:
        claim = self.claim(verdict)
        if claim and verdict.effects and verdict.otherwise:
            right = self._led_by(self.say("variant.accusation.if_right"), verdict, "right")
            return paragraph(claim, right, self._if_wrong(verdict))
        return self._led_by(self._accusing(verdict), verdict, "right" if verdict.effects else "wrong")

    def _if_right(self, verdict: FullRule) -> str:
        say = self.say
        tests = self.conditions.about_them(verdict.their_condition)
        lead = say("variant.rule.if", clauses=say.listed(tests)) if tests else self._accusing(verdict)
        return self._led_by(lead, verdict, "right")

    def _if_wrong(self, verdict: FullRule) -> str:
        return self._led_by(self.say("variant.accusation.if_wrong"), verdict, "wrong")

    def _led_by(self, lead: str, verdict: FullRule, which: str) -> str:
        """What comes of one outcome."""
        say = self.say
        _, *once_the_card_is_shown = verdict.effects if which == "right" else verdict.otherwise
        clauses, further = EffectText(self.conditions, "right").in_sentences(once_the_card_is_shown)
        stakes = say.listed(clauses) or say("variant.accusation.no_gain")
        return paragraph(say("variant.rule.do", when=lead, effects=stakes), further)


def _names_kind(rule: FullRule, kind: str) -> bool:
    """Whether a rule that is held by something else asks for it."""
    groups = [effect.group for effect in rule.effects + rule.otherwise]
    conditions = filter(None, (rule.condition, rule.their_condition, rule.pick, *groups))
    return rule.card != kind and any(kind in kinds for condition in conditions for kinds in condition.kinds)
