"""Settling a round. Who scores and who wins is for the rulebook's rules to say, the printed ones too."""

from collections.abc import Iterable

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.chicken.counting import Yard, beats, carry_out, count, net_count
from cluck.games.chicken.parts.deeds import Deed, Ritual
from cluck.games.chicken.parts.moments import ending_of
from cluck.games.chicken.parts.players import Players
from cluck.games.chicken.rulebook import Rulebook
from cluck.games.chicken.state import Result, State, dares_of

HIGHEST_SAID = 99
"""It stands for any higher count too, and its negative for any lower one."""


def counts_to_say(book: Rulebook) -> range:
    return range(as_said(book.lowest_count), as_said(book.highest_count) + 1)


def as_said(eggs: int) -> int:
    return max(-HIGHEST_SAID, min(eggs, HIGHEST_SAID))


def is_right(book: Rulebook, ritual: Ritual, said: int | None, yard: Yard) -> bool:
    """Whether a slap was right, on a card with this ritual."""
    if ritual == "say_count":
        return said == as_said(count(book, yard))
    return book.worth_a_slap(net_count(book, yard))


def settle(state: State) -> Result:
    """Points go by the scores as they stood. Wins and rounds out go by the new ones."""
    book = state.settings.rulebook
    yard = state.so_far.yard
    slapped = state.slapper is not None
    right = slapped and is_right(book, state.ritual, state.said, yard)
    challengers = state.chose("challenge")

    ending = ending_of(slapped, right, bool(challengers))
    _, last_deeds = carry_out(book, book.at_ending(ending, state.pile[-1]), yard)
    deeds = state.so_far.for_round_end + last_deeds

    before = replace(state.players, slapper=state.slapper, challengers=challengers)
    after = replace(before, scores=_scores_after(book, deeds, before))
    return Result(
        beats=beats(state.pile, book),
        count=count(book, yard),
        slapper=state.slapper,
        said=state.said,
        right=right,
        challengers=challengers,
        scores_before=state.scores,
        scores=after.scores,
        winners=_seats_of([deed for deed in deeds if deed.wins], after),
        sitting_out=sitting_out(deeds, after),
        dares=dares_of(last_deeds, after),
    )


def sitting_out(deeds: Iterable[Deed], players: Players) -> tuple[Seat, ...]:
    return _seats_of([deed for deed in deeds if deed.sits_out], players)


def _seats_of(deeds: Iterable[Deed], players: Players) -> tuple[Seat, ...]:
    return tuple(sorted({seat for deed in deeds for seat in deed.seats(players)}))


def _scores_after(book: Rulebook, deeds: Iterable[Deed], players: Players) -> tuple[int, ...]:
    """A round's points are added up first, so that the order of the rules changes nothing."""
    scores = list(players.scores)
    for deed in deeds:
        for seat in deed.seats(players):
            scores[seat] += deed.points
    return tuple(max(book.lowest_score, min(score, book.pieces)) for score in scores)
