"""The rules that the game itself holds, in words: its scoring, its winning and whatever a variant adds."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from cluck.engine.description import Item, RuleText
from cluck.games.chicken.parts.moments import ENDINGS, ENDINGS_OF, Ending
from cluck.games.chicken.parts.players import Who, may_be_there
from cluck.games.chicken.parts.rule import Case, Chain
from cluck.games.chicken.rulebook import PRINTED, Rulebook
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.sentences import Sentences
from cluck.games.chicken.winnable import cases_at
from cluck.locales.wording import paragraph

Points = dict[Who | None, int]


class GameRules:
    def __init__(self, things: Things) -> None:
        self.things = things
        self.book = things.book
        self.say = things.say

    @cached_property
    def texts(self) -> dict[str, RuleText]:
        """Each by its key, and named for its moment."""
        return {chain.key: self._text(chain) for chain in self.book.game_chains}

    @cached_property
    def at_the_start(self) -> list[Item]:
        further = further_rules(self.book, self.texts)
        return [text.item() for chain, text in further if chain.when == "round_starts"]

    @cached_property
    def at_cards(self) -> list[Item]:
        """The further rules that act at every card, in the order of their moments."""
        further = further_rules(self.book, self.texts)
        moments = ("turned", "any_card")
        return [text.item() for moment in moments for chain, text in further if chain.when == moment]

    @cached_property
    def at_endings(self) -> list[Item]:
        further = further_rules(self.book, self.texts)
        return [text.item() for chain, text in further if chain.when in ENDINGS_OF]

    @property
    def wins_as_printed(self) -> bool:
        return any(chain.cases == PRINTED.winning for chain in self.book.game_chains)

    @property
    def scores_as_printed(self) -> bool:
        """Whether the printed words for the scoring are true, and the whole truth."""
        return not self.with_further_points and not changed_outcomes(self.book)

    @property
    def scores_with_no_slap(self) -> bool:
        return any(case.points for case in cases_at(self.things.told_chains, ["no_slap"]))

    @cached_property
    def with_further_points(self) -> list[Chain]:
        """Those, of the cards too, whose points no outcome tells."""
        chains = [self.things.told(chain) for chain in self.book.chains if not _is_plain_scoring(chain)]
        return [chain for chain in chains if any(case.points for case in chain.cases)]

    def outcome(self, name: str) -> Item:
        """Such as "Challenged and wrong", with all the points that it always gives."""
        clauses = []
        for who, points in outcomes(self.book)[name].items():
            clauses += Case(who=who, points=points).clauses("round_ends", self.say)
        nothing = "variant.deed.no_points_alone" if self.with_further_points else "variant.deed.no_points"
        text = self.say.sentence(self.say.listed(clauses) or self.say(nothing))
        is_as_printed = name not in changed_outcomes(self.book) and not self.with_further_points
        if name == "no_challenge" and is_as_printed:
            text = paragraph(text, self.say("variant.may_bluff"))
        return Item(text, self.say(f"variant.when.{name}"), "props/hand")

    def _text(self, chain: Chain) -> RuleText:
        told = self.things.told(chain)
        text = Sentences(self.book, self.say).of_chain(told)
        return RuleText(
            name=self.say(f"variant.when.{chain.when}"),
            picture=self._picture(chain),
            text=paragraph(text or self.say("variant.card.nothing"), *self.things.stops([told])),
            changed=all(chain.cases != printed.cases for printed in PRINTED.game_chains),
            in_play=bool(text),
        )

    def _picture(self, chain: Chain) -> str:
        """That of the first thing that it looks for, if that has one."""
        counters = self.things.counters
        pictures = [counters[name].picture for name in chain.cases[0].condition.tests if name in counters]
        return next(filter(None, pictures), "eggs/owl" if chain.cases[0].wins else "props/hand")


def further_rules(book: Rulebook, texts: Mapping[str, RuleText]) -> list[tuple[Chain, RuleText]]:
    """Those that are neither the printed way to win, nor told in an outcome."""
    rules = [(chain, texts[chain.key]) for chain in book.game_chains if not _is_plain_scoring(chain)]
    return [(chain, text) for chain, text in rules if text.changed and text.in_play]


def outcomes(book: Rulebook) -> dict[str, Points]:
    """The lines of the scoring, by name: how a round may end, and the points that this always gives."""
    points = {ending: _points_at(book, ending) for ending in ENDINGS}
    lines: dict[str, Points] = {}
    if points["unchallenged_right"] == points["bluff"]:
        lines["no_challenge"] = points["bluff"]
    else:
        lines["unchallenged_right"] = points["unchallenged_right"]
        lines["bluff"] = points["bluff"]
    lines["challenged_right"] = points["challenged_right"]
    lines["challenged_wrong"] = points["challenged_wrong"]
    if points["no_slap"]:
        lines["no_slap"] = points["no_slap"]
    return lines


def changed_outcomes(book: Rulebook) -> list[str]:
    printed = outcomes(PRINTED)
    return [name for name, points in outcomes(book).items() if points != printed.get(name)]


def _is_plain_scoring(chain: Chain) -> bool:
    """Whether it only gives points, which depend on nothing but how the round ends."""
    if chain.holder or chain.when not in ENDINGS_OF or len(chain.cases) != 1:
        return False
    (case,) = chain.cases
    only_points = Case(who=case.who, points=case.points)
    return not case.condition.tests and case.who != "forgetful" and case.deed == only_points.deed


def _points_at(book: Rulebook, ending: Ending) -> Points:
    points = Counter[Who | None]()
    for chain in filter(_is_plain_scoring, book.game_chains):
        (case,) = chain.cases
        if ending in ENDINGS_OF[chain.when] and may_be_there(case.who, ending):
            is_for_all = case.who == "others" and ending == "no_slap"
            points["everyone" if is_for_all else case.who] += case.points
    return {who: total for who, total in points.items() if total}
