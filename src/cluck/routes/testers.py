"""A playtest's way out and back: the testers' link, the files that they send, and what those add up to."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from cluck.catalog import GAMES, game_of
from cluck.engine.errors import BadInput
from cluck.engine.match import read_settings
from cluck.engine.own_pictures import without_pictures
from cluck.engine.playtest import Playtest
from cluck.engine.record import NewerRecordError, RecordError
from cluck.engine.rules import JsonObject
from cluck.engine.variant.link import BadLink
from cluck.hosting.errors import RequestError
from cluck.hosting.store import reading_storage
from cluck.lab.playtests.handout import Handout, handout_link, new_handout, read_handout, read_handout_link
from cluck.lab.playtests.real_game import NotPlayed, RealGame, real_game, rules_key
from cluck.lab.playtests.result import new_result, parse_game_file
from cluck.lab.playtests.summary import sum_up
from cluck.lab.playtests.versions import counted_once, sum_up_version, version_key
from cluck.routes.context import Context
from cluck.routes.playtest import OwnGame
from cluck.routes.workshop import Link, link_refusal, playable
from cluck.variants import as_variant

MOST_GAMES = 500


class NewHandout(Struct, forbid_unknown_fields=True):
    playtest: Playtest
    variant: JsonObject


class Upload(Struct):
    data: bytes


class ReadResult(Struct):
    game: RealGame
    variant: JsonObject
    """The page keeps it, since a later release may give these rules another key."""


class Games(Struct, forbid_unknown_fields=True):
    games: Annotated[list[RealGame], Meta(max_length=MOST_GAMES)]


# On the way out


def to_link(asked: NewHandout) -> JsonObject:
    """With no link, the page makes a file of the handout."""
    handout = new_handout(asked.playtest, playable(asked.variant))
    fragment = handout_link(handout)
    return {"fragment": fragment} if fragment else {"handout": handout}


def from_link(link: Link) -> JsonObject:
    try:
        return _for_a_table(read_handout_link(link.fragment))
    except BadInput as error:
        raise link_refusal(error) from None


def from_file(file: Upload) -> JsonObject:
    try:
        return _for_a_table(read_handout(file.data))
    except BadInput as error:
        raise link_refusal(error) from None


def _for_a_table(handout: Handout) -> JsonObject:
    variant = playable(handout.variant)
    game = GAMES[variant["game"]]
    rules = rules_key(game, read_settings(game.rules, {"variant": variant}))
    playtest = replace(handout.playtest, game=game.name, title=variant.get("title", ""), rules=rules)
    return {"playtest": playtest, "variant": variant}


# On the way back


async def result(asked: OwnGame, context: Context) -> JsonObject:
    """It is for those who played or hosted the game. The page adds the tester's name, if they give one."""
    code = await context.look_up(asked.code)
    await context.registry.services.queue.drain()
    with reading_storage():
        feedback = context.store.feedback(code, asked.number)
        if feedback is None or feedback.playtest is None:
            raise RequestError("unknown_record")
        if not feedback.is_for(asked.hashes):
            raise RequestError("private_record")
        saved = context.store.game(code, asked.number)
    if saved is None:
        raise RequestError("unknown_record")
    file = new_result(feedback.playtest, saved.record, feedback.answers)
    return {"file": file, "note": feedback.playtest.note}


def read_result(file: Upload) -> ReadResult:
    """A refusal's `fault` is a word that the page has a sentence for."""
    try:
        record, answers, tested = parse_game_file(file.data)
        game = real_game(game_of(record), record, answers, tested)
    except RecordError as error:
        raise RequestError("bad_record", str(error), {"fault": _fault(error, file.data)}) from None
    return ReadResult(game, without_pictures(as_variant(record.game, record.settings)))


def _fault(error: RecordError, data: bytes) -> str:
    if isinstance(error, NotPlayed):
        return "unfinished"
    if isinstance(error, NewerRecordError):
        return "newer"
    try:
        read_handout(data)
    except BadLink:
        return "damaged"
    return "handout"


def sum_up_results(asked: Games) -> JsonObject:
    """Each game once, and a summary of each version. The one that was played last comes first."""
    games = counted_once(asked.games)
    by_version: dict[tuple[str, ...], list[RealGame]] = {}
    for game in reversed(games):
        by_version.setdefault(version_key(game), []).append(game)
    return {"games": games, "versions": [_summary(alike) for alike in by_version.values()]}


def _summary(games: list[RealGame]) -> JsonObject:
    return asdict(sum_up(games)) | asdict(sum_up_version(games))
