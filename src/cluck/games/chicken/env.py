"""Chicken Chicken in calm mode as a PettingZoo AEC environment.

docs/program/reinforcement-learning.md lists its actions and features.

An observation holds the top card and never the count: remembering it is the task.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from cluck.engine.match import Match
from cluck.engine.rules import Action, Seat
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook
from cluck.games.chicken.rules import HIGHEST_SAID, farmer_duties
from cluck.games.chicken.state import State
from cluck.games.chicken.view import ChickenView, last_beat
from cluck.rl.environment import Environment, one_hot

_HIGHEST_PRINTED = rulebook(None, BONUS_CARDS).highest_count
_PHASES = one_hot(("choosing", "saying", "challenging"))


class ChickenEnvironment(Environment[State, ChickenView]):
    def __init__(self, match: Match[State], max_steps: int, render_mode: str | None) -> None:
        book = match.state.settings.rulebook
        # A variant never has fewer numbers to say than the printed game with all its bonus cards.
        highest = min(max(book.highest_count, _HIGHEST_PRINTED), HIGHEST_SAID)
        self._counts = range(highest + 1)
        self._cards = one_hot(book.cards)
        self._said = one_hot(self._counts)
        super().__init__(match, max_steps, render_mode)

    @staticmethod
    def settings_for(given: dict[str, object]) -> dict[str, object]:
        """Calm mode is always on. House rules that are no list are left for the settings' own check."""
        asked = given.get("house_rules", ())
        if isinstance(asked, str) or not isinstance(asked, Iterable):
            return given
        return given | {"house_rules": list(dict.fromkeys([*asked, "calm"]))}

    @staticmethod
    def players_in(view: ChickenView) -> int:
        return len(view.scores)

    def _actions_of(self, seat: Seat) -> Sequence[Action]:
        return ("wait", "slap", "challenge", "pass", *(f"say:{count}" for count in self._counts))

    def _chore(self, state: State) -> tuple[Seat, Action] | None:
        duties = farmer_duties(state)
        return (state.farmer, duties[0]) if duties else None

    def _to_play(self, state: State) -> Seat:
        return cast(Seat, state.slapper) if state.phase == "saying" else state.unanswered[0]

    def _features(self, view: ChickenView) -> list[float]:
        features = self._cards[view.top] + (_PHASES.get(view.phase) or _PHASES[None])
        features += (view.number == 1, view.number / (view.number + view.cards_left))
        features += self._said[view.said]
        for seat in self._from_me[view.seat or 0]:
            features += (max(view.scores[seat] / view.pieces, -1), seat == view.slapper)
        return features

    def _secrets(self, state: State) -> list[float]:
        book = state.settings.rulebook
        beat = last_beat(state)
        count = beat.count if beat else 0
        yard = dict(beat.counters) if beat else {}
        sealed = dict(state.sealed)
        highest = self._counts[-1]
        secrets = [min(count / highest, 1)]
        secrets += [min(yard.get(id, 0) / highest, 1) for id in book.counters]
        secrets += [state.deck.count(id) / len(book.deck) for id in book.cards]
        secrets += [seat in sealed for seat in state.seats]
        secrets += [sealed.get(seat) in ("slap", "challenge") for seat in state.seats]
        return secrets
