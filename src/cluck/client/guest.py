"""A bot's side of the conversation with a table. No I/O: messages come in, and messages go out."""

import re
from collections.abc import Callable
from itertools import chain, count
from random import Random
from typing import Any, NamedTuple

import msgspec

from cluck import catalog, wire
from cluck.client.seat_record import Minder
from cluck.core.bot import Bot
from cluck.core.errors import BadInput
from cluck.core.rules import Action, Event, View, seen_by
from cluck.locales import catalogue
from cluck.table.schema import play_type

KNOWN: dict[str, Any] = {
    "welcome": wire.Welcome,
    "ping": wire.Ping,
    "done": wire.Done,
    "refused": wire.Refused,
    "bye": wire.Bye,
    "table": wire.TableInfo,
}


class Plan(NamedTuple):
    due: float
    asked_at: float
    seat: int
    action: Action
    moment: str


class Guest:
    def __init__(self, bot: type[Bot], name: str, rng: Random, say: Callable[[str], None]) -> None:
        self.bot, self.name, self.rng, self.say = bot, name, rng, say
        self.token: str | None = None
        self.device = 0
        self.last_id = 0
        self.sitting: int | None = None
        self.info: wire.TableInfo | None = None
        self.minder: Minder | None = None
        self.asked: tuple[str, View] | None = None
        self.plan: Plan | None = None
        self.games_played = 0
        self.dismissed = False

    def hello(self) -> wire.Hello:
        self.asked = self.plan = None
        return wire.Hello(wire.PROTOCOL, self.token, "program")

    def leave(self) -> wire.Leave:
        return wire.Leave(self._next_id())

    def hear(self, text: str, now: float) -> list[wire.FromDevice]:
        match self._read(text):
            case wire.Ping(n=n):
                return [wire.Pong(n)]
            case wire.Welcome() as welcome:
                self.device, self.token, self.sitting = welcome.device, welcome.token, None
                self.last_id = max(self.last_id, welcome.last_id)
            case wire.TableInfo() as info:
                return self._look_round(info)
            case wire.Play() as play:
                self._think(play, now)
            case wire.Refused(id=number, code=code) if number == self.sitting:
                if code == "name_taken" and self.info and _free_name(self.name, self.info) != self.name:
                    return [self._sit(self.info)]  # Another copy sat down at the same moment.
                raise BadInput(f"The table refused the bot a seat: {_explained(code)}")
            case wire.Bye(code=code) if code in wire.FINAL_BYES:
                if self.info is None:
                    raise BadInput(f"The table refused the bot: {_explained(code)}")
                self.say(f"The bot has been sent away: {_explained(code)}")
                self.dismissed = True
            case wire.Bye(code=code):
                self.say(f"The bot has been cut off, and will try again: {_explained(code)}")
        return []

    def act(self, now: float) -> list[wire.FromDevice]:
        plan = self.plan
        if plan is None or plan.due > now:
            return []
        self.plan = None
        return [wire.Act(self._next_id(), plan.seat, plan.action, plan.moment, now - plan.asked_at)]

    def _read(self, text: str) -> object:
        """None for a message of a kind that this Cluck does not know."""
        try:
            data = msgspec.json.decode(text)
            kind = KNOWN.get(data["type"])
            if data["type"] == "play" and self.info:
                kind = play_type(catalog.GAMES[self.info.game])
            return kind and msgspec.convert(data, kind)
        except (msgspec.DecodeError, KeyError, TypeError) as error:
            raise BadInput(
                f"The bot cannot follow this table, which may need a newer Cluck: {error}."
            ) from None

    def _look_round(self, info: wire.TableInfo) -> list[wire.FromDevice]:
        before, self.info = self.info, info
        if before is None or before.number != info.number:
            self.minder = self.asked = self.plan = None
        seat = next((number for number, seat in enumerate(info.seats) if seat.device == self.device), None)
        if seat is None:
            return [self._sit(info)] if self.sitting is None else []
        if before is None or all(seat.device != self.device for seat in before.seats):
            self.say(f"{self.name} has a seat at table {info.code}, and plays when the host starts a game.")
        if info.ending and before and not before.ending and info.seats[seat].playing:
            self.games_played += 1
            outcome = info.ending.outcome
            scores = ", ".join(map(str, outcome.scores))
            self.say(f"{self.name} {'won' if seat in outcome.winners else 'lost'}. Scores: {scores}.")
        return []

    def _sit(self, info: wire.TableInfo) -> wire.Sit:
        self.sitting, self.name = self._next_id(), _free_name(self.name, info)
        return wire.Sit(self.sitting, self.name)

    def _think(self, play: wire.Play[Any, Any, Any], now: float) -> None:
        view, events = play.views[0], play.events
        if view.seat is None or self.info is None:
            return
        if self.minder is None:
            self.minder = Minder(self.bot, self.info.game, self.rng.getrandbits(32))
        if play.recap:
            events = _unheard(play.recap, self.minder.observed()) + events
        news = self.asked != (play.moment, view)
        choice = self.minder.step(events, view if news and view.legal else None)
        if news:
            self.asked = (play.moment, view)
            self.plan = choice and Plan(now + choice[1], now, view.seat, choice[0], play.moment)

    def _next_id(self) -> int:
        self.last_id += 1
        return self.last_id


def _unheard(recap: list[Event], observed: list[Event]) -> list[Event]:
    """A recap is the end of the public story so far, so it starts with the end of what was heard."""
    heard = seen_by(observed, ())[-len(recap) :]
    overlap = next(size for size in range(len(heard), -1, -1) if heard[len(heard) - size :] == recap[:size])
    return recap[overlap:]


def _free_name(name: str, info: wire.TableInfo) -> str:
    """A class of students all start from the same example."""
    taken = {seat.name.casefold() for seat in info.seats}
    stem = re.sub(r" \d$", "", name)[: wire.MAX_NAME - 2]
    numbered = (f"{stem} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in taken)


def _explained(code: str) -> str:
    return str(catalogue("en").get(f"refusal.{code}", code))
