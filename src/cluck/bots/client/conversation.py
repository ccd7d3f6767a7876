"""A bot's side of the conversation with a table. No I/O: messages come in, and messages go out."""

import re
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from cluck import catalog, protocol
from cluck.bots.client.seat_record import RecordedBot
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.pacing import Pace
from cluck.engine.rules import Action, Event, View, seen_by
from cluck.engine.variant import Variant
from cluck.locales import catalogue
from cluck.protocol import play_type

KNOWN = (protocol.Welcome, protocol.Ping, protocol.Done, protocol.Refused, protocol.Bye, protocol.TableInfo)
"""And `play`, whose parts depend on the table's game."""


class _Tagged(msgspec.Struct):
    type: str


class PendingMove(NamedTuple):
    """A choice that the bot has made, waiting for its delay to pass."""

    due: float
    asked_at: float
    seat: int
    action: Action
    moment: str


class BotClient:
    def __init__(self, bot: type[Bot], name: str, rng: Random, say: Callable[[str], None]) -> None:
        self.bot = bot
        self.name = name
        self.rng = rng
        self.say = say
        self.token: str | None = None
        self.device = 0
        self.last_id = 0
        self.sit_id: int | None = None
        """The id of its request for a seat, once it has sent one."""
        self.info: protocol.TableInfo | None = None
        self.variant: Variant | None = None
        self.recorded: RecordedBot | None = None
        self.asked: tuple[str, View] | None = None
        """The moment and the view that the bot was last shown."""
        self.pending: PendingMove | None = None
        self.games_played = 0
        self.dismissed = False

    def hello(self) -> protocol.Hello:
        self._forget_question()
        return protocol.Hello(protocol.PROTOCOL, self.token, "program")

    def leave(self) -> protocol.Leave:
        return protocol.Leave(self._next_id())

    def hear(self, text: str, now: float) -> list[protocol.FromDevice]:
        match self._read(text):
            case protocol.Ping(n=n):
                return [protocol.Pong(n)]
            case protocol.Welcome() as welcome:
                self.device = welcome.device
                self.token = welcome.token
                self.sit_id = None
                self.last_id = max(self.last_id, welcome.last_id)
            case protocol.TableInfo() as info:
                return self._on_table(info)
            case protocol.Play() as play:
                self._on_play(play, now)
            case protocol.Refused(id=id, code=code) if id == self.sit_id:
                if code == "name_taken" and self.info and _free_name(self.name, self.info) != self.name:
                    return [self._sit(self.info)]  # Another copy sat down at the same moment.
                raise BadInput(f"The table refused the bot a seat: {_explained(code)}")
            case protocol.Bye() as bye:
                self._on_bye(bye)
        return []

    def act(self, now: float) -> list[protocol.FromDevice]:
        move = self.pending
        if move is None or move.due > now:
            return []
        self.pending = None
        return [protocol.Act(self._next_id(), move.seat, move.action, move.moment, now - move.asked_at)]

    def _read(self, text: str) -> object:
        """None for a message of a kind that this Cluck does not know."""
        game = self.info.game if self.info else None
        try:
            try:
                return _decoder(game).decode(text)
            except msgspec.ValidationError:
                tag = msgspec.json.decode(text, type=_Tagged).type
                is_known = any(tag == kind.__struct_config__.tag for kind in KNOWN)
                if is_known or (game and tag == "play"):
                    raise
                return None
        except (msgspec.DecodeError, RecursionError) as error:
            raise _cannot_follow(error) from None

    def _on_bye(self, bye: protocol.Bye) -> None:
        reason = _explained(bye.code)
        if not bye.final:
            self.say(f"The bot has been cut off, and will try again: {reason}")
        elif self.info is not None:
            self.say(f"The bot has been sent away: {reason}")
            self.dismissed = True
        elif bye.code == "unknown_table":
            raise BadInput("There is no table with that code. Copy the link from its lobby.")
        else:
            raise BadInput(f"The table refused the bot: {reason}")

    def _on_table(self, info: protocol.TableInfo) -> list[protocol.FromDevice]:
        before = self.info
        self.info = info
        self.variant = Variant.of(info.settings.get("variant"))
        if before is None or before.number != info.number:
            self.recorded = None
            self._forget_question()
        seat = self._own_seat(info)
        if seat is None:
            return [self._sit(info)] if self.sit_id is None else []
        if before is None or self._own_seat(before) is None:
            code = quote(info.code)
            self.say(f"{self.name} has a seat at table {code}, and plays when the host starts a game.")
        if info.ending and before and not before.ending and info.seats[seat].playing:
            self.games_played += 1
            outcome = info.ending.outcome
            result = "won" if seat in outcome.winners else "lost"
            scores = quote(", ".join(map(str, outcome.scores)))
            self.say(f"{self.name} {result}. Scores: {scores}.")
        return []

    def _own_seat(self, info: protocol.TableInfo) -> int | None:
        for number, seat in enumerate(info.seats):
            if seat.device == self.device:
                return number
        return None

    def _sit(self, info: protocol.TableInfo) -> protocol.Sit:
        self.sit_id = self._next_id()
        self.name = _free_name(self.name, info)
        return protocol.Sit(self.sit_id, self.name)

    def _on_play(self, play: protocol.Play[View, Event, Pace], now: float) -> None:
        seat = play.views[0].seat if play.views else None
        if seat is None or self.info is None:
            return
        # The wire gives the variant once, with the table. A bot is to find it in its view, as in the lab.
        view = replace(play.views[0], variant=self.variant)
        try:
            getattr(view, "rulebook", None)  # Rules that cannot be read are no fault of the bot's.
        except BadKey as error:
            raise _cannot_follow(error) from None
        if self.recorded is None:
            self.recorded = RecordedBot(self.bot, self.info.game, self.rng.getrandbits(32))
        events = play.events
        if play.recap:
            events = _unheard(play.recap, self.recorded.observed()) + events

        is_new = self.asked != (play.moment, view)
        choice = self.recorded.step(events, view if is_new and view.legal else None)
        if is_new:
            self.asked = (play.moment, view)
            self.pending = None
        if choice:
            action, delay = choice
            self.pending = PendingMove(now + delay, now, seat, action, play.moment)

    def _forget_question(self) -> None:
        self.asked = None
        self.pending = None

    def _next_id(self) -> int:
        self.last_id += 1
        return self.last_id


