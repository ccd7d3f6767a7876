"""A bot's side of the conversation with a table. No I/O: messages come in, and messages go out."""

import re
from collections.abc import Callable
from functools import lru_cache, reduce
from itertools import chain, count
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
    due: float
    asked_at: float
    seat: int
    action: Action
    moment: str


class BotClient:
    def __init__(self, bot: type[Bot], name: str, rng: Random, say: Callable[[str], None]) -> None:
        self.bot, self.name, self.rng, self.say = bot, name, rng, say
        self.token: str | None = None
        self.device = 0
        self.last_id = 0
        self.sitting: int | None = None
        self.info: protocol.TableInfo | None = None
        self.variant: Variant | None = None
        self.recorded: RecordedBot | None = None
        self.asked: tuple[str, View] | None = None
        self.pending: PendingMove | None = None
        self.games_played = 0
        self.dismissed = False

    def hello(self) -> protocol.Hello:
        self.asked = self.pending = None
        return protocol.Hello(protocol.PROTOCOL, self.token, "program")

    def leave(self) -> protocol.Leave:
        return protocol.Leave(self._next_id())

    def hear(self, text: str, now: float) -> list[protocol.FromDevice]:
        match self._read(text):
            case protocol.Ping(n=n):
                return [protocol.Pong(n)]
            case protocol.Welcome() as welcome:
                self.device, self.token, self.sitting = welcome.device, welcome.token, None
                self.last_id = max(self.last_id, welcome.last_id)
            case protocol.TableInfo() as info:
                return self._on_table(info)
            case protocol.Play() as play:
                self._on_play(play, now)
            case protocol.Refused(id=number, code=code) if number == self.sitting:
                if code == "name_taken" and self.info and _free_name(self.name, self.info) != self.name:
                    return [self._sit(self.info)]  # Another copy sat down at the same moment.
                raise BadInput(f"The table refused the bot a seat: {_explained(code)}")
            # An older server sends no `final`.
            case protocol.Bye(code=code, final=final) if final or code in protocol.FINAL_BYES:
                if code == "unknown_table" and self.info is None:
                    raise BadInput("There is no table with that code. Copy the link from its lobby.")
                if self.info is None:
                    raise BadInput(f"The table refused the bot: {_explained(code)}")
                self.say(f"The bot has been sent away: {_explained(code)}")
                self.dismissed = True
            case protocol.Bye(code=code):
                self.say(f"The bot has been cut off, and will try again: {_explained(code)}")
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
                if any(tag == kind.__struct_config__.tag for kind in KNOWN) or (game and tag == "play"):
                    raise
                return None
        except (msgspec.DecodeError, RecursionError) as error:
            raise _cannot_follow(error) from None

    def _on_table(self, info: protocol.TableInfo) -> list[protocol.FromDevice]:
        before, self.info, self.variant = self.info, info, Variant.of(info.settings.get("variant"))
        if before is None or before.number != info.number:
            self.recorded = self.asked = self.pending = None
        seat = next((number for number, seat in enumerate(info.seats) if seat.device == self.device), None)
        if seat is None:
            return [self._sit(info)] if self.sitting is None else []
        if before is None or all(seat.device != self.device for seat in before.seats):
            code = quote(info.code)
            self.say(f"{self.name} has a seat at table {code}, and plays when the host starts a game.")
        if info.ending and before and not before.ending and info.seats[seat].playing:
            self.games_played += 1
            outcome = info.ending.outcome
            scores = quote(", ".join(map(str, outcome.scores)))
            self.say(f"{self.name} {'won' if seat in outcome.winners else 'lost'}. Scores: {scores}.")
        return []

    def _sit(self, info: protocol.TableInfo) -> protocol.Sit:
        self.sitting, self.name = self._next_id(), _free_name(self.name, info)
        return protocol.Sit(self.sitting, self.name)

    def _on_play(self, play: protocol.Play[View, Event, Pace], now: float) -> None:
        if not play.views or (seat := play.views[0].seat) is None or self.info is None:
            return
        # The wire gives the variant once, with the table. A bot is to find it in its view, as in the lab.
        view, events = replace(play.views[0], variant=self.variant), play.events
        try:
            getattr(view, "rulebook", None)  # Rules that cannot be read are no fault of the bot's.
        except BadKey as error:
            raise _cannot_follow(error) from None
        if self.recorded is None:
            self.recorded = RecordedBot(self.bot, self.info.game, self.rng.getrandbits(32))
        if play.recap:
            events = _unheard(play.recap, self.recorded.observed()) + events
        news = self.asked != (play.moment, view)
        choice = self.recorded.step(events, view if news and view.legal else None)
        if news:
            self.asked = (play.moment, view)
            self.pending = choice and PendingMove(now + choice[1], now, seat, choice[0], play.moment)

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
    overlap = next(size for size in range(len(heard), -1, -1) if heard[len(heard) - size :] == recap[:size])
    return recap[overlap:]


def _free_name(name: str, info: protocol.TableInfo) -> str:
    """A class of students all start from the same example."""
    taken = {seat.name.casefold() for seat in info.seats}
    stem = re.sub(r" \d$", "", name)[: protocol.MAX_NAME - 2]
    numbered = (f"{stem} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


def _cannot_follow(error: Exception) -> BadInput:
    return BadInput(f"The bot cannot follow this table, which may need a newer Cluck: {quote(error, 200)}.")


def _explained(code: str) -> str:
    return str(catalogue("en").get(f"refusal.{code}", quote(code)))
