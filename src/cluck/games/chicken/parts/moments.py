"""When a rule acts: as a round starts, as a card is turned, or as the round is settled."""

from typing import Literal, get_args

Moment = Literal[
    "round_starts",
    "turned",
    "any_card",
    "round_ends",
    "slap",
    "no_slap",
    "right_slap",
    "wrong_slap",
    "challenge",
    "no_challenge",
    "challenged_right",
    "challenged_wrong",
    "bluff",
]
"""`turned` is when a card does its own job. If the game holds the rule, it is just before any card does."""

CARD_MOMENTS: tuple[Moment, ...] = ("turned", "any_card")

Ending = Literal["no_slap", "unchallenged_right", "bluff", "challenged_right", "challenged_wrong"]
"""Every round ends in just one of these ways."""
ENDINGS: tuple[Ending, ...] = get_args(Ending)

ENDINGS_OF: dict[Moment, tuple[Ending, ...]] = {
    "round_ends": ENDINGS,
    "slap": ("unchallenged_right", "bluff", "challenged_right", "challenged_wrong"),
    "no_slap": ("no_slap",),
    "right_slap": ("unchallenged_right", "challenged_right"),
    "wrong_slap": ("bluff", "challenged_wrong"),
    "challenge": ("challenged_right", "challenged_wrong"),
    "no_challenge": ("unchallenged_right", "bluff"),
    "challenged_right": ("challenged_right",),
    "challenged_wrong": ("challenged_wrong",),
    "bluff": ("bluff",),
}
"""The moments at which a round is settled, each with the endings that it takes in."""


def ending_of(slapped: bool, right: bool, challenged: bool) -> Ending:
    if not slapped:
        return "no_slap"
    if challenged:
        return "challenged_right" if right else "challenged_wrong"
    return "unchallenged_right" if right else "bluff"


def endings_after(moment: Moment) -> tuple[Ending, ...]:
    """How a round may end, if this moment has come in it."""
    return ENDINGS_OF.get(moment, ENDINGS)
