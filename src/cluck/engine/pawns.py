"""The pawns that players choose from. Each has a drawing, an egg and a ready-made name."""

from typing import Literal, get_args

Pawn = Literal["pig", "cow", "sheep", "cat", "frog", "rabbit", "owl", "horse"]
PAWNS: tuple[Pawn, ...] = get_args(Pawn)
