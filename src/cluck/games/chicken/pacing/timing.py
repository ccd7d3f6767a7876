"""How long each stage and each card lasts, in milliseconds."""

from cluck.games.chicken.settings import SHORTEST_CARD_MS, USUAL_PACE_MS
from cluck.games.chicken.state import State
from cluck.games.chicken.view import Stage

COUNTDOWN_MS = 2400
CAPTION_MS = 1500
"""The least time that people get to read that a bot must say the count."""

# The host's patience multiplies these.
LIMIT_MS: dict[Stage, int] = {"saying": 10_000, "challenging": 8000, "result": 3000}
LAST_CARD_MS = 4000
QUACK_MS = 2000
UNATTENDED_START_MS = 1500


def time_limit(state: State, stage: Stage) -> float | None:
    """The time that players are shown for this stage. None where no clock is shown."""
    settings = state.settings
    if stage == "countdown":
        return COUNTDOWN_MS
    if settings.untimed and stage != "result":
        return None
    if stage in LIMIT_MS:
        return LIMIT_MS[stage] * settings.patience
    if stage != "turning":
        return None
    if state.exhausted:
        return max(LAST_CARD_MS * settings.patience, settings.pace_ms or 0)
    if state.phase == "choosing":
        return settings.pace_ms
    return None


def card_time(state: State, by_hand: bool) -> float:
    """How long the card on top shows. Even a hand cannot turn the next one sooner."""
    settings = state.settings
    shown = SHORTEST_CARD_MS if by_hand else settings.pace_ms or USUAL_PACE_MS
    quacks_due = state.quacks_due
    if any(state.quacks.count(seat) < quacks_due for seat in state.seats):
        return max(shown, QUACK_MS * settings.patience)
    return shown


def unattended_start_time(state: State) -> float:
    """How long the table waits before it starts a round for a Head Farmer who is a bot, or away."""
    return UNATTENDED_START_MS * state.settings.patience
