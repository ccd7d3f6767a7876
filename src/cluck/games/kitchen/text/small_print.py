"""The rulings at the end of the rules. Each is told only where its question can come up."""

from collections.abc import Sequence
from itertools import combinations
from typing import get_args

from cluck.engine.description import Item
from cluck.engine.outline import Outline
from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.effects import FullEffect, Verb
from cluck.games.kitchen.effects.definition import Stake
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.parts.chains import SETS_OFF_RULES, can_reach_the_limit
from cluck.games.kitchen.parts.conditions import WORDS
from cluck.games.kitchen.progress import MOST_EXTRAS
from cluck.games.kitchen.rulebook import PRINTED
from cluck.games.kitchen.text.thing_text import WIN, Things
from cluck.locales.wording import Wording, paragraph

_ONCE_A_TURN = ("start", "land", "drawn", "end")
_ON_THE_WAY = ("pass", "pass_back")
_MOVES_A_PAWN: tuple[Verb, ...] = ("move", "go", "swap")


class SmallPrint:
    def __init__(self, things: Things, rules: Sequence[FullRule]) -> None:
        """`rules` are those in play, but for those of accusing."""
        self.things = things
        self.book = things.book
        self.say = things.say
        self.in_play = things.in_play
        self.outline = Outline(things.say)
        self.rules = rules
        self.changed_rules = [rule for rule in rules if things.rules[rule.id].changed]
        hall = self.book.rooms[FRONT_HALL]
        self.plain_hall = bool(hall.pass_eggs) and not hall.name
        """Whether the printed rulings that speak of the Front Hall are true."""

    def items(self) -> list[Item | None]:
        return [*self._eggs(), *self._pawns(), *self._order(), *self._chains(), *self._cards()]

    def _eggs(self) -> list[Item | None]:
        ruling = self.outline.ruling
        supply = [self.say("rules.kitchen.endless")]
        right = self.things.accusation["right"]
        if right.in_play and not right.changed:
            supply.append(self.say("rules.kitchen.empty_catch"))
        return [
            ruling("rules.kitchen.at_once", not self.things.rules[WIN].changed, count=self.book.eggs_to_win),
            ruling("variant.ruling.whole_rule", self._a_rule_can_go_on_past_the_goal()),
            ruling("variant.ruling.both_win", self._two_can_win_at_once()),
            Item(paragraph(*supply), ruling=True),
            *self._of_effects("eggs"),
        ]

    def _a_rule_can_go_on_past_the_goal(self) -> bool:
        if self.book.parts.goal is None:
            return False
        takes_only_eggs = not self.things.rules[WIN].changed
        for rule in self.in_play.rules.values():
            for first, later in (*combinations(rule.effects, 2), *combinations(rule.otherwise, 2)):
                if not takes_only_eggs or (
                    first.gives_eggs and _can_take_the_win_from(_helped_by(first), later)
                ):
                    return True
        return False

    def _two_can_win_at_once(self) -> bool:
        if self.book.parts.goal is None:
            return False
        takes_only_eggs = not self.things.rules[WIN].changed
        for rule in self.in_play.rules.values():
            for effects in (rule.effects, rule.otherwise):
                helped = {
                    _helped_by(effect) for effect in effects if effect.gives_eggs or not takes_only_eggs
                }
                if "group" in helped or len(helped) > 1:
                    return True
        return False

    def _pawns(self) -> list[Item | None]:
        ruling = self.outline.ruling
        sharing = [self.say("rules.kitchen.share")]
        if any(rule.when == "pass" for rule in self.rules):
            setting_off = "rules.kitchen.setting_off" if self.plain_hall else "variant.ruling.setting_off"
            sharing.append(self.say(setting_off))
        return [
            Item(paragraph(*sharing), ruling=True),
            ruling("variant.ruling.pick", any(map(_is_lost_without_a_pick, self.changed_rules))),
            ruling("variant.ruling.turn_back", self._can_add_up("turn_back", "roll")),
            ruling("variant.ruling.no_steps", any(map(_can_cancel_the_move, self.in_play.deeds))),
            *self._of_effects("spaces"),
            ruling("variant.ruling.moved_on_the_way", self._happens_on_the_way(*_MOVES_A_PAWN)),
            ruling("variant.ruling.stopped_on_the_way", self._happens_on_the_way("stop", "steps")),
            *self._of_effects("turns", "card", "tokens", "game"),
        ]

    def _happens_on_the_way(self, *verbs: Verb) -> bool:
        """While a pawn walks: by a rule for passing, or by one that such a rule sets off."""
        passing = {effect.do for rule, effect in self.in_play.deeds if rule.when in _ON_THE_WAY}
        if not passing.isdisjoint(SETS_OFF_RULES):
            return any(map(self.in_play.happens, verbs))
        return not passing.isdisjoint(verbs)

    def _chains(self) -> list[Item | None]:
        say = self.say
        rolling = [rule for rule in self.in_play.rules.values() if rule.does("roll")]
        is_for_several = any(rule.who in ("others", "everyone") for rule in rolling)
        rolls_meet = is_for_several or any(_can_share_a_roll(*pair) for pair in combinations(rolling, 2))
        items = [self.outline.ruling("variant.ruling.one_roll", rolls_meet)]
        if can_reach_the_limit(self.book):
            limit = say("variant.ruling.most_extras", most=MOST_EXTRAS)
            free = say("variant.ruling.free_roll", place=self.things.conditions.place(FRONT_HALL))
            items.append(Item(paragraph(limit, free if rolling else ""), ruling=True))
        return items

    def _order(self) -> list[Item | None]:
        ruling = self.outline.ruling
        rules = [rule for rule in self.rules if rule.id != WIN]
        together = [pair for pair in combinations(rules, 2) if _come_up_together(*pair)]
        choices = [(first, second) for first, second in together if first.may and second.may]
        clashing = set()
        for pair in together:
            sections = {section_of(rule, self.say) for rule in pair}
            if pair not in choices and len(sections) > 1:
                clashing |= sections
        in_order = [name for rule in rules if (name := section_of(rule, self.say)) in clashing]
        return [
            ruling("variant.ruling.order", in_order, names=self.say.names(in_order)),
            ruling(
                "variant.ruling.own_order", any(not (first.card and second.card) for first, second in choices)
            ),
            ruling("variant.ruling.one_card", any(first.card and second.card for first, second in choices)),
        ]

    def _cards(self) -> list[Item | None]:
        outline = self.outline
        showing = [rule for rule in self.rules if rule.does("show") or rule.condition.cards is not None]
        kept = [rule for rule in showing if not rule.does("redraw")]
        discarded_unseen = any(rule.does("redraw") and rule not in showing for rule in self.rules)
        is_only_the_bathroom = not any(rule in self.changed_rules for rule in kept)
        return [
            outline.ruling("rules.kitchen.shown" if is_only_the_bathroom else "variant.ruling.shown", kept),
            outline.ruling("rules.kitchen.face_down", discarded_unseen),
            outline.rule("rules.kitchen.reshuffle", self.in_play.accusable or self.in_play.happens("redraw")),
            outline.rule("rules.kitchen.own_board", self.book.board == PRINTED.board),
        ]

    def _of_effects(self, *stakes: Stake) -> list[Item | None]:
        keys = []
        for verb in get_args(Verb):
            key = self._ruling_on(verb)
            if key and self.in_play.happens(verb) and DEFINITIONS[verb].stake in stakes:
                keys.append(key)
        return [self.outline.ruling(key) for key in dict.fromkeys(keys)]

    def _ruling_on(self, verb: Verb) -> str | None:
        definition = DEFINITIONS[verb]
        if verb == "miss_turn" and not self._can_add_up(verb, *_ONCE_A_TURN):
            return None
        if definition.ruling == "variant.ruling.move" and self.in_play.happens("act"):
            return "variant.ruling.move_and_act"
        return (self.plain_hall and definition.printed_ruling) or definition.ruling

    def _can_add_up(self, verb: Verb, *single_moments: str) -> bool:
        """Whether it may happen twice to one player."""
        deeds = [(rule, effect) for rule, effect in self.in_play.deeds if effect.do == verb]
        if len(deeds) != 1:
            return bool(deeds)
        [(rule, effect)] = deeds
        return rule.who != "me" or effect.who != "me" or rule.when not in single_moments


