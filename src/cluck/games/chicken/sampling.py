"""A position drawn evenly from all that fit what a seat knows.

A seat that has heard every event lacks only the others' sealed choices. Those are not chance, so they are
left still to be made. Cards that it missed are drawn.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from cluck.engine.errors import BadInput
from cluck.engine.rules import AT_CHANCE, Event, Position, Seat
from cluck.games.chicken import events
from cluck.games.chicken.rulebook import CardId
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import MOST_QUACKS, State
from cluck.games.chicken.view import ChickenView, last_beat

TRIES = 3000
"""To find missed cards that give the yard which a seat is shown. After that the yard is done without."""


def sample(view: ChickenView, heard: Sequence[Event], rng: Random) -> Position[State]:
    if view.phase in ("drawing", "lot"):
        raise BadInput(AT_CHANCE)
    settings = Settings(view.bonus, view.house_rules, variant=view.variant)
    state = State(
        settings,
        view.scores,
        deck=(),
        round=view.round,
        deal=view.round + (view.phase == "over"),
        phase=view.phase,
        quacks=_quacks(view, heard),
        sealed=() if view.seat is None or view.sealed is None else ((view.seat, view.sealed),),
        slapper=view.slapper,
        said=view.said,
        result=view.result,
        lot=view.lot,
    )
    top = {} if view.top is None else {view.number: view.top}
    # Cards that cannot all be in this pile, as when a new deal was missed, are done without.
    for known in (_turned(view, heard) | top, top):
        if dealt := _deal(state, view, known, rng):
            return Position(settings, len(view.scores), dealt)
    raise BadInput("No game fits this view.")


def _deal(state: State, view: ChickenView, known: dict[int, CardId], rng: Random) -> State | None:
    book, missed = state.settings.rulebook, view.number - len(known)
    whole = Counter(book.deck)
    if not Counter(known.values()) <= whole:
        return None
    # A card that asks for the count would have ended the round.
    barred = ("say_count", "quack") if view.quacks_due == 1 else ("say_count",)
    pool = [c for c in (whole - Counter(known.values())).elements() if book.cards[c].ritual not in barred]
    if len(pool) < missed:
        return None
    found = None
    for _ in range(TRIES if missed else 1):
        drawn = rng.sample(pool, missed)
        dealt = replace(state, pile=tuple(known.get(at + 1) or drawn.pop() for at in range(view.number)))
        if dealt.quacks_due == view.quacks_due:
            found = dealt
            if view.help is None or view.help == last_beat(dealt):
                break
    return found and replace(found, deck=tuple((whole - Counter(found.pile)).elements()))


def _turned(view: ChickenView, heard: Sequence[Event]) -> dict[int, CardId]:
    """The cards that were seen to go on this pile, by their numbers."""
    seen: dict[int, CardId] = {}
    voided = False
    for event in reversed(heard):
        if isinstance(event, events.Turned) and not (voided and event.number > view.number):
            if event.number >= min(seen, default=view.number + 1):
                break
            seen[event.number] = event.card
        elif isinstance(event, events.RoundBegan):
            if event.round == view.round and seen.get(view.number, view.top) == view.top:
                return seen
            seen.pop(1, None)
            if len(seen) == view.number - 1:
                return {}  # The gap may be anywhere.
            break
        elif isinstance(event, events.Scored | events.Redealt):
            break
        voided |= isinstance(event, events.Voided)
    # The start of this deal was missed, so whatever came before a gap may be of another.
    gap = next(number for number in range(view.number, -1, -1) if number not in seen)
    return {number: card for number, card in seen.items() if number > gap}


def _quacks(view: ChickenView, heard: Sequence[Event]) -> tuple[Seat, ...]:
    quacks: Counter[Seat] = Counter()
    for event in reversed(heard) if view.ritual == "quack" else ():
        if isinstance(event, events.Quacked):
            quacks[event.seat] = min(quacks[event.seat] + 1, MOST_QUACKS)
        elif isinstance(event, events.Turned | events.Voided):
            if event != events.Turned(view.top or "", view.number):
                quacks.clear()
            break
    if view.seat is not None:
        quacks[view.seat] = view.quacks
    return tuple(quacks.elements())
