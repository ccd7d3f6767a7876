"""The rules of Chicken Chicken from start to finish, and how they differ from the printed ones."""

from functools import lru_cache

from msgspec.structs import replace

from cluck.engine.description import Description, Item, RuleText, Section, present
from cluck.engine.outline import Outline
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.deeds import QUACK, Ritual
from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS_OF
from cluck.games.chicken.rulebook import BOX, OPTIONS, PRINTED, Rulebook, rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.game_rules import GameRules, changed_outcomes, outcomes
from cluck.games.chicken.text.house_rules import cards_changed_by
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
    scoring = [*game_rules.at_endings, *map(game_rules.outcome, changed_outcomes(book))]
    items = [_told_under("round", item, things.say) for item in game_rules.at_the_start]
    items += [_told_under("cards", item, things.say) for item in game_rules.at_cards]
    items += [_told_under("score", item, things.say) for item in scoring]
    if (book.target, book.exactly) != (base.target, base.exactly):
        items.append(Item(_when_to_slap(things), picture="props/hand"))
    if book.pieces != base.pieces or not game_rules.wins_as_printed:
        items.append(Item(_how_to_win(game_rules), picture="eggs/owl"))
    if book.lowest_score != base.lowest_score:
        items.append(Item(_lowest_score(book, things.say), picture="eggs/owl"))
    items += present(_card_difference(things, id) for id in things.cards)
    for id, rule in things.house_rules.items():
        if rule.in_play:
            is_on_a_card = bool(cards_changed_by(id))
            items.append(_told_under("cards", rule.item(), things.say) if is_on_a_card else rule.item())
    return tuple(items)


def _told_under(section: str, difference: Item, say: Wording) -> Item:
    title = say.quoted(say(f"rules.title.{section}"))
    return replace(difference, brief=say("variant.differs.see", section=title))


