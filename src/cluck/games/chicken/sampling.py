"""A position drawn evenly from all that fit what a seat knows.

A seat that has heard every event lacks only the others' sealed choices. Those are not chance, so they are
left still to be made. Cards that it missed are drawn.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from cluck.engine.errors import BadInput
from cluck.engine.rules import AT_CHANCE, Action, Event, Position, Seat
from cluck.games.chicken import events
from cluck.games.chicken.cards import Card, CardId
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.so_far import MOST_QUACKS, SoFar
from cluck.games.chicken.state import State
from cluck.games.chicken.view import ChickenView, last_beat, target_of

TRIES = 3000
"""To find missed cards that give the yard and target which a seat is shown. Then those are done without."""

KnownCards = dict[int, CardId]
"""Some of the pile's cards, by their numbers from 1."""


def sample(view: ChickenView, heard: Sequence[Event], rng: Random) -> Position[State]:
    if view.phase in ("drawing", "lot"):
        raise BadInput(AT_CHANCE)
    state = _without_cards(view, heard)
    top: KnownCards = {} if view.top is None else {view.number: view.top}
    dealt = _deal(state, view, _cards_heard(view, heard) | top, rng)
    if dealt is None:
        # The cards that were heard of cannot all be in this pile, as when a new deal was missed.
        dealt = _deal(state, view, top, rng)
    if dealt is None:
        raise BadInput("No game fits this view.")
    return Position(state.settings, len(view.scores), dealt)


def _without_cards(view: ChickenView, heard: Sequence[Event]) -> State:
    sealed: tuple[tuple[Seat, Action], ...] = ()
    if view.seat is not None and view.sealed is not None:
        sealed = ((view.seat, view.sealed),)
    settings = Settings(view.bonus, view.house_rules, variant=view.variant)
    return State(
        settings,
        view.scores,
        deck=(),
        so_far=SoFar.of(settings.rulebook),
        round=view.round,
        deal=view.round + 1 if view.phase == "over" else view.round,
        phase=view.phase,
        quacks=_quacks(view, heard),
        sealed=sealed,
        slapper=view.slapper,
        said=view.said,
        result=view.result,
        lot=view.lot,
        sitting_out=view.sitting_out,
        forgetful=view.forgetful,
    )


def _deal(state: State, view: ChickenView, known: KnownCards, rng: Random) -> State | None:
    """The state with a pile that has the known cards in their places. None if no such pile fits the view."""
    book = state.settings.rulebook
    whole_deck = Counter(book.deck)
    known_cards = Counter(known.values())
    if not known_cards <= whole_deck:
        return None

    unseen = (whole_deck - known_cards).elements()
    candidates = [card for card in unseen if _may_be_under_top(book.cards[card], view)]
    missed = view.number - len(known)
    if len(candidates) < missed:
        return None

    found = None
    for _ in range(TRIES if missed else 1):
        drawn = rng.sample(candidates, missed)
        pile = tuple(known.get(number) or drawn.pop() for number in range(1, view.number + 1))
        dealt = replace(state, pile=pile, so_far=SoFar.of(book, pile))
        if not _asks_the_same(dealt.so_far, view):
            continue
        found = dealt
        shows_the_same = target_of(dealt) == view.target and dealt.dares == view.dares
        if shows_the_same and (view.help is None or view.help == last_beat(dealt)):
            break
    if found is None:
        return None
    left = whole_deck - Counter(found.pile)
    return replace(found, deck=tuple(left.elements()))


def _may_be_under_top(card: Card, view: ChickenView) -> bool:
    """Not if it would have ended the round, or have made the top card's word the round's second."""
    if card.ritual == "say_count":
        return False
    return view.quacks_due != 1 or card.call.chorus != view.word


def _asks_the_same(so_far: SoFar, view: ChickenView) -> bool:
    asked = (so_far.ritual, so_far.word, so_far.quacks_due)
    return not so_far.overrun and asked == (view.ritual, view.word, view.quacks_due)


def _cards_heard(view: ChickenView, heard: Sequence[Event]) -> KnownCards:
    """The cards that were heard to go on this pile. It goes back from the latest event to the deal."""
    seen: KnownCards = {}
    voided = False
    for event in reversed(heard):
        match event:
            case events.Voided():
                voided = True
            case events.Turned(card=card, number=number):
                if voided and number > view.number:
                    continue
                lowest_seen = min(seen, default=view.number + 1)
                if number >= lowest_seen:  # It belongs to an earlier pile.
                    break
                seen[number] = card
            case events.RoundBegan():
                same_top = seen.get(view.number, view.top) == view.top
                if event.round == view.round and same_top:
                    return seen
                # Another deal has begun since, unheard. The first card, at least, was of the old one.
                seen.pop(1, None)
                if len(seen) == view.number - 1:
                    return {}  # With no gap in the numbers, the new deal may have begun anywhere.
                break
            case events.Scored() | events.Redealt():
                break
    # The start of this deal was missed, so whatever came before a gap may be of another.
    gap = view.number
    while gap in seen:
        gap -= 1
    return {number: card for number, card in seen.items() if number > gap}


def _quacks(view: ChickenView, heard: Sequence[Event]) -> tuple[Seat, ...]:
    quacks = _quacks_heard(view, heard)
    if view.seat is not None:
        quacks[view.seat] = view.quacks
    return tuple(quacks.elements())


def _quacks_heard(view: ChickenView, heard: Sequence[Event]) -> Counter[Seat]:
    """How often each seat was heard to quack at the card on top."""
    quacks = Counter[Seat]()
    if view.ritual != "quack":
        return quacks
    for event in reversed(heard):
        match event:
            case events.Quacked(seat=seat):
                quacks[seat] = min(quacks[seat] + 1, MOST_QUACKS)
            case events.Turned(card=view.top, number=view.number):
                break
            case events.Turned() | events.Voided():  # Those were quacks at another card.
                return Counter()
    return quacks
