"""The file that a tester sends back: one game's record and its players' answers, with nobody's name."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cluck import catalog
from cluck.engine.input.nesting import json_too_deep
from cluck.engine.input.text import decode
from cluck.engine.match import read_settings
from cluck.engine.own_pictures import settings_without_pictures
from cluck.engine.playtest import Answer, Playtest, Questions, VersionName, one_plain_line, tidied
from cluck.engine.record import Player, Record, RecordError, Versioned, decode_versioned, parse_record
from cluck.lab.playtests.handout import KIND as HANDOUT
from cluck.lab.playtests.real_game import Tested, TesterName, rules_key

FORMAT = 1
KIND = "cluck playtest result"


class Result(Versioned, kw_only=True):
    kind: Literal["cluck playtest result"]
    version: VersionName
    rules_changed: bool = False
    """Whether the testers played by other rules than they were given."""
    questions: Questions = ()
    tester: TesterName = ""
    """Empty, unless they typed one."""
    answers: Annotated[tuple[Answer, ...], Meta(max_length=100)] = ()
    record: msgspec.Raw
    """It has a format of its own."""


class _Kind(Struct):
    kind: object = None


class GameFile(NamedTuple):
    record: Record
    answers: Sequence[Answer] = ()
    tested: Tested | None = None


def tested_as(playtest: Playtest, record: Record) -> Tested:
    spec = catalog.game_of(record)
    rules = rules_key(spec, read_settings(spec.rules, record.settings))
    return Tested(playtest.version, playtest.questions, rules_changed=rules != playtest.rules)


def new_result(playtest: Playtest, record: Record, answers: Sequence[Answer]) -> Result:
    nameless = [Player(pawn=seat.pawn, bot=seat.bot) for seat in record.seats]
    # The designers have the pictures already.
    sent = replace(record, seats=nameless, settings=settings_without_pictures(record.settings))
    return Result(
        format=FORMAT,
        kind="cluck playtest result",
        version=playtest.version,
        rules_changed=tested_as(playtest, record).rules_changed,
        questions=playtest.questions,
        answers=tuple(answers),
        record=msgspec.Raw(msgspec.json.encode(sent)),
    )


def parse_game_file(data: bytes) -> GameFile:
    """A tester's file, or a record alone. Raises `RecordError`."""
    kind = _kind_of(data)
    if kind == HANDOUT:
        raise RecordError("It is what testers are given, not what they send back.")
    if kind != KIND:
        return GameFile(parse_record(data))
    result = decode_versioned(decode(data), Result, FORMAT, "tester's file")
    record = parse_record(bytes(result.record))
    seats = [answer.seat for answer in result.answers]
    if len(set(seats)) < len(seats) or any(seat >= len(record.seats) for seat in seats):
        raise RecordError("This tester's file is damaged: its answers do not fit its players.")
    questions = tuple(map(one_plain_line, result.questions))
    tester = one_plain_line(result.tester)
    tested = Tested(result.version, questions, result.rules_changed, (tester,) if tester else ())
    return GameFile(record, [tidied(answer, len(questions)) for answer in result.answers], tested)


def _kind_of(data: bytes) -> object:
    """None for a record, and for whatever is not JSON."""
    try:
        text = decode(data)
        return None if json_too_deep(text) else msgspec.json.decode(text, type=_Kind).kind
    except (UnicodeError, msgspec.DecodeError):
        return None
