"""What a seat knows in Chicken Chicken: the card on top, and never the count."""

from typing import Literal

from msgspec.structs import replace

from cluck.engine.pacing import Pace
from cluck.engine.record import Reaction
from cluck.engine.rules import Action, Seat, View
from cluck.engine.variant import Variant
from cluck.games.chicken import rules
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import Beat, beat_of, target_raised
from cluck.games.chicken.parts.deeds import Ritual
from cluck.games.chicken.rulebook import Rulebook, rulebook
from cluck.games.chicken.state import Dare, Phase, Result, State

Stage = Literal["ready", "countdown", "turning", "saying", "challenging", "replay", "result", "over"]


class ChickenView(View, frozen=True, tag="chicken"):
    phase: Phase
    round: int
    farmer: Seat
    scores: tuple[int, ...]
    target: int
    """The count that is worth a slap now. A variant's cards may move it during a round."""
    pieces: int
    """How many pieces of egg win the game."""
    top: CardId | None
    ritual: Ritual
    """That of the card on top."""
    number: int
    """How many cards are in the pile."""
    cards_left: int
    quacks: int
    """How often this seat has quacked at the card on top."""
    quacks_due: int
    """How many quacks the card on top asks of each player."""
    sealed: Action | None
    """This seat's own sealed choice."""
    slapper: Seat | None
    said: int | None
    result: Result | None
    bonus: tuple[str, ...]
    house_rules: tuple[str, ...]
    help: Beat | None = None
    """The yard after the card on top, for a seat that the host has granted it."""
    tempo_ms: int | None = None
    """How fast the cards are coming, at a table with a clock."""
    lot: tuple[Seat, ...] = ()
    """Everyone who slapped, where several did in calm mode and `slapper` was drawn."""
    word: str = ""
    """What `quack` says at the card on top, where that is no quack."""
    dares: tuple[Dare, ...] = ()
    """Those of the card on top or, before the first card, of the round's start."""
    sitting_out: tuple[Seat, ...] = ()
    """Who may not slap in this round."""
    forgetful: tuple[Seat, ...] = ()
    """Who has missed a quack or a word in this round, where a rule asks."""

    @property
    def rulebook(self) -> Rulebook:
        return rulebook(Variant.of(self.variant), self.bonus, self.house_rules)


class ChickenPace(Pace, frozen=True):
    """What everyone is told of the timing.

    In `replay` and `result` the rules are already at the next round, and the view's `result` is on show.

    Whoever controls the replay is offered `replay_pause` or `replay_play`, `replay_back`, `replay_next`
    and `replay_skip` among the view's legal actions.
    """

    stage: Stage
    replay_at: int = 0
    """How many of the result's cards the replay has shown."""
    replay_paused: bool = False
    photo_finish: tuple[Reaction, ...] = ()
    """Everyone who slapped in a close race, the winner first. Empty until the round is scored."""
    waiting_for: tuple[Seat, ...] = ()
    """Who has yet to answer in calm mode with no clock. Under a clock, silence is itself a secret."""
    reading: tuple[Seat, ...] = ()
    """In `ready`, who is reading about new cards. Nobody is offered `start` until they have finished."""
    dealer: Seat | None = None
    """In a lesson, the learner, while they start the round or turn its cards for another Head Farmer."""


def view(state: State, seat: Seat | None) -> ChickenView:
    return ChickenView(
        seat=seat,
        legal=() if seat is None else rules.legal(state, seat),
        phase=state.phase,
        round=state.round,
        farmer=state.farmer,
        scores=state.scores,
        top=state.top,
        number=len(state.pile),
        cards_left=len(state.deck),
        quacks=state.quacks.count(seat),
        sealed=None if seat is None else dict(state.sealed).get(seat),
        slapper=state.slapper,
        said=state.said,
        result=state.result,
        bonus=state.settings.bonus,
        house_rules=state.settings.house_rules,
        quacks_due=state.quacks_due,
        lot=state.lot,
        ritual=state.ritual,
        word=state.so_far.word,
        dares=state.dares,
        sitting_out=state.sitting_out,
        forgetful=state.forgetful,
        target=target_of(state),
        pieces=state.settings.rulebook.pieces,
        variant=state.settings.variant,
    )


def target_of(state: State) -> int:
    book = state.settings.rulebook
    if not book.target_moves:
        return book.target
    return book.target + target_raised(book, state.so_far.yard)


def last_beat(state: State) -> Beat | None:
    if not state.pile:
        return None
    before = state.so_far.yard_before if len(state.pile) > 1 else None
    beat, _ = beat_of(state.settings.rulebook, state.pile[-1], before)
    return beat


def reveal(state: State) -> ChickenView:
    return replace(view(state, None), help=last_beat(state))
