"""The rules of Chicken Chicken from start to finish, and how they differ from the printed ones."""

from functools import lru_cache

from msgspec.structs import replace

from cluck.engine.description import Description, Item, Section
from cluck.engine.outline import Outline
from cluck.games.chicken.cards import CardId, Ritual
from cluck.games.chicken.rulebook import BOX, OPTIONS, PRINTED, rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.oddities import oddities
from cluck.locales.wording import Wording, paragraph


@lru_cache(maxsize=64)
def describe(settings: Settings, language: str) -> Description:
    book = settings.rulebook
    things = Things(book, Wording(language))
    differences = _differences(things)
    outline = _ChickenOutline(things, is_printed=not differences, is_timed=not settings.untimed)
    return Description(
        game=book.game,
        title=book.title,
        rulebook=book,
        things={"cards": things.cards, "counters": things.counters, "house_rules": things.house_rules},
        differences=differences,
        oddities=tuple(oddities(things)),
        sections=outline.write(),
    )


def _differences(things: Things) -> tuple[Item, ...]:
    book = things.book
    items = []
    if book.target != PRINTED.target:
        items.append(Item(_when_to_slap(things), picture="props/hand"))
    if book.pieces != PRINTED.pieces:
        items.append(Item(_how_to_win(things), picture="eggs/owl"))
    for id, card in things.cards.items():
        difference = _card_difference(things, id)
        if difference:
            items.append(Item(difference, card.name, card.picture))
    for id, counter in things.counters.items():
        # A new counter is told with the card that fills it.
        if id in BOX.counters and counter.changed and counter.in_play:
            items.append(counter.item())
    items += [rule.item() for rule in things.house_rules.values() if rule.in_play]
    return tuple(items)


def _card_difference(things: Things, id: CardId) -> str:
    """How a card differs from the base deck's, under the same house rules. Empty if it does not."""
    say = things.say
    card = things.book.cards[id]
    base = rulebook(None, (), things.book.house_rules)
    in_base_deck = id in base.deck
    if not card.copies:
        return say("variant.differs.left_out") if in_base_deck else ""

    whole_text = paragraph(things.cards[id].text, say("variant.differs.copies", count=card.copies))
    if not in_base_deck:
        return whole_text
    before = base.cards[id]
    if replace(card, copies=before.copies, picture=before.picture) != before:
        return whole_text
    if card.copies != before.copies:
        return say("variant.differs.instead", count=card.copies, before=before.copies)
    if card.picture != before.picture:
        return say("variant.differs.picture")
    return ""


def _when_to_slap(things: Things) -> str:
    exactly = "exactly_five" in things.book.house_rules
    key = "rules.chicken.cue_exactly" if exactly else "rules.chicken.cue_from"
    return paragraph(things.say(key, count=things.book.target))


def _how_to_win(things: Things) -> str:
    return things.say("rules.chicken.pieces", count=things.book.pieces)


