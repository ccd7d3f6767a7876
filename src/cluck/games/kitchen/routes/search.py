"""Ask for a game, a piece at a time. No backend keeps a search: the page sends the samples back each time.

A search is decided by its seed and its samples, so going through those again brings it to where it was.
"""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from cluck.engine.errors import pick_name
from cluck.engine.match import read_settings
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.lab.board_search.search import Search
from cluck.games.kitchen.lab.board_search.trials import Sample
from cluck.games.kitchen.lab.board_search.wish import Wish
from cluck.games.kitchen.lab.report import REPORT
from cluck.games.kitchen.lab.report.analysis import turn_time
from cluck.games.kitchen.lab.report.prose import pace_sentence
from cluck.games.kitchen.spec import RULES
from cluck.hosting.errors import RequestError
from cluck.lab.report.formatting import Texts
from cluck.lab.report.timing import Timings, pooled
from cluck.lab.run import has_kernel
from cluck.locales import LANGUAGES

EFFORT_A_REQUEST = 6000
"""Once it has played this much, a request answers."""

Minutes = Annotated[float, Meta(gt=0, le=1000)]


class SearchRequest(Struct, forbid_unknown_fields=True):
    players: Annotated[int, Meta(ge=RULES.players[0], le=RULES.players[-1])]
    minutes: tuple[Minutes, Minutes]
    variant: JsonObject = {}
    fair_seats: bool = True
    choices_matter: bool = True
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 1
    lang: str = "en"
    timings: Timings = {}
    """As for a report, so that a wish's minutes are the report's."""
    samples: Annotated[list[Sample], Meta(max_length=1000)] = []
    stopped_at: Annotated[int, Meta(ge=0)] | None = None
    """How many samples there were when Stop was pressed."""


def search(asked: SearchRequest) -> object:
    language = pick_name(asked.lang, LANGUAGES, "a language")
    resumed = _resume(asked)
    samples = list(asked.samples)
    effort = 0
    while resumed.waiting and effort < EFFORT_A_REQUEST:
        trial = resumed.waiting[0]
        sample = resumed.play(trial)
        resumed.add_sample(sample)
        samples.append(sample)
        effort += trial.effort
    verdicts = REPORT.verdicts(RULES.name, language)
    answers = [asdict(answer) | {"verdicts": verdicts.on(answer.profile())} for answer in resumed.answers()]
    return {
        "done": not resumed.waiting,
        "progress": resumed.progress,
        "tried": resumed.tried,
        "pace": pace_sentence(pooled(asked.timings), Texts(language)).unescape(),
        "answers": answers,
        "samples": samples,
    }


def _resume(asked: SearchRequest) -> Search:
    read_settings(RULES, {"variant": asked.variant})  # Refuses a variant that cannot be played.
    time = turn_time(pooled(asked.timings))
    shortest, longest = sorted(map(time.turns, asked.minutes))
    wish = Wish(asked.players, (shortest, longest), asked.fair_seats, asked.choices_matter)
    resumed = Search(wish, asked.variant, asked.seed, kernel=has_kernel(), turn_time=time)
    _add_samples(resumed, asked.samples[: asked.stopped_at])
    if asked.stopped_at is not None:
        resumed.stop()
        _add_samples(resumed, asked.samples[asked.stopped_at :])
    return resumed


def _add_samples(resumed: Search, samples: list[Sample]) -> None:
    for sample in samples:
        if not resumed.waiting or not sample.count:
            raise RequestError("bad_request", "these samples are not those of this search")
        resumed.add_sample(sample)
