"""Chicken Chicken on the clock: countdowns, the pace of the cards, the slap's window and the replay."""

from collections.abc import Sequence

from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.match import Match
from cluck.engine.pacing import Move, Pacing, TableContext
from cluck.engine.record import Input, Reaction
from cluck.engine.rules import Action, Chance, Drawn, Seat
from cluck.games.chicken import readers, rules, view
from cluck.games.chicken.playback import Playback
from cluck.games.chicken.race import Race
from cluck.games.chicken.readers import Readers
from cluck.games.chicken.settings import SHORTEST_CARD_MS, USUAL_PACE_MS
from cluck.games.chicken.state import State
from cluck.games.chicken.view import ChickenPace, Stage

COUNTDOWN_MS = 2400
# The host's patience multiplies these.
LIMIT_MS: dict[Stage, int] = {"saying": 10_000, "challenging": 8000, "result": 3000}
LAST_CARD_MS = 4000
QUACK_MS = 2000
UNATTENDED_START_MS = 1500
CAPTION_MS = 1500
"""The least time that people get to read that a bot must say the count."""
DUTIES = ("start", "turn")


class ChickenPacing(Pacing[State]):
    def __init__(self, match: Match[State], table: TableContext) -> None:
        super().__init__(match, table)
        self.race = Race()
        self.since = table.now
        """When the stage began or, while cards turn, when the top one was sent."""
        self.playback: Playback | None = None
        self.showing_result = False
        self.reactions: tuple[Reaction, ...] = ()
        self.eager_turn: Move | None = None
        """The Head Farmer's hand, held back until the top card has had its time."""
        self.stood_in = False
        """Whether a stand-in has let a card of this round go by."""
        self.readers = Readers(match.state.settings, table)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def stage(self) -> Stage:
        if self.playback:
            return "replay"
        if self.showing_result:
            return "result"
        match self.state.phase:
            case "ready" | "saying" | "challenging" | "over" as phase:
                return phase
        return "turning" if self.state.pile else "countdown"

    @property
    def moment(self) -> str:
        # A `start` that was refused for a reader's sake is offered again as a new decision.
        step = self.readers.releases if self.stage == "ready" else len(self.state.pile)
        return f"{self.state.deal}.{self.stage}.{step}"

    @property
    def fleeting(self) -> bool:
        return self.stage == "turning" and not self._survives_a_break

    @property
    def judging(self) -> bool:
        return self.race.closes_at is not None

    @property
    def finished(self) -> bool:
        return self.stage == "over"

    # What the table is told

    def pace(self) -> ChickenPace:
        limit, playback = self._limit, self.playback
        return ChickenPace(
            stage=self.stage,
            clock=None if limit is None else self.clock(self.since, limit),
            replay_at=playback.at if playback else 0,
            replay_paused=playback is not None and playback.paused,
            photo_finish=self.reactions if self.state.result and len(self.reactions) > 1 else (),
            waiting_for=self._awaited if self.state.settings.untimed else (),
            reading=self._reading,
            dealer=None if self._dealer == self.state.farmer else self._dealer,
        )

    def view(self, seat: Seat | None) -> view.ChickenView:
        seen = view.view(self.state, seat)
        if seat is None:
            return seen
        aid = view.last_beat(self.state) if self.table.helped(seat) else None
        return replace(seen, legal=self._legal(seat), help=aid, tempo_ms=self._tempo)

    def awaited(self, seat: Seat) -> bool:
        return seat in self._awaited

    def options(self, chance: Chance) -> Sequence[Drawn]:
        """In calm mode a head start goes first: only the slappers with the largest are in the lot."""
        if chance.kind != "lot":
            return chance.options
        head_starts = {seat: self.table.head_start(seat) for seat in self.state.chose("slap")}
        return [seat for seat, ms in head_starts.items() if ms == max(head_starts.values())]

    def _legal(self, seat: Seat) -> tuple[Action, ...]:
        if self.playback:
            return self.playback.controls if self._controls_replay(seat) else ()
        if self.stage in ("result", "countdown"):
            return ()
        own = tuple(action for action in rules.legal(self.state, seat) if action not in DUTIES)
        if seat != self._dealer:
            return own
        offered = {"start": self.table.attended(seat) and not self._reading, "turn": self._by_hand}
        return own + tuple(duty for duty in rules.farmer_duties(self.state) if offered[duty])

    def _controls_replay(self, seat: Seat) -> bool:
        """The round's Head Farmer does. In place of a bot or someone absent, any person may."""
        state = self.state
        farmer = state.farmer if state.phase == "over" else (state.farmer - 1) % len(state.seats)
        return self.table.attended(seat) and (seat == farmer or not self.table.attended(farmer))

    @property
    def _dealer(self) -> Seat:
        """Who starts the round and turns its cards."""
        return self.state.farmer

    @property
    def _by_hand(self) -> bool:
        return self.state.settings.pace_ms is None and self.table.attended(self._dealer)

    @property
    def _reading(self) -> tuple[Seat, ...]:
        """The readers who are holding the round up now."""
        return self.readers.seats if self.stage == "ready" else ()

    @property
    def _awaited(self) -> tuple[Seat, ...]:
        state = self.state
        return (state.slapper,) if state.phase == "saying" and state.slapper is not None else state.unanswered

    @property
    def _people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.match.seats) if not player.bot]

    @property
    def _survives_a_break(self) -> bool:
        """Whether every card of the round has waited for every person, or they all have the yard drawn."""
        if self.state.settings.untimed and not self.stood_in:
            return True
        return bool(self._people) and all(map(self.table.helped, self._people))

    @property
    def _tempo(self) -> int:
        sent = self.race.sent_at
        return round(sent[-1] - sent[-2]) if len(sent) > 1 else self.state.settings.pace_ms or USUAL_PACE_MS

    # Time

    @property
    def bots_wait_until(self) -> float:
        return self.since + CAPTION_MS if self.stage == "saying" and self._people else 0

    @property
    def _limit(self) -> float | None:
        """The time that players are shown for this stage."""
        settings, stage = self.state.settings, self.stage
        if stage == "countdown":
            return COUNTDOWN_MS
        if settings.untimed and stage != "result":
            return None
        if stage in LIMIT_MS:
            return LIMIT_MS[stage] * settings.patience
        if stage != "turning":
            return None
        if self.state.exhausted:
            return max(LAST_CARD_MS * settings.patience, settings.pace_ms or 0)
        return settings.pace_ms if self.state.phase == "choosing" else None

    @property
    def due(self) -> float | None:
        if self.playback:
            return self.playback.due
        if self.race.closes_at is not None:
            return self.race.closes_at
        if self._reading:
            return min(self.readers.deadline(seat, self.since) for seat in self._reading)
        state, limit = self.state, self._limit
        if limit is not None:
            # A slap made in time may still be on its way.
            grace = max(map(self.table.allowance, state.seats)) if self.stage == "turning" else 0
            return self.since + limit + grace
        if self.stage == "ready" and not self.table.attended(self._dealer):
            return self.since + UNATTENDED_START_MS * state.settings.patience
        return self._next_card_at if state.phase == "turning" else None

    @property
    def _next_card_at(self) -> float | None:
        state = self.state
        if self._by_hand and not self.eager_turn:
            return None
        shown = SHORTEST_CARD_MS if self.eager_turn else state.settings.pace_ms or USUAL_PACE_MS
        if any(state.quacks.count(seat) < state.quacks_due for seat in state.seats):
            return self.since + max(shown, QUACK_MS * state.settings.patience)
        return self.since + shown

    def wake(self) -> None:
        if self.playback:
            self.playback.tick(self.table.now)
            self._show_playback(self.playback)
        elif self.race.closes_at is not None:
            self._judge()
        elif self.showing_result:
            self.showing_result, self.since = False, self.table.now
            self.table.show()
        elif self._reading:
            self.readers.remove_overdue(self.since)
            self._show_readers()
        elif move := self.eager_turn:
            self.eager_turn = None
            self._play_move(move)
            self.table.answer(move)
        else:
            self._play(Input("table", (rules.farmer_duties(self.state) or ("timeout",))[0]))

    def resume(self) -> None:
        if self.stage == "turning" and not self.race.sent_at:  # A restart has cut the round off.
            self.redeal()
        self.since = self.table.now
        if self.playback:
            self.playback.since = self.table.now

    def interrupt(self) -> None:
        """A round whose count a pause would cost is dealt again. A slap already made stands."""
        self._drop_eager_turn()
        if self.race.closes_at is not None:
            self._judge()
        elif self.fleeting or self.stage == "countdown":
            self.redeal()

    @property
    def can_redeal(self) -> bool:
        return "redeal" in rules.calls(self.state)

    def redeal(self) -> None:
        for slap in self.race.close(self.table.rng):
            self.table.answer(slap.move, "late")
        self._drop_eager_turn()
        self._play(Input("table", "redeal"))

    # Moves

    def act(self, move: Move) -> None:
        if move.action == "slap" and not self.state.settings.calm:
            self._slap(move)
            return
        if move.action in readers.ACTIONS:
            self._note_reader(move)
            return
        if move.moment != self.moment or (self.race.closes_at is not None and move.action == "turn"):
            raise Refusal("late")
        if move.action == "start" and move.seat == self._dealer and self._reading:
            raise Refusal("late")
        if move.action not in self._legal(move.seat):
            raise Refusal("repeated" if (move.seat, move.action) in self.state.sealed else "illegal")
        if move.action == "turn":
            if self.eager_turn:
                raise Refusal("repeated")
            self.eager_turn = move
            return
        if self.playback:
            self.playback.control(move.action, self.table.now)
            self._show_playback(self.playback)
        else:
            self._play_move(move)
        self.table.answer(move)

    def _note_reader(self, move: Move) -> None:
        """It counts at any moment. While cards turn, it holds up the next round."""
        before = self._reading
        if move.action == "done_reading":
            self.readers.remove(move.seat)
        else:
            self.readers.add(move.seat)
            if self.stage == "countdown":  # A slow phone has only just loaded the game.
                self.redeal()
        if self._reading != before:
            self._show_readers()
        self.table.answer(move)

    def _show_readers(self) -> None:
        if not self._reading:
            self.since = self.table.now
        self.table.show()

    def _slap(self, move: Move) -> None:
        table, seats = self.table, self.state.seats
        turning, _, card = move.moment.rpartition(".")
        if self.stage != "turning" or turning != self.moment.rpartition(".")[0] or not card.isdecimal():
            raise Refusal("illegal" if move.moment == self.moment else "late")
        self.race.enter(move, int(card), table.now, table.allowance(move.seat), table.head_start(move.seat))
        if self.race.closes_at is None:
            self.race.closes_at = table.now + max(table.allowance(s) + table.head_start(s) for s in seats)

    def _judge(self) -> None:
        winner, *beaten = slaps = self.race.close(self.table.rng)
        self._drop_eager_turn()
        if winner.card < len(self.state.pile):
            self._play(Input("table", f"void:{winner.card}"))
        self.reactions = tuple(slap.reaction for slap in slaps)
        self._play(Input(winner.move.seat, "slap", self.reactions))
        self.table.answer(winner.move)
        for slap in beaten:
            self.table.answer(slap.move, "beaten")

    def _drop_eager_turn(self) -> None:
        if self.eager_turn:
            self.table.answer(self.eager_turn, "late")
            self.eager_turn = None

    def _show_playback(self, playback: Playback) -> None:
        if playback.finished:
            self.playback, self.since = None, self.table.now
        self.table.show()

    def _play_move(self, move: Move) -> None:
        """The rules take a duty only from the Head Farmer, or from the table."""
        for_the_farmer = move.action in DUTIES and move.seat != self.state.farmer
        self._play(Input("table" if for_the_farmer else move.seat, move.action))

    def _play(self, entry: Input) -> None:
        before, moment, now = self.state, self.moment, self.table.now
        self.table.play(entry)
        state = self.state
        if entry.what == "start":
            self.race, self.reactions, self.stood_in = Race(), (), False
        if entry.what == "wait" and entry.by in self._people and not self.table.attended(entry.by):
            self.stood_in = True
        if len(state.pile) > len(before.pile):
            self.race.sent_at.append(now)
        if state.result and not before.result:
            self.showing_result = True
            if state.result.challengers:
                self.playback = Playback(len(state.result.beats), state.settings.patience, now)
        if self.moment != moment:
            self.since = now
        if state.settings.untimed:  # The table sees who has answered, never how.
            self.table.show()
