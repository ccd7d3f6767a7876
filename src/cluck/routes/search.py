"""Ask for a game, a piece at a time. No host keeps a search: the page sends its samples back with its wish.

A search is decided by its seed and its samples, so going through those again brings it to where it was.
"""

from typing import Annotated

from msgspec import Meta, Struct

from cluck.engine.match import read_settings
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME
from cluck.games.kitchen.lab.search.search import Search
from cluck.games.kitchen.lab.search.trials import Sample
from cluck.games.kitchen.lab.search.wish import BOT, Wish
from cluck.games.kitchen.spec import RULES
from cluck.hosting.errors import RequestError
from cluck.lab.run import has_kernel

PIECE = 6000
"""The effort after which a request answers."""

Minutes = Annotated[float, Meta(gt=0, le=1000)]


class SearchRequest(Struct, forbid_unknown_fields=True):
    players: Annotated[int, Meta(ge=RULES.players[0], le=RULES.players[-1])]
    minutes: tuple[Minutes, Minutes]
    variant: JsonObject = {}
    fair_seats: bool = True
    choices_matter: bool = True
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 1
    samples: Annotated[list[Sample], Meta(max_length=1000)] = []
    stopped_at: Annotated[int, Meta(ge=0)] | None = None
    """How many samples there were when Stop was pressed."""


def search(asked: SearchRequest) -> object:
    read_settings(RULES, {"variant": asked.variant})
    pace, samples = ASSUMED_TURN_TIME, asked.samples
    low, high = sorted(map(pace.turns, asked.minutes))
    wish = Wish(asked.players, (low, high), asked.fair_seats, asked.choices_matter)
    found = Search(wish, asked.variant, asked.seed, kernel=has_kernel(), pace=pace)
    _retell(found, samples[: asked.stopped_at])
    if asked.stopped_at is not None:
        found.stop()
        _retell(found, samples[asked.stopped_at :])

    effort = 0
    while found.waiting and effort < PIECE:
        effort += found.waiting[0].effort
        samples.append(found.play(found.waiting[0]))
        found.tell(samples[-1])
    return {
        "done": not found.waiting,
        "progress": found.progress,
        "tried": found.tried,
        "bot": BOT,
        "seconds_a_turn": pace.seconds,
        "answers": found.answers(),
        "samples": samples,
    }


def _retell(found: Search, samples: list[Sample]) -> None:
    for sample in samples:
        if not found.waiting or not sample.count:
            raise RequestError("bad_request", "these samples are not those of this search")
        found.tell(sample)
