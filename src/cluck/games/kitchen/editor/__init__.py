"""A variant of Chicken in the Kitchen, for the page that edits it.

The page names no effect, condition or moment. It learns here of each, in words, and of where it may stand.
That is found by trying it on `parts/reading.py`, so the editor offers just what a file may say.

    moments      when a rule can come up, and for whom
    conditions   what it can ask
    effects      what it can do
    sample       the rulebook in which they are tried
"""

from msgspec import Struct

from cluck.engine.editor import DraftText, Editor, Limit, OpenedFile, Option, limits_of
from cluck.engine.variant.bounds import Bounds
from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES
from cluck.games.kitchen.board.file import commented_lines, parse_board_file
from cluck.games.kitchen.cards import RANKS, SUITS
from cluck.games.kitchen.editor.conditions import ConditionOffers, condition_offers
from cluck.games.kitchen.editor.effects import EffectOffers, effect_offers
from cluck.games.kitchen.editor.moments import MomentOffers, moment_offers
from cluck.games.kitchen.parts.conditions import MOST_TESTS
from cluck.games.kitchen.parts.playable import check_playable
from cluck.games.kitchen.parts.reading import MOST_LISTED_RULES
from cluck.games.kitchen.rulebook import (
    FEWEST_CARDS,
    MOST_CARDS,
    OPTIONS,
    THINGS,
    CardKind,
    Room,
    Rule,
    Rulebook,
    Surprise,
    Token,
    unchecked_rulebook,
)
from cluck.games.kitchen.text.thing_text import Things
from cluck.games.kitchen.text.warnings import oddities
from cluck.locales.wording import Wording, capitalised


class Choice(Struct, frozen=True):
    value: str
    label: str
    picture: str = ""


class Words(Struct, frozen=True):
    moments: MomentOffers
    conditions: ConditionOffers
    effects: EffectOffers
    ranks: list[Choice]
    suits: list[Choice]
    options: dict[str, str]


def _put_in_words(book: Rulebook, say: Wording) -> DraftText:
    things = Things(book, say)
    suits = [
        Choice(suit, capitalised(say(f"variant.suit.{suit}")), f"props/suit_{letter.lower()}")
        for letter, suit in SUITS.items()
    ]
    words = Words(
        moments=moment_offers(say),
        conditions=condition_offers(things.conditions),
        effects=effect_offers(things.conditions),
        ranks=[Choice(rank, rank) for rank in RANKS],
        suits=suits,
        options={key: say(f"rules.house_rule.{key}") for key in OPTIONS},
    )
    return DraftText(things=things.tables, oddities=list(oddities(things)), words=words)


def _open_board_file(data: bytes, name: str, language: str) -> OpenedFile:
    board, notes = parse_board_file(data, language, name)
    return OpenedFile({"board": board}, notes, commented_lines(data))


_TABLE_LIMITS = {table: Limit(0, most) for table, most in THINGS.items()}
_OTHER_LIMITS = {
    "board": Limit(MIN_SPACES, MAX_SPACES),
    "deck": Limit(FEWEST_CARDS, MOST_CARDS),
    "new_cards": limits_of(CardKind)["copies"],
    "listed_rules": Limit(0, MOST_LISTED_RULES),
    "tests": Limit(0, MOST_TESTS),
}

EDITOR = Editor(
    rulebook=unchecked_rulebook,
    check_playable=check_playable,
    put_in_words=_put_in_words,
    options=[Option(key) for key in OPTIONS],
    blanks={"rooms": Room(), "cards": CardKind(), "surprises": Surprise(), "tokens": Token()},
    limits=limits_of(Rulebook, Room, Surprise, Token, Rule, Bounds) | _TABLE_LIMITS | _OTHER_LIMITS,
    open_file=_open_board_file,
)