def section_of(rule: FullRule, say: Wording) -> str:
    """The title under which it is told."""
    if rule.room:
        return say("rules.title.rooms")
    if rule.card:
        return say("rules.title.special_cards")
    return say("rules.title.surprises" if rule.surprise else "rules.title.special_rules")


def _helped_by(effect: FullEffect) -> str:
    if effect.do == "steal":
        return "me"
    return "them" if effect.do == "give" and effect.who == "me" else effect.who


def _can_take_the_win_from(winner: str, effect: FullEffect) -> bool:
    """By costing them eggs, or by letting somebody else win. `winner` is as an effect's `who`."""
    if effect.definition.stake not in ("eggs", "game"):
        return False
    if effect.do == "give" or "group" in (winner, effect.who):
        return True
    is_for_the_winner = _helped_by(effect) == winner
    return is_for_the_winner if effect.n < 0 else not is_for_the_winner


def _can_cancel_the_move(deed: tuple[FullRule, FullEffect]) -> bool:
    rule, effect = deed
    return rule.when in ("roll", "drawn") and (effect.do == "stop" or (effect.do == "steps" and effect.n < 0))


def _can_share_a_roll(first: FullRule, second: FullRule) -> bool:
    """A roll is taken when its stage is over, and one that is given on the way waits for the landing."""
    if first.when == second.when and first.when not in _ON_THE_WAY:
        return _come_up_together(first, second)
    return not {first.when, second.when}.isdisjoint({*_ON_THE_WAY, "drawn"})


def _is_lost_without_a_pick(rule: FullRule) -> bool:
    """Whether there may be nobody to pick, though some of it needs nobody. A swap has a ruling of its own."""
    if rule.pick is None or rule.otherwise or all(effect.needs_them for effect in rule.effects):
        return False
    return any(test != WORDS["elsewhere"] or not rule.does("swap") for test in rule.pick.tests)


def _come_up_together(first: FullRule, second: FullRule) -> bool:
    if first.surprise and second.surprise and first.surprise != second.surprise:
        return False
    rooms = {first.room, second.room} - {""}
    return first.when == second.when and len(rooms) < 2
