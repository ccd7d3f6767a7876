"""The workshop's "Try other numbers". The page asks for one value's variant at a time."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.engine.errors import Refusal, pick_name
from cluck.engine.match import check_players, read_settings
from cluck.engine.rules import JsonObject
from cluck.lab.report.batches import DEFAULT_SEED, USUAL_PLAYERS
from cluck.lab.report.findings import Findings, report_of
from cluck.lab.report.formatting import Texts
from cluck.lab.report.timing import Timings, pooled
from cluck.lab.run import has_kernel
from cluck.locales import LANGUAGES
from cluck.routes.context import Context


class SweepRequest(Struct, forbid_unknown_fields=True):
    game: str
    variant: JsonObject
    lang: str = "en"
    players: int = USUAL_PLAYERS
    timings: Timings = {}
    """As for a report."""


async def sweep(asked: SweepRequest, context: Context) -> object:
    """A value that cannot be played is no mistake of the page's. It gets no verdicts."""
    language = pick_name(asked.lang, LANGUAGES, "a language")
    game = GAMES[pick_name(asked.game, MULTIPLAYER_GAMES, "a game")]
    check_players(game.rules, asked.players)
    try:
        settings: Any = read_settings(game.rules, {"variant": asked.variant})
    except Refusal:
        return {"verdicts": [], "pace": ""}
    side = Findings(game.name, "", settings, asked.players, timing=pooled(asked.timings))

    playing = side.playing
    play = partial(context.work, playing.play, DEFAULT_SEED, background=True)
    totals = Counter(await play(*playing.first_look()))
    if not replace(side, totals=totals).rarely_finishes:
        for batch in (*playing.sweep_of_length(has_kernel()), *playing.sweep_of_skill(1)):
            totals.update(await play(batch))
    return await context.work(_in_words, replace(side, totals=totals), language, background=True)


def _in_words(side: Findings[Any], language: str) -> dict[str, object]:
    report = report_of(side.game)
    return {
        "verdicts": report.verdicts(side.game_name, language).on(side.profile),
        "pace": report.prose(side, Texts(language)).pace().unescape(),
    }
