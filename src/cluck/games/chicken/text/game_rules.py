"""The rules that the game itself holds, in words: its scoring, its winning and whatever a variant adds."""

from collections import Counter
from functools import cached_property

from cluck.engine.description import Item, RuleText
from cluck.games.chicken.parts.moments import Moment
from cluck.games.chicken.parts.players import Who
from cluck.games.chicken.parts.rule import Chain, Rule
from cluck.games.chicken.rulebook import PRINTED, Rulebook
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.winnable import cases_at
from cluck.locales.wording import paragraph

OUTCOMES: tuple[Moment, ...] = ("no_challenge", "challenged_right", "challenged_wrong")
"""The plain points of each of these are told together, in one line of the scoring."""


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
    def further(self) -> list[RuleText]:
        """Those that are neither the printed way to win, nor told in a line of the scoring."""
        chains = [chain for chain in self.book.game_chains if not _is_plain_scoring(chain)]
        texts = [self.texts[chain.key] for chain in chains]
        return [text for text in texts if text.changed and text.in_play]

    @property
    def wins_as_printed(self) -> bool:
        return any(chain.cases == PRINTED.winning for chain in self.book.game_chains)

    @property
    def scores_as_printed(self) -> bool:
        """Whether the printed words for the scoring are true, and the whole truth."""
        return not self._has_further_points and not changed_outcomes(self.book)

    @property
    def scores_with_no_slap(self) -> bool:
        return any(case.points for case in cases_at(self.book.possible_chains, ["no_slap"]))

    @cached_property
    def _has_further_points(self) -> bool:
        others = [chain for chain in self.book.possible_chains if not _is_plain_scoring(chain)]
        return any(case.points for chain in others for case in chain.cases)

    def outcome(self, moment: Moment) -> Item:
        """Such as "Challenged and wrong", with all the points that it always gives."""
        clauses = []
        for who, points in _points_at(self.book, moment).items():
            clauses += Rule(when=moment, who=who, points=points).clauses(moment, self.say)
        text = self.say.sentence(self.say.listed(clauses) or self.say("variant.deed.no_points"))
        is_as_printed = moment not in changed_outcomes(self.book) and not self._has_further_points
        if moment == "no_challenge" and is_as_printed:
            text = paragraph(text, self.say("variant.may_bluff"))
        return Item(text, self.say(f"variant.when.{moment}"), "props/hand")

    def _text(self, chain: Chain) -> RuleText:
        text = self.things.sentences.of_chain(self.things.told(chain))
        return RuleText(
            name=self.say(f"variant.when.{chain.when}"),
            picture=self._picture(chain),
            text=paragraph(text or self.say("variant.card.nothing")),
            changed=all(chain.cases != printed.cases for printed in PRINTED.game_chains),
            in_play=bool(text),
        )

    def _picture(self, chain: Chain) -> str:
        """That of the first thing that it looks for, if that has one."""
        counters = self.things.counters
        pictures = [counters[name].picture for name in chain.cases[0].condition.tests if name in counters]
        return next(filter(None, pictures), "eggs/owl" if chain.cases[0].wins else "props/hand")


def changed_outcomes(book: Rulebook) -> list[Moment]:
    return [moment for moment in OUTCOMES if _points_at(book, moment) != _points_at(PRINTED, moment)]


def _is_plain_scoring(chain: Chain) -> bool:
    if chain.holder or chain.when not in OUTCOMES or len(chain.cases) != 1:
        return False
    (case,) = chain.cases
    only_points = Rule(when=chain.when, who=case.who, points=case.points)
    return not case.condition.tests and not case.moves and case.deed == only_points.deed


def _points_at(book: Rulebook, moment: Moment) -> dict[Who | None, int]:
    points = Counter[Who | None]()
    for chain in book.game_chains:
        if chain.when == moment and _is_plain_scoring(chain):
            points[chain.cases[0].who] += chain.cases[0].points
    return {who: total for who, total in points.items() if total}
