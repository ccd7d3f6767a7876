"""The rules of Chicken Chicken from start to finish, and how they differ from the printed ones."""

from functools import lru_cache

from msgspec.structs import replace

from cluck.engine.description import Description, Item, RuleText, Section
from cluck.engine.outline import Outline
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.deeds import QUACK, Ritual
from cluck.games.chicken.parts.moments import CARD_MOMENTS
from cluck.games.chicken.rulebook import BOX, OPTIONS, PRINTED, Rulebook, rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.game_rules import OUTCOMES, GameRules, changed_outcomes
from cluck.games.chicken.text.oddities import oddities
from cluck.locales.wording import Wording, paragraph


@lru_cache(maxsize=64)
def describe(settings: Settings, language: str) -> Description:
    book = settings.rulebook
    things = Things(book, Wording(language))
    game_rules = GameRules(things)
    differences = _differences(things, game_rules)
    outline = _ChickenOutline(things, game_rules, is_printed=not differences, is_timed=not settings.untimed)
    return Description(
        game=book.game,
        title=book.title,
        rulebook=book,
        things=all_things(things, game_rules),
        differences=differences,
        oddities=tuple(oddities(things)),
        sections=outline.write(),
        own_words=book.own_words,
    )


def all_things(things: Things, game_rules: GameRules) -> dict[str, dict[str, RuleText]]:
    return {
        "cards": things.cards,
        "counters": things.counters,
        "house_rules": things.house_rules,
        "rules": game_rules.texts,
    }


def _differences(things: Things, game_rules: GameRules) -> tuple[Item, ...]:
    """A counter is told by the cards that move it. What a house rule sets is told by that house rule."""
    book = things.book
    base = rulebook(None, (), book.house_rules)
    items = [rule.item() for rule in game_rules.further]
    items += map(game_rules.outcome, changed_outcomes(book))
    if (book.target, book.exactly) != (base.target, base.exactly):
        items.append(Item(_when_to_slap(things), picture="props/hand"))
    if book.pieces != base.pieces or not game_rules.wins_as_printed:
        items.append(Item(_how_to_win(game_rules), picture="eggs/owl"))
    if book.lowest_score != base.lowest_score:
        items.append(Item(_lowest_score(book, things.say), picture="eggs/owl"))
    for id, card in things.cards.items():
        difference = _card_difference(things, id)
        if difference:
            items.append(Item(difference, card.name, card.picture))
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
    if id not in things.book.unchanged:
        return whole_text
    if card.copies != before.copies:
        return say("variant.differs.instead", count=card.copies, before=before.copies)
    if card.picture != before.picture:
        return say("variant.differs.picture")
    return ""


def _when_to_slap(things: Things) -> str:
    key = "rules.chicken.cue_exactly" if things.book.exactly else "rules.chicken.cue_from"
    return paragraph(things.say(key, count=things.book.target))


def _how_to_win(game_rules: GameRules) -> str:
    key = "rules.chicken.pieces" if game_rules.wins_as_printed else "variant.pieces_do_not_win"
    return game_rules.say(key, count=game_rules.book.pieces)


def _lowest_score(book: Rulebook, say: Wording) -> str:
    if book.lowest_score:
        return say("variant.lowest_score", least=-book.lowest_score)
    return say("variant.lowest_score_nought")


