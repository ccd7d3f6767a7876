"""A whole variant of Chicken Chicken, laid over the printed game, and the checks that it can be played."""

from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cluck.engine.input.plain_data import check_known, convert
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook, Unplayable, Variant, check_texts, check_words, packaged
from cluck.engine.variant.overlay import overlay
from cluck.games.chicken.cards import MOST_CARDS, Card, CardId, Counter
from cluck.games.chicken.highest_count import Uses, highest_count
from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS, ENDINGS_OF, Ending
from cluck.games.chicken.parts.moves import CounterId, Places, Worth
from cluck.games.chicken.parts.rule import MOST_RULES, Case, Chain, Rules
from cluck.games.chicken.possible import never_filled, possible
from cluck.games.chicken.winnable import can_be_won, has_winning_rule
from cluck.locales.phrase import Phrase

_PRINTED = packaged(__file__, "printed.toml")
OPTIONS = packaged(__file__, "options.toml")
BONUS_CARDS: tuple[str, ...] = tuple(OPTIONS["bonus"])
HOUSE_RULES: tuple[str, ...] = tuple(OPTIONS["house_rules"])

FEWEST_CARDS = 10
MOST_KINDS = 20
STEPS_PER_EFFORT = 12
THINGS = {"counters": 12, "cards": MOST_KINDS + len(_PRINTED["cards"])}
"""The most entries that each of a variant's tables may have."""

Bonus = Annotated[tuple[str, ...], Meta(max_length=len(BONUS_CARDS), extra={"names": BONUS_CARDS})]
HouseRules = Annotated[tuple[str, ...], Meta(max_length=len(HOUSE_RULES), extra={"names": HOUSE_RULES})]


