"""The rules of the counting trainer: one player says the count after every card.

So the first wrong or missing answer is the very card on which they lost count. A pile ends where a
round would, at five. Actions: `start` or `start_bonus`, `say:COUNT`, and `carry_on` after a miss. The
table may call `turn` and `timeout`.
"""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.rules import Action, Chance, Event, Outcome, Rules, Seat, Step, View, split_action
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.released import Yard
from cluck.games.chicken.rulebook import BONUS_CARDS, PRINTED, CardId, CounterId, rulebook
from cluck.games.chicken.settings import SHORTEST_CARD_MS

LIVES = 3
SLOWEST_MS = 6000
QUICKEN, EASE = 0.93, 1.4
BONUS: tuple[str, ...] = tuple(card for card in BONUS_CARDS if PRINTED.cards[card].ritual != "say_count")
"""A card that only asks for the count is left out, since every card does here."""

Phase = Literal["ready", "drawing", "asking", "right", "pile_done", "missed", "over"]


class TrainerSettings(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Miss(Struct, frozen=True):
    """The card on which the count was lost. `said` is None where the time ran out."""

    before: Yard
    count_before: int
    beat: Beat
    said: int | None
    counters_before: tuple[tuple[CounterId, int], ...]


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
            most = (
                PRINTED.target
                - 1
                + max(beats([card])[0].count for card in set(rulebook(None, state.bonus).deck))
            )
            return tuple(f"say:{count}" for count in range(most + 1))
        case "missed":
            return ("carry_on",)
    return ()


def calls(state: State) -> tuple[Action, ...]:
    if state.phase == "asking":
        return ("timeout",)
    return ("turn",) if state.phase in ("right", "pile_done") else ()


def draw(state: State, card: Any) -> Step[State]:
    at = state.deck.index(card)
    left = state.deck[:at] + state.deck[at + 1 :]
    return Step(replace(state, phase="asking", pile=(*state.pile, card), deck=left), (Asked(card),))


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    match split_action(action):
        case "say", count:
            return answer(state, count)
        case "start_bonus", _:
            return new_pile(replace(state, bonus=BONUS))
    return new_pile(state) if state.lives else Step(replace(state, phase="over"))


def call(state: State, action: Action) -> Step[State]:
    if action == "timeout":
        return answer(state, None)
    return new_pile(state) if state.phase == "pile_done" else Step(replace(state, phase="drawing"))


def new_pile(state: State) -> Step[State]:
    return Step(replace(state, phase="drawing", pile=(), deck=rulebook(None, state.bonus).deck, miss=None))


def answer(state: State, said: int | None) -> Step[State]:
    """A right answer quickens the pace. A miss costs a life, and eases it."""
    *earlier, beat = beats(state.pile)
    if said == beat.count:
        state = replace(
            state,
            phase="pile_done" if PRINTED.worth_a_slap(beat.count) or not state.deck else "right",
            score=state.score + 1,
            limit_ms=max(SHORTEST_CARD_MS, round(state.limit_ms * QUICKEN)),
        )
    else:
        before = earlier[-1] if earlier else Beat("", "", Yard(), 0)
        state = replace(
            state,
            phase="missed",
            lives=state.lives - 1,
            limit_ms=min(SLOWEST_MS, round(state.limit_ms * EASE)),
            miss=Miss(before.yard, before.count, beat, said, before.counters),
        )
    return Step(state, (Counted(said == beat.count),))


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