class _ChickenOutline(Outline):
    """The printed game is told with all that can be added to it, and any other with just what is in play."""

    def __init__(self, things: Things, is_printed: bool, is_timed: bool) -> None:
        super().__init__(things.say)
        self.things = things
        self.book = things.book
        self.is_printed = is_printed
        self.is_timed = is_timed
        if is_printed:
            self.cards = Things(BOX, things.say).cards
        else:
            self.cards = {id: card for id, card in things.cards.items() if card.in_play}
        self.with_own_text = {id for id, card in self.cards.items() if not card.changed}
        rituals = {self.book.cards[id].ritual for id in self.cards}
        self.tells_quack = "quack" in rituals
        self.tells_say_count = "say_count" in rituals
        self.tells_calm = is_printed or "calm" in self.book.house_rules

    def write(self) -> tuple[Section, ...]:
        self._goal()
        self._setup()
        self._cards()
        self._round()
        self._score()
        self._details()
        if self.is_printed:
            self._bonus()
        self._clocks()
        self._house_rules()
        self.credit(self.book.game)
        return tuple(self.sections)

    def _goal(self) -> None:
        goal = paragraph(self.say("rules.chicken.watch"), _when_to_slap(self.things))
        self.add("goal", Item(goal, picture="props/hand"), Item(_how_to_win(self.things), picture="eggs/owl"))

    def _setup(self) -> None:
        deck = self.say("print.rules.deck") if self.is_printed else self._deck_list()
        self.add(
            "setup",
            Item(deck, only="paper"),
            self.rule("rules.chicken.nests", only="paper", count=self.book.pieces),
            only="paper",
        )

    def _deck_list(self) -> str:
        entries = []
        for id, card in self.things.deck.items():
            name = self.say.quoted(self.things.name(id))
            entries.append(f"{card.copies}\u00a0×\u00a0{name}")
        return self.say("variant.deck", count=len(self.book.deck), cards=", ".join(entries))

    def _cards(self) -> None:
        cards = [card.item() for id, card in self.cards.items() if id in self.book.deck]
        self.add("cards", *cards)
        counters = [each.item() for each in self.things.counters.values() if each.changed and each.in_play]
        self.add("counters", *counters)

    def _round(self) -> None:
        house_rules = self.book.house_rules
        slap = "rules.chicken.slap_exactly" if "exactly_five" in house_rules else "rules.chicken.slap_from"
        race = "rules.house_rule.calm" if "calm" in house_rules else "rules.chicken.quickest"
        self.add(
            "round",
            self.rule("rules.chicken.turn"),
            Item(paragraph(self.say(slap, count=self.book.target), self.say(race))),
            self.rule("rules.chicken.challenge"),
            self.rule("rules.chicken.next"),
            steps=True,
        )

    def _score(self) -> None:
        below_zero = "below_zero" in self.book.house_rules
        self.add(
            "score",
            self.ruling("rules.chicken.unchallenged"),
            self.rule("variant.right_below_zero" if below_zero else "rules.chicken.right"),
            self.rule("rules.chicken.wrong"),
        )

    def _details(self) -> None:
        end = self._ritual_key("say_count", "paper_end") if self.tells_say_count else "variant.paper_end"
        # The printed game has these among its bonus cards.
        card_rulings = [] if self.is_printed else self._card_rulings()
        self.add(
            "details",
            self.ruling("rules.chicken.farmer_plays"),
            self.ruling("rules.chicken.card_on_top", count=self.book.target),
            self.ruling("print.rules.thumbs", only="paper"),
            self.ruling(end, only="paper"),
            self.ruling("rules.chicken.true_count"),
            *card_rulings,
        )

    def _bonus(self) -> None:
        cards = [card.item() for id, card in self.cards.items() if id not in PRINTED.deck]
        self.add(
            "bonus",
            self.rule("rules.chicken.add_slowly"),
            *cards,
            self.rule("print.rules.bonus_deck", only="paper"),
            *self._card_rulings(),
        )

    def _card_rulings(self) -> list[Item | None]:
        rulings = []
        for key, cards in OPTIONS["rulings"].items():
            rulings.append(self.ruling(f"rules.chicken.{key}", set(cards) <= self.with_own_text))
        said_count = self._ritual_key("say_count", "said_count")
        rulings.append(self.ruling(said_count, self.tells_say_count, count=self.book.target))
        rulings.append(self.ruling("rules.chicken.missed_quack", self.tells_quack))
        return rulings

    def _clocks(self) -> None:
        time_limits = self._time_limits() if self.is_timed else []
        self.add(
            "clocks",
            self.ruling("rules.chicken.pace"),
            *time_limits,
            self.ruling("rules.chicken.calm_clock", self.tells_calm),
            self.ruling("rules.chicken.calm_head_start", self.tells_calm),
            only="screen",
        )

    def _time_limits(self) -> list[Item | None]:
        no_slap = self._ritual_key("say_count", "no_slap") if self.tells_say_count else "variant.no_slap"
        return [
            self.ruling("rules.chicken.secret_challenge"),
            self.ruling(self._ritual_key("quack", "quack_button"), self.tells_quack),
            self.ruling(self._ritual_key("say_count", "count_clock"), self.tells_say_count),
            self.ruling(no_slap),
            self.ruling("rules.chicken.longer"),
        ]

    def _house_rules(self) -> None:
        rules = [rule.item() for rule in self.things.house_rules.values() if self.is_printed or rule.in_play]
        self.add("house_rules", *rules, self.rule("print.rules.calm", self.tells_calm, only="paper"))

    def _ritual_key(self, ritual: Ritual, name: str) -> str:
        """The wording that names the duck or the rooster, or else one for any card that asks for the same."""
        asking = {id for id in self.cards if self.book.cards[id].ritual == ritual}
        if asking <= self.with_own_text:
            return f"rules.chicken.{name}"
        return f"variant.any_card.{name}"