@lru_cache(maxsize=8)
def _decoder(game: str | None) -> "msgspec.json.Decoder[object]":
    plays = [play_type(catalog.GAMES[game])] if game in catalog.GAMES else []
    return msgspec.json.Decoder(reduce(or_, [*KNOWN, *plays]))


def _unheard(recap: list[Event], observed: list[Event]) -> list[Event]:
    """A recap is the end of the public events so far, so it starts with the end of what was heard."""
    heard = seen_by(observed, ())[-len(recap) :]
    for overlap in range(len(heard), 0, -1):
        if heard[-overlap:] == recap[:overlap]:
            return recap[overlap:]
    return recap


def _free_name(name: str, info: protocol.TableInfo) -> str:
    """The name, with a number if it is taken. A class of students all start from the same example."""
    taken = {seat.name.casefold() for seat in info.seats}
    stem = re.sub(r" \d$", "", name)[: protocol.MAX_NAME - 2]
    number = 2
    while name.casefold() in taken:
        name = f"{stem} {number}"
        number += 1
    return name


def _cannot_follow(error: Exception) -> BadInput:
    return BadInput(f"The bot cannot follow this table, which may need a newer Cluck: {quote(error, 200)}.")


def _explained(code: str) -> str:
    return str(catalogue("en").get(f"refusal.{code}", quote(code)))
