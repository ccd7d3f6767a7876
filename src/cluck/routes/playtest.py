"""What players thought of a game, and a device's own games of one variant.

Answers need the token of one who played or hosted the game.
"""

from typing import Annotated

from msgspec import Meta, Struct

from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.engine.errors import Refusal
from cluck.engine.match import read_settings
from cluck.engine.playtest import Answer, Feedback, tidied
from cluck.engine.record import Record, RecordError
from cluck.engine.rules import JsonObject
from cluck.hosting.codes import hash_token
from cluck.hosting.errors import RequestError
from cluck.hosting.store import Write, reading_storage
from cluck.lab.playtests.real_game import NotPlayed, RealGame, real_game, rules_key
from cluck.protocol import Number, Word
from cluck.routes.context import Context
from cluck.routes.permissions import Permissions, Tokens
from cluck.table.output import Output


class OwnGame(Struct):
    code: Word
    number: Number
    tokens: Tokens

    @property
    def hashes(self) -> set[str]:
        return set(map(hash_token, self.tokens))


class AnswersRequest(OwnGame):
    answer: Answer | None = None
    """It replaces the seat's last one."""


class RealGamesRequest(Struct):
    game: Word
    variant: JsonObject | None = None
    games: Annotated[list[OwnGame], Meta(max_length=20)] = []


class FoundGame(Struct):
    rules: str
    """Empty for a lesson."""
    game: RealGame | None = None
    """Only where the rules are those that were asked for."""


async def answers(asked: AnswersRequest, context: Context) -> object:
    """Store an answer, if one is given, and tell the device of its own seats' answers."""
    code = await context.look_up(asked.code)
    await context.registry.services.queue.drain()
    with reading_storage():
        feedback = context.store.feedback(code, asked.number)
    if feedback is None:
        raise RequestError("unknown_record")
    hashes = asked.hashes
    seats = [seat for seat, holder in enumerate(feedback.seats) if holder in hashes]
    questions = feedback.playtest.questions if feedback.playtest else ()
    if answer := asked.answer:
        if answer.seat not in seats:
            raise Refusal("not_your_seat")
        _put_answer(feedback, tidied(answer, len(questions)))
        context.store.save([Write(code, Output(number=asked.number, feedback=feedback), 0)])
    own_answers = [answer for answer in feedback.answers if answer.seat in seats]
    return {"seats": seats, "answers": own_answers, "playtest": feedback.playtest}


def _put_answer(feedback: Feedback, answer: Answer) -> None:
    """It replaces its seat's last answer. A blank one only removes that."""
    kept = [other for other in feedback.answers if other.seat != answer.seat]
    if answer != Answer(answer.seat):
        kept.append(answer)
    feedback.answers = tuple(sorted(kept, key=lambda each: each.seat))


async def real_games(asked: RealGamesRequest, context: Context) -> object:
    """Each game's rules are given, so that the page need not ask again after games by other rules."""
    if asked.game not in MULTIPLAYER_GAMES:
        raise Refusal("unknown_game")
    rules = _rules_key(asked.game, {"variant": asked.variant})
    return {"rules": rules, "games": [await _find(context, own, rules) for own in asked.games]}


async def _find(context: Context, own: OwnGame, wanted: str) -> FoundGame | str:
    """As in a device's history, what is `gone` can be forgotten, and the rest asked for `later`."""
    store = context.store
    try:
        code = await context.look_up(own.code)
        opening = store.opening(code, own.number)
        if opening is None or not store.finished(code, own.number):
            return "later" if store.is_playing(code, own.number) else "gone"
        if not Permissions(context, code, own.tokens).may_open(own.number):
            return "later"
        rules = _rules_key(opening.game, opening.settings) if opening.game in MULTIPLAYER_GAMES else ""
        saved = store.game(code, own.number) if rules == wanted else None
        if saved is None:
            return FoundGame(rules)
        visible = _answers_for(own, store.feedback(code, own.number))
        game = await context.work(_in_brief, saved.record, visible)
        return FoundGame(rules, game) if game else FoundGame(rules="")
    except RequestError as error:
        return "gone" if error.code == "unknown_table" else "later"
    except (RecordError, Refusal):
        return "later"


def _answers_for(own: OwnGame, feedback: Feedback | None) -> tuple[Answer, ...]:
    """Only those who played or hosted a game see its answers."""
    if feedback and feedback.is_for(own.hashes):
        return feedback.answers
    return ()


def _rules_key(game: str, settings: JsonObject) -> str:
    return rules_key(GAMES[game], read_settings(GAMES[game].rules, settings))


def _in_brief(record: Record, answers: tuple[Answer, ...]) -> RealGame | None:
    try:
        return real_game(GAMES[record.game], record, answers)
    except NotPlayed:
        return None