class Rulebook(BaseRulebook, frozen=True, kw_only=True):
    bonus: Bonus = ()
    house_rules: HouseRules = ()
    target: Annotated[int, Meta(ge=2, le=12)]
    """The count that is worth a slap."""
    exactly: bool = False
    """Whether a count past the target is too many."""
    pieces: Annotated[int, Meta(ge=1, le=6)]
    """How many pieces make a whole egg. No score is higher."""
    lowest_score: Annotated[int, Meta(ge=-6, le=0)] = 0
    scoring: Rules
    winning: Rules
    rules: Rules = ()
    """A variant's list replaces the printed one. These three are apart so that it can leave some alone."""
    counters: dict[CounterId, Counter]
    cards: dict[CardId, Card]

    @cached_property
    def deck(self) -> tuple[CardId, ...]:
        deck = []
        for id, card in self.cards.items():
            deck += [id] * card.copies
        return tuple(deck)

    @cached_property
    def places(self) -> Places:
        return {id: place for place, id in enumerate(self.counters)}

    # What the things in a yard add up to

    @cached_property
    def worths(self) -> tuple[int, ...]:
        """In the order of a yard."""
        return tuple(counter.worth for counter in self.counters.values())

    @cached_property
    def target_rises(self) -> tuple[int, ...]:
        return tuple(counter.raises_target for counter in self.counters.values())

    @cached_property
    def worth(self) -> Worth:
        return self._by_counter(self.worths)

    @cached_property
    def target_rise(self) -> Worth:
        return self._by_counter(self.target_rises)

    @cached_property
    def net_worth(self) -> Worth:
        """To raise the target by one is as good as to count one less."""
        return {id: worth - self.target_rise[id] for id, worth in self.worth.items()}

    def _by_counter(self, values: tuple[int, ...]) -> Worth:
        return {None: 0, **dict(zip(self.counters, values, strict=True))}

    def worth_a_slap(self, net_count: int) -> bool:
        return net_count == self.target if self.exactly else net_count >= self.target

    # Its rules, by who holds them and by when they act

    @cached_property
    def game_chains(self) -> tuple[Chain, ...]:
        lists = {"scoring": self.scoring, "winning": self.winning, "rules": self.rules}
        chains = []
        for name, rules in lists.items():
            chains += [rule.chain(f"{name}[{number}]") for number, rule in enumerate(rules, 1)]
        return tuple(chains)

    @cached_property
    def card_chains(self) -> dict[CardId, tuple[Chain, ...]]:
        return {id: card.chains(id) for id, card in self.cards.items()}

    @cached_property
    def chains(self) -> tuple[Chain, ...]:
        """Those in force: the rules of each card in the deck, and then the game's."""
        of_cards = [chain for id in dict.fromkeys(self.deck) for chain in self.card_chains[id]]
        return (*of_cards, *self.game_chains)

    @cached_property
    def at_round_start(self) -> tuple[Chain, ...]:
        return tuple(chain for chain in self.chains if chain.when == "round_starts")

    @cached_property
    def at_card(self) -> dict[CardId, tuple[Chain, ...]]:
        """All that acts when each card is turned, in order."""
        before = [chain for chain in self.game_chains if chain.when == "turned"]
        after = [chain for chain in self.chains if chain.when == "any_card"]
        return {
            id: (*before, *(chain for chain in own if chain.is_cards_job), *after)
            for id, own in self.card_chains.items()
        }

    def at_ending(self, ending: Ending, top: CardId) -> list[Chain]:
        """A card's own rule for an ending acts only if that card is on top."""
        held = (*self.card_chains[top], *self.game_chains)
        return [chain for chain in held if ending in ENDINGS_OF.get(chain.when, ())]

    # What can happen with this deck

    @cached_property
    def possible_chains(self) -> tuple[Chain, ...]:
        empty = never_filled(self.chains, self.counters)
        return tuple(possible(chain, empty) for chain in self.chains)

    @cached_property
    def possible_cases(self) -> tuple[Case, ...]:
        return tuple(case for chain in self.possible_chains for case in chain.cases)

    @cached_property
    def highest_count(self) -> int:
        """No pile counts more than this."""
        return highest_count(self._uses, self.worth)

    @cached_property
    def lowest_count(self) -> int:
        return -highest_count(self._uses, {id: -worth for id, worth in self.worth.items()})

    @cached_property
    def highest_net_count(self) -> int:
        return highest_count(self._uses, self.net_worth)

    @cached_property
    def _most_on(self) -> dict[CounterId, int]:
        """No pile puts more things on each counter."""
        nothing = dict.fromkeys(self.worth, 0)
        return {id: highest_count(self._uses, nothing | {id: 1}) for id in self.counters}

    def runs_out_after(self, chain: Chain) -> int:
        """A chain that repeats has used up what it needs after so many times, if not before."""
        return min((self._most_on[id] for id in chain.used_up), default=chain.times)

    def most_times_said(self, word: str) -> int:
        """At how many cards of a round everyone may have to say it."""
        return sum(times for times, chain in self._uses if any(case.chorus == word for case in chain.cases))

    @cached_property
    def _uses(self) -> Uses:
        return [(self._moments_of(chain), chain) for chain in self.possible_chains]

    def _moments_of(self, chain: Chain) -> int:
        if chain.holder and chain.is_cards_job:
            return self.cards[chain.holder].copies
        return len(self.deck) if chain.when in CARD_MOMENTS else 1

    @cached_property
    def target_moves(self) -> bool:
        return any(self.target_rise[move.to] for case in self.possible_cases for move in case.moves)

    @cached_property
    def asks_for_count(self) -> bool:
        """Whether a card can end the round by asking for the count, as the rooster does."""
        return any(case.ritual == "say_count" for case in self.possible_cases)

    @cached_property
    def has_chorus(self) -> bool:
        """Whether everyone may have to quack at a card, or to say a word."""
        at_cards = [chain for chain in self.possible_chains if chain.when in CARD_MOMENTS]
        return any(case.chorus is not None for chain in at_cards for case in chain.cases)

    @cached_property
    def minds_forgetting(self) -> bool:
        """Whether some rule is for those who miss a quack or a word."""
        return any(case.who == "forgetful" for case in self.possible_cases)

    @cached_property
    def effort(self) -> int:
        """The most work of turning a card, where a printed one is 1. A search with a budget spends this."""
        most_steps = max(sum(map(self._most_steps, chains)) for chains in self.at_card.values())
        return 1 + most_steps // STEPS_PER_EFFORT

    def _most_steps(self, chain: Chain) -> int:
        if chain.times == 1:
            return chain.steps
        return chain.steps * min(chain.times, self.runs_out_after(chain))

    @cached_property
    def own_words(self) -> dict[str, str]:
        """What the variant's author has given players to say or do, by its key."""
        words: dict[str, str] = {}
        for chain in _all_chains(self):
            for key, case in chain.keyed_cases():
                words |= {f"{key}.say": case.say, f"{key}.dare": case.dare}
        return {key: text for key, text in words.items() if text}

    @cached_property
    def unchanged(self) -> frozenset[CardId]:
        """The printed cards that do what their own texts say, whatever their copies and pictures."""
        printed = rulebook(None, (), self.house_rules)
        same_counters = {
            id for id, counter in printed.counters.items() if _same_counter(counter, self.counters[id])
        }
        return frozenset(
            id
            for id, card in printed.cards.items()
            if _same_card(card, self.cards[id])
            and all(chain.counters_named <= same_counters for chain in card.chains(id))
        )