def _card_difference(things: Things, id: CardId) -> Item | None:
    """How a card differs from the base deck's, under the same house rules."""
    say = things.say
    card = things.book.cards[id]
    item = things.cards[id].item()
    base = rulebook(None, (), things.book.house_rules)
    in_base_deck = id in base.deck
    if not card.copies:
        return replace(item, text=say("variant.differs.left_out")) if in_base_deck else None

    if not in_base_deck or id not in things.book.unchanged:
        copies = say("variant.differs.copies", count=card.copies)
        news = say("variant.differs.changed_card" if in_base_deck else "variant.differs.new_card")
        return replace(item, text=paragraph(item.text, copies), brief=paragraph(news, copies))
    before = base.cards[id]
    if card.copies != before.copies:
        return replace(item, text=say("variant.differs.instead", count=card.copies, before=before.copies))
    if card.picture != before.picture:
        return replace(item, text=say("variant.differs.picture"))
    return None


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
    """The printed game is told with all that can be added to it, and any other with just what is in play.

    There each rule is told once, where it acts: a house rule for a card is on that card.
    """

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
        self._details()
        if self.is_printed:
            self._bonus()
        self._clocks()
        if self.is_printed:
            self._house_rules()
        self.credit(self.book)
        return tuple(self.sections)

    def _goal(self) -> None:
        moves = self.say("variant.target.moves") if self.book.target_moves else ""
        goal = paragraph(self.say("rules.chicken.watch"), _when_to_slap(self.things), moves)
        has_other_way = self.game_rules.wins_as_printed and sum(case.wins for _, case in self.cases) > 1
        other_way = self.say("variant.other_win") if has_other_way else ""
        self.add(
            "goal",
            Item(goal, picture="props/hand"),
            self.rule("variant.yard.meaning", self._speaks_of_the_yard(), picture="icons/yard"),
            Item(paragraph(_how_to_win(self.game_rules), other_way), picture="eggs/owl"),
        )

    def _speaks_of_the_yard(self) -> bool:
        from_rules = [case for holder, case in self.cases if holder not in self.with_own_text]
        return any(self.things.words.needs_the_yard(case) for case in from_rules)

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
        self.add("cards", *cards, *self.game_rules.at_cards)

    def _round(self) -> None:
        house_rules = self.book.house_rules
        slap = "rules.chicken.slap_exactly" if self.book.exactly else "rules.chicken.slap_from"
        race = "rules.house_rule.calm" if "calm" in house_rules else "rules.chicken.quickest"
        moved = self.say("variant.target.moved") if self.book.target_moves else ""
        self.add(
            "round",
            *map(self._as_a_step, self.game_rules.at_the_start),
            self.rule("rules.chicken.turn"),
            Item(paragraph(self.say(slap, count=self.book.target), moved, self.say(race))),
            self.rule("rules.chicken.challenge"),
            self.rule("rules.chicken.next"),
            steps=True,
        )

    def _as_a_step(self, rule: Item) -> Item:
        """A step has a number where a rule has its picture."""
        return Item(self.say("variant.held.at", moment=rule.name, rule=rule.text))

    def _score(self) -> None:
        below_zero = self.book.lowest_score < 0
        if self.game_rules.scores_as_printed:
            lines = [
                self.ruling("rules.chicken.unchallenged"),
                self.rule("variant.right_below_zero" if below_zero else "rules.chicken.right"),
                self.rule("rules.chicken.wrong"),
            ]
            tells_lowest = below_zero
        else:
            lines = [self.game_rules.outcome(name) for name in outcomes(self.book)]
            tells_lowest = any(case.points < 0 for _, case in self.cases)
        lowest = Item(_lowest_score(self.book, self.say)) if tells_lowest else None
        self.add("score", *lines, *self.game_rules.at_endings, self._adding_up(), lowest)

    def _adding_up(self) -> Item | None:
        chains = self.game_rules.with_further_points
        if not chains:
            return None
        sentences = [self.say("variant.points.add_up")]
        elsewhere = [chain for chain in chains if chain.holder or chain.when not in ENDINGS_OF]
        if elsewhere:
            ids = ["cards" if chain.holder or chain.when in CARD_MOMENTS else "round" for chain in elsewhere]
            titles = self.say.names(self.say(f"rules.title.{id}") for id in ids)
            sentences.append(self.say("variant.points.from_cards", section=titles))
        if any(case.points and case.standing for chain in chains for case in chain.cases):
            sentences.append(self.say("variant.points.old_scores"))
        return Item(paragraph(*sentences))

    def _details(self) -> None:
        end = self._ritual_key("say_count", "paper_end") if self.tells_say_count else "variant.paper_end"
        if self.game_rules.scores_with_no_slap:
            end = "variant.unslapped.paper"
        # The printed game has these among its bonus cards.
        card_rulings = [] if self.is_printed else self._card_rulings()
        has_places = any(case.standing in ("most_points", "fewest_points") for _, case in self.cases)
        self.add(
            "details",
            self.ruling("rules.chicken.farmer_plays"),
            self.ruling("rules.chicken.card_on_top", count=self.book.target),
            self.ruling("print.rules.thumbs", only="paper"),
            self.rule("print.rules.calm", self.tells_calm and not self.is_printed, only="paper"),
            self.ruling(end, only="paper"),
            self.ruling("rules.chicken.true_count"),
            self.ruling("variant.count.below_zero", self.book.lowest_count < 0),
            self.ruling("variant.deed.all_out", any(case.sits_out for _, case in self.cases)),
            self.ruling("variant.points.ties", has_places),
            self._plain_egg(),
            *card_rulings,
        )

    def _plain_egg(self) -> Item | None:
        """A hen "sits on an egg", and a child may well take any new thing that counts for one."""
        words = self.things.words
        in_play = [id for id, counter in self.things.counters.items() if counter.in_play]
        names = [words.name(id) for id in in_play if self.book.worth[id] and id not in BOX.counters]
        looks_for_eggs = any("egg" in chain.counters_read for chain in self.things.told_chains)
        applies = names and looks_for_eggs and not words.is_renamed("egg")
        return self.ruling("variant.plain_egg", applies, names=self.say.one_of(names))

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
        rules = [rule.item() for rule in self.things.house_rules.values()]
        self.add("house_rules", *rules, self.rule("print.rules.calm", only="paper"))

    def _ritual_key(self, ritual: Ritual, name: str) -> str:
        """The wording that names the duck or the rooster, or else one for any card that asks for the same."""
        asking = {holder for holder, case in self.cases if case.ritual == ritual}
        if asking <= self.with_own_text:
            return f"rules.chicken.{name}"
        return f"variant.any_card.{name}"
