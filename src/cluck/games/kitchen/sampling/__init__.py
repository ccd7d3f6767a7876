"""A position drawn evenly from all that fit what a seat knows.

Every way to give cards to the holdings is as likely as any other, so long as two that share a shuffle differ.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cluck.engine.errors import BadInput
from cluck.engine.rules import AT_CHANCE, Event, Position
from cluck.games.kitchen.cards import Card, is_chicken
from cluck.games.kitchen.sampling.holdings import Holding, Holdings
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Phase, Player, State
from cluck.games.kitchen.view import KitchenView

TRIES = 300
"""Unseen cards that were held over a reshuffle tie each shuffle to the one before, and a try must fit them
all at once. After this many, the older half of the shuffles, which matters least, is left out."""


class _Unseen(NamedTuple):
    holding: Holding
    cards: list[Card]
    """Those that it can be."""
    rivals: list[Holding]
    """The unseen ones that are given a card before it, and must differ from it."""
    most: int
    """They never leave it more cards than this."""


def sample(view: KitchenView, heard: Sequence[Event], rng: Random) -> Position[State]:
    settings = Settings(view.board, view.eggs_to_win, view.bathroom_redraw, variant=view.variant)
    phase = _phase(view)
    # Events that cannot all be true, as when some are missing in the middle of a turn, are done without.
    for believed in (heard, ()):
        holdings = Holdings(view, settings, believed)
        rule = settings.rulebook.spaces[view.players[view.turn].space].land
        if phase == "land" and rule.only and not rule.may:
            holdings.landed_with.chicken = rule.applies_to(True)
        if (cards := _deal(holdings.all, settings.rulebook.deck, rng)) is not None:
            return Position(settings, len(view.players), _state(view, settings, holdings, cards, rng))
    raise BadInput("No game fits this view.")


def _phase(view: KitchenView) -> Phase:
    if view.phase in ("lot", "rolling") or (view.seat is not None and not view.players[view.seat].card):
        raise BadInput(AT_CHANCE)
    match view.phase:
        case "roll" | "accuse" | "over" as phase:
            return phase
    return "land"


def _state(
    view: KitchenView, settings: Settings, holdings: Holdings, cards: dict[Holding, Card], rng: Random
) -> State:
    book, phase = settings.rulebook, _phase(view)
    out = {card for holding, card in cards.items() if holding.last == 0}
    rest = [card for card in book.deck if card not in out]
    rng.shuffle(rest)
    hands = [cards.get(holding) or rest.pop() for holding in holdings.hands]
    deck = set(rest[: view.cards_left])
    start = book.spaces[view.players[view.turn].space].start
    unused = view.legal != ("roll",) if view.legal else not holdings.start_used
    return State(
        settings,
        tuple(
            Player(seen.space, seen.eggs, card, seen.shown, seen.misses_turn)
            for seen, card in zip(view.players, hands, strict=True)
        ),
        deck=tuple(card for card in book.deck if card in deck),
        discards=tuple(card for card in book.deck if card not in deck and card not in hands),
        phase=phase,
        turn=view.turn,
        turns=view.turns,
        start_offered=phase == "roll" and bool(start.may or start.pick) and unused,
    )


def _deal(holdings: list[Holding], deck: Sequence[Card], rng: Random) -> dict[Holding, Card] | None:
    """A card for each holding of which anything is known. The others take what is left, in any order."""
    seen = {holding: holding.card for holding in holdings if holding.card}
    taken: dict[int, set[Card]] = defaultdict(set)
    for holding, card in seen.items():
        for shuffle in range(holding.first, holding.last + 1):
            if card in taken[shuffle]:
                return None
            taken[shuffle].add(card)
    unseen = [
        each for each in holdings if not each.card and (each.first < each.last or each.chicken is not None)
    ]
    since = 0
    for holding in sorted(unseen, key=lambda each: -each.last):
        since = min(since, holding.first) if holding.last >= since else since
    while True:
        plan = _plan([each for each in unseen if each.last >= since], deck, taken)
        for _ in range(TRIES if since else 100 * TRIES):
            if (drawn := _try(plan, rng)) is not None:
                return seen | drawn
        if not since:
            return None
        since = -(-since // 2)


def _plan(unseen: list[Holding], deck: Sequence[Card], taken: dict[int, set[Card]]) -> list[_Unseen]:
    """Those with the fewest cards to choose from go first, which wastes the fewest tries."""
    allowed = {
        holding: {card for card in deck if holding.chicken in (None, is_chicken(card))}.difference(
            *(taken[shuffle] for shuffle in range(holding.first, holding.last + 1))
        )
        for holding in unseen
    }
    plan: list[_Unseen] = []
    earlier: dict[int, list[Holding]] = defaultdict(list)
    for holding in sorted(unseen, key=lambda each: len(allowed[each])):
        mine = allowed[holding]
        shuffles = [earlier[shuffle] for shuffle in range(holding.first, holding.last + 1)]
        surely_gone = max(sum(allowed[rival] <= mine for rival in rivals) for rivals in shuffles)
        rivals = list(dict.fromkeys(rival for rivals in shuffles for rival in rivals))
        plan.append(_Unseen(holding, [c for c in deck if c in mine], rivals, len(mine) - surely_gone))
        for each in shuffles:
            each.append(holding)
    return plan


def _try(plan: list[_Unseen], rng: Random) -> dict[Holding, Card] | None:
    """Rejection sampling: each card has a chance of 1 in `most`, whatever was drawn before it."""
    drawn: dict[Holding, Card] = {}
    for holding, cards, rivals, most in plan:
        gone = {drawn[rival] for rival in rivals}
        left = [card for card in cards if card not in gone]
        if not left or (at := rng.randrange(most)) >= len(left):
            return None
        drawn[holding] = left[at]
    return drawn