def _same_counter(one: Counter, other: Counter) -> bool:
    return replace(one, picture=other.picture) == other


def _same_card(one: Card, other: Card) -> bool:
    return replace(one, picture=other.picture, copies=other.copies) == other


def _all_chains(book: Rulebook) -> list[Chain]:
    """Those of cards with no copies too."""
    return [*(chain for chains in book.card_chains.values() for chain in chains), *book.game_chains]


class _Options(Struct):
    bonus: Bonus = ()
    house_rules: HouseRules = ()


@lru_cache(maxsize=128)
def rulebook(variant: Variant | None = None, bonus: Bonus = (), house_rules: HouseRules = ()) -> Rulebook:
    """The printed game, then the options named here or in the variant, then its tables. Raises `BadKey`."""
    book = unchecked_rulebook(variant, bonus, house_rules)
    check_playable(book)
    return book


def unchecked_rulebook(variant: Variant | None, bonus: Bonus = (), house_rules: HouseRules = ()) -> Rulebook:
    """Each card is checked, but together they may make no game. The workshop needs that while one edits."""
    written: JsonObject = variant or {}
    own = convert({key: value for key, value in written.items() if key in OPTIONS}, _Options)
    chosen = {
        "bonus": _each_once(*bonus, *own.bonus),
        "house_rules": _each_once(*house_rules, *own.house_rules),
    }
    whole = _PRINTED
    for key, names in chosen.items():
        for name in names:
            check_known(key, name, OPTIONS[key], Phrase(f"fault.noun.{key}"))
            whole = overlay(whole, OPTIONS[key][name], THINGS)
    whole = overlay(whole, written, THINGS)

    book = convert(whole | chosen, Rulebook)
    check_texts(book, cards=book.cards, counters=book.counters)
    for chain in _all_chains(book):
        for key, case in chain.keyed_cases():
            case.check(key, book.counters)
    for key, words in book.own_words.items():
        check_words(key, words)
    return book


def _each_once(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


def check_playable(book: Rulebook) -> None:
    size = len(book.deck)
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        raise Unplayable("cards", Phrase("fault.deck", least=FEWEST_CARDS, most=MOST_CARDS, size=size))
    kinds = len(set(book.deck))
    if kinds > MOST_KINDS:
        raise Unplayable("cards", Phrase("fault.kinds", most=MOST_KINDS, kinds=kinds))
    _check_rules(book)
    if book.highest_net_count < book.target:
        highest = book.highest_net_count
        if book.target_moves:
            raise Unplayable("target", Phrase("fault.target_runs_away"))
        raise Unplayable("target", Phrase("fault.target", target=book.target, highest=highest))
    if not has_winning_rule(book.possible_chains, ENDINGS):
        raise Unplayable("winning", Phrase("fault.nobody_wins"))
    if not can_be_won(book.possible_chains, ENDINGS):
        raise Unplayable("scoring", Phrase("fault.nobody_scores"))


def _check_rules(book: Rulebook) -> None:
    size = len(book.scoring + book.winning + book.rules)
    size += sum(len(card.rules) for card in book.cards.values())
    if size > MOST_RULES:
        raise Unplayable("rules", Phrase("fault.rules", most=MOST_RULES, size=size))
    for chain in _all_chains(book):
        chain.check_playable()


PRINTED = rulebook()
BOX = rulebook(None, BONUS_CARDS)
"""The printed game with every bonus card."""
CARDS: tuple[CardId, ...] = tuple(PRINTED.cards)
"""The printed ones, with every bonus card."""