class _ChickenOutline(Outline):
    """The printed game is told with all that can be added to it, and any other with just what is in play."""

    def __init__(self, things: Things, game_rules: GameRules, is_printed: bool, is_timed: bool) -> None:
        super().__init__(things.say)
        self.things = things
        self.game_rules = game_rules
        self.book = things.book
        self.is_printed = is_printed
        self.is_timed = is_timed
        if is_printed:
            told = Things(BOX, things.say)
            self.cards = told.cards
        else:
            told = things
            self.cards = {id: card for id, card in things.cards.items() if card.in_play}
        self.with_own_text = {id for id, card in self.cards.items() if not card.changed}
        self.cases = [(chain.holder, case) for chain in told.told_chains for case in chain.cases]
        """All that is told, each with the card that holds it."""
        words = {
            case.chorus for chain in told.told_chains if chain.when in CARD_MOMENTS for case in chain.cases
        }
        self.tells_quack = QUACK in words
        self.tells_word = any(words)
        self.tells_say_count = any(case.ritual == "say_count" for _, case in self.cases)
        self.tells_calm = is_printed or "calm" in self.book.house_rules

    def write(self) -> tuple[Section, ...]:
        self._goal()
        self._setup()
        self._cards()
        self._round()
        self._score()
        self._further_rules()
        self._details()
        if self.is_printed:
            self._bonus()
        self._clocks()
        self._house_rules()
        self.credit(self.book)
        return tuple(self.sections)

    def _goal(self) -> None:
        goal = paragraph(self.say("rules.chicken.watch"), _when_to_slap(self.things), self._moving_target())
        self.add(
            "goal", Item(goal, picture="props/hand"), Item(_how_to_win(self.game_rules), picture="eggs/owl")
        )

    def _moving_target(self) -> str:
        return self.say("variant.target.moves") if self.book.target_moves else ""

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
        """A screen shows the differences just above, so a card that they tell in full is not told again."""
        items = []
        for id, card in self.cards.items():
            if id in self.book.deck:
                is_told_above = card.text in _card_difference(self.things, id)
                items.append(replace(card.item(), only="paper" if is_told_above else ""))
        self.add("cards", *items, only="paper" if all(item.only for item in items) else "")

    def _further_rules(self) -> None:
        self.add("more_rules", *(rule.item() for rule in self.game_rules.further), only="paper")

    def _round(self) -> None:
        house_rules = self.book.house_rules
        slap = "rules.chicken.slap_exactly" if self.book.exactly else "rules.chicken.slap_from"
        race = "rules.house_rule.calm" if "calm" in house_rules else "rules.chicken.quickest"
        self.add(
            "round",
            self.rule("rules.chicken.turn"),
            Item(paragraph(self.say(slap, count=self.book.target), self._moving_target(), self.say(race))),
            self.rule("rules.chicken.challenge"),
            self.rule("rules.chicken.next"),
            steps=True,
        )

    def _score(self) -> None:
        if not self.game_rules.scores_as_printed:
            outcomes = map(self.game_rules.outcome, OUTCOMES)
            self.add("score", *outcomes, Item(_lowest_score(self.book, self.say)))
            return
        below_zero = self.book.lowest_score < 0
        self.add(
            "score",
            self.ruling("rules.chicken.unchallenged"),
            self.rule("variant.right_below_zero" if below_zero else "rules.chicken.right"),
            self.rule("rules.chicken.wrong"),
        )

    def _details(self) -> None:
        end = self._ritual_key("say_count", "paper_end") if self.tells_say_count else "variant.paper_end"
        if self.game_rules.scores_with_no_slap:
            end = "variant.unslapped.paper"
        # The printed game has these among its bonus cards.
        card_rulings = [] if self.is_printed else self._card_rulings()
        self.add(
            "details",
            self.ruling("rules.chicken.farmer_plays"),
            self.ruling("rules.chicken.card_on_top", count=self.book.target),
            self.ruling("print.rules.thumbs", only="paper"),
            self.ruling(end, only="paper"),
            self.ruling("rules.chicken.true_count"),
            self.ruling("variant.count.below_zero", self.book.lowest_count < 0),
            self.ruling("variant.deed.all_out", any(case.sits_out for _, case in self.cases)),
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
        if not self.book.minds_forgetting:
            rulings.append(self.ruling("rules.chicken.missed_quack", self.tells_quack))
            rulings.append(self.ruling("variant.any_card.missed_word", self.tells_word))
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
        if self.game_rules.scores_with_no_slap:
            no_slap = "variant.unslapped.screen"
        return [
            self.ruling("rules.chicken.secret_challenge"),
            self.ruling(self._ritual_key("quack", "quack_button"), self.tells_quack),
            self.ruling("variant.any_card.word_button", self.tells_word),
            self.ruling(self._ritual_key("say_count", "count_clock"), self.tells_say_count),
            self.ruling(no_slap),
            self.ruling("rules.chicken.longer"),
        ]

    def _house_rules(self) -> None:
        rules = [rule.item() for rule in self.things.house_rules.values() if self.is_printed or rule.in_play]
        self.add("house_rules", *rules, self.rule("print.rules.calm", self.tells_calm, only="paper"))

    def _ritual_key(self, ritual: Ritual, name: str) -> str:
        """The wording that names the duck or the rooster, or else one for any card that asks for the same."""
        asking = {holder for holder, case in self.cases if case.ritual == ritual}
        if asking <= self.with_own_text:
            return f"rules.chicken.{name}"
        return f"variant.any_card.{name}"
