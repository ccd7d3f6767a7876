"""The rules of the counting trainer: one player says the count after every card.

So the first wrong or missing answer is the very card on which they lost count. A pile ends where a
round would, at five. Actions: `start` or `start_bonus`, `say:COUNT`, and `carry_on` after a miss. The
table may call `turn` and `timeout`.
"""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.rules import Action, Chance, Event, Outcome, Rules, Seat, Step, View, split_action
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import Beat, Counters, beats
from cluck.games.chicken.rulebook import BONUS_CARDS, PRINTED, rulebook
from cluck.games.chicken.settings import SHORTEST_CARD_MS

LIVES = 3
SLOWEST_MS = 6000
QUICKEN = 0.93
"""Multiplies the time allowed, after a right answer."""
EASE = 1.4
"""Multiplies it after a miss."""
BONUS: tuple[str, ...] = tuple(card for card in BONUS_CARDS if PRINTED.cards[card].ritual != "say_count")
"""A card that only asks for the count is left out, since every card does here."""

Phase = Literal["ready", "drawing", "asking", "right", "pile_done", "missed", "over"]


class TrainerSettings(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Miss(Struct, frozen=True):
    """The card on which the count was lost. `said` is None where the time ran out."""

    count_before: int
    beat: Beat
    said: int | None
    counters_before: Counters


class Asked(Event, frozen=True, tag="asked"):
    card: CardId


class Counted(Event, frozen=True, tag="counted"):
    right: bool


class State(Struct, frozen=True):
    phase: Phase = "ready"
    bonus: tuple[str, ...] = ()
    pile: tuple[CardId, ...] = ()
    deck: tuple[CardId, ...] = ()
    score: int = 0
    lives: int = LIVES
    limit_ms: int = SLOWEST_MS
    """The time allowed for an answer."""
    miss: Miss | None = None


class TrainerView(View, frozen=True, tag="trainer"):
    phase: Phase
    bonus: tuple[str, ...]
    top: CardId | None
    number: int
    score: int
    lives: int
    limit_ms: int
    miss: Miss | None


def chance(state: State) -> Chance | None:
    return Chance("card", state.deck) if state.phase == "drawing" else None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    match state.phase:
        case "ready":
            return ("start", "start_bonus")
        case "asking":
            return tuple(f"say:{count}" for count in range(highest_answer(state) + 1))
        case "missed":
            return ("carry_on",)
    return ()


def highest_answer(state: State) -> int:
    """A pile ends at the target, so it counts most when the richest card falls on one less than that."""
    kinds = set(rulebook(None, state.bonus).deck)
    richest = max(beats([card])[0].count for card in kinds)
    return PRINTED.target - 1 + richest


def calls(state: State) -> tuple[Action, ...]:
    if state.phase == "asking":
        return ("timeout",)
    if state.phase in ("right", "pile_done"):
        return ("turn",)
    return ()


def draw(state: State, card: Any) -> Step[State]:
    place = state.deck.index(card)
    left = state.deck[:place] + state.deck[place + 1 :]
    return Step(replace(state, phase="asking", pile=(*state.pile, card), deck=left), (Asked(card),))


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    match split_action(action):
        case "say", count:
            return answer(state, count)
        case "start_bonus", _:
            return new_pile(replace(state, bonus=BONUS))
    if not state.lives:
        return Step(replace(state, phase="over"))
    return new_pile(state)


def call(state: State, action: Action) -> Step[State]:
    if action == "timeout":
        return answer(state, None)
    if state.phase == "pile_done":
        return new_pile(state)
    return Step(replace(state, phase="drawing"))


def new_pile(state: State) -> Step[State]:
    return Step(replace(state, phase="drawing", pile=(), deck=rulebook(None, state.bonus).deck, miss=None))


def answer(state: State, said: int | None) -> Step[State]:
    pile = beats(state.pile)
    count = pile[-1].count
    if said == count:
        return Step(after_right_answer(state, count), (Counted(right=True),))
    return Step(after_miss(state, pile, said), (Counted(right=False),))


def after_right_answer(state: State, count: int) -> State:
    """It scores, and quickens the pace."""
    pile_is_done = PRINTED.worth_a_slap(count) or not state.deck
    return replace(
        state,
        phase="pile_done" if pile_is_done else "right",
        score=state.score + 1,
        limit_ms=max(SHORTEST_CARD_MS, round(state.limit_ms * QUICKEN)),
    )


def after_miss(state: State, pile: tuple[Beat, ...], said: int | None) -> State:
    """It costs a life, and eases the pace."""
    *earlier, last = pile
    miss = Miss(
        count_before=earlier[-1].count if earlier else 0,
        counters_before=earlier[-1].counters if earlier else (),
        beat=last,
        said=said,
    )
    return replace(
        state,
        phase="missed",
        lives=state.lives - 1,
        limit_ms=min(SLOWEST_MS, round(state.limit_ms * EASE)),
        miss=miss,
    )


def view(state: State, seat: Seat | None = None) -> TrainerView:
    return TrainerView(
        seat=seat,
        legal=() if seat is None else legal(state, seat),
        phase=state.phase,
        bonus=state.bonus,
        top=state.pile[-1] if state.pile else None,
        number=len(state.pile),
        score=state.score,
        lives=state.lives,
        limit_ms=state.limit_ms,
        miss=state.miss,
    )


def outcome(state: State) -> Outcome | None:
    return Outcome((0,), "out_of_lives", (state.score,)) if state.phase == "over" else None


RULES = Rules(
    name="trainer",
    version=1,
    players=range(1, 2),
    settings=TrainerSettings,
    start=lambda settings, players: State(),
    chance=chance,
    legal=legal,
    calls=calls,
    draw=draw,
    act=act,
    call=call,
    view=view,
    reveal=view,
    outcome=outcome,
)
