"""Chicken Chicken on the clock: countdowns, the pace of the cards, the slap's window and the replay."""

from msgspec.structs import replace

from cluck.core.errors import Refusal
from cluck.core.match import Match
from cluck.core.pacing import Move, Pacing, Stage
from cluck.core.record import Input, Reaction
from cluck.core.rules import Action, Seat
from cluck.games.chicken import rules, view
from cluck.games.chicken.pace import ChickenPace, StageName
from cluck.games.chicken.playback import Playback
from cluck.games.chicken.race import Race
from cluck.games.chicken.settings import SHORTEST_CARD_MS, USUAL_PACE_MS
from cluck.games.chicken.state import State

COUNTDOWN_MS = 2400
# The host's patience multiplies these.
LIMIT_MS: dict[StageName, int] = {"saying": 10_000, "challenging": 8000, "result": 3000}
LAST_CARD_MS = 4000
DUCK_MS = 2000
UNATTENDED_START_MS = 1500


class ChickenPacing(Pacing[State]):
    def __init__(self, match: Match[State], stage: Stage) -> None:
        super().__init__(match, stage)
        self.race = Race()
        self.since = stage.now
        """When the stage began or, while cards turn, when the top one was sent."""
        self.playback: Playback | None = None
        self.showing_result = False
        self.reactions: tuple[Reaction, ...] = ()
        self.eager_turn: Move | None = None
        """The Head Farmer's hand, held back until the top card has had its time."""

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def name(self) -> StageName:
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
        return f"{self.state.deal}.{self.name}.{len(self.state.pile)}"

    @property
    def fleeting(self) -> bool:
        return self.name == "turning"

    @property
    def judging(self) -> bool:
        return self.race.closes_at is not None

    @property
    def finished(self) -> bool:
        return self.name == "over"

    # What the table is told

    def pace(self) -> ChickenPace:
        limit, playback = self._limit, self.playback
        return ChickenPace(
            stage=self.name,
            clock=None if limit is None else self.clock(self.since, limit),
            replay_at=playback.at if playback else 0,
            replay_paused=playback is not None and playback.paused,
            photo_finish=self.reactions if self.state.result and len(self.reactions) > 1 else (),
            waiting_for=self.state.unanswered if self._all_must_answer else (),
        )

    def view(self, seat: Seat | None) -> view.ChickenView:
        seen = view.view(self.state, seat)
        if seat is None:
            return seen
        aid = view.last_beat(self.state) if self.stage.helped(seat) else None
        return replace(seen, legal=self._legal(seat), help=aid, tempo_ms=self._tempo)

    def awaited(self, seat: Seat) -> bool:
        return seat in self.state.unanswered

    def _legal(self, seat: Seat) -> tuple[Action, ...]:
        if self.playback:
            return self.playback.controls if self._controls_replay(seat) else ()
        if self.name in ("result", "countdown"):
            return ()
        offered = {"start": self.stage.attended(seat), "turn": self._by_hand}
        return tuple(action for action in rules.legal(self.state, seat) if offered.get(action, True))

    def _controls_replay(self, seat: Seat) -> bool:
        """The round's Head Farmer does. In place of a bot or someone absent, any person may."""
        state = self.state
        farmer = state.farmer if state.phase == "over" else (state.farmer - 1) % len(state.seats)
        return self.stage.attended(seat) and (seat == farmer or not self.stage.attended(farmer))

    @property
    def _by_hand(self) -> bool:
        return self.state.settings.pace_ms is None and self.stage.attended(self.state.farmer)

    @property
    def _all_must_answer(self) -> bool:
        return self.state.phase == "choosing" and self.state.settings.pace_ms is None

    @property
    def _tempo(self) -> int:
        sent = self.race.sent_at
        return round(sent[-1] - sent[-2]) if len(sent) > 1 else self.state.settings.pace_ms or USUAL_PACE_MS

    # Time

    @property
    def _limit(self) -> float | None:
        """The time that players are shown for this stage."""
        settings, name = self.state.settings, self.name
        if name == "countdown":
            return COUNTDOWN_MS
        if name in LIMIT_MS:
            return LIMIT_MS[name] * settings.patience
        if name != "turning" or self._all_must_answer:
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
        state, limit = self.state, self._limit
        if limit is not None:
            # A slap made in time may still be on its way.
            grace = max(map(self.stage.allowance, state.seats)) if self.name == "turning" else 0
            return self.since + limit + grace
        if self.name == "ready" and not self.stage.attended(state.farmer):
            return self.since + UNATTENDED_START_MS * state.settings.patience
        return self._next_card_at if state.phase == "turning" else None

    @property
    def _next_card_at(self) -> float | None:
        state = self.state
        if self._by_hand and not self.eager_turn:
            return None
        shown = SHORTEST_CARD_MS if self.eager_turn else state.settings.pace_ms or USUAL_PACE_MS
        if any(state.quacks.count(seat) < state.quacks_due for seat in state.seats):
            return self.since + max(shown, DUCK_MS * state.settings.patience)
        return self.since + shown

    def wake(self) -> None:
        if self.playback:
            self.playback.tick(self.stage.now)
            self._show_playback(self.playback)
        elif self.race.closes_at is not None:
            self._judge()
        elif self.showing_result:
            self.showing_result, self.since = False, self.stage.now
            self.stage.show()
        elif move := self.eager_turn:
            self.eager_turn = None
            self._play(Input(move.seat, move.action))
            self.stage.answer(move)
        else:
            self._play(Input("table", (rules.farmer_duties(self.state) or ("timeout",))[0]))

    def resume(self) -> None:
        if self.name == "turning":  # A restart has cut the round off.
            self.redeal()
        self.since = self.stage.now
        if self.playback:
            self.playback.since = self.stage.now

    def interrupt(self) -> None:
        """Nobody keeps a count through a pause, so the round is dealt again. A slap already made stands."""
        if self.race.closes_at is not None:
            self._judge()
        elif self.name in ("turning", "countdown"):
            self.redeal()

    def redeal(self) -> None:
        for slap in self.race.close(self.stage.rng):
            self.stage.answer(slap.move, "late")
        self._drop_eager_turn()
        self._play(Input("table", "redeal"))

    # Moves

    def act(self, move: Move) -> None:
        if move.action == "slap" and not self.state.settings.calm:
            self._slap(move)
            return
        if move.moment != self.moment or (self.race.closes_at is not None and move.action == "turn"):
            raise Refusal("late")
        if move.action not in self._legal(move.seat):
            raise Refusal("repeated" if (move.seat, move.action) in self.state.sealed else "illegal")
        if move.action == "turn":
            if self.eager_turn:
                raise Refusal("repeated")
            self.eager_turn = move
            return
        if self.playback:
            self.playback.control(move.action, self.stage.now)
            self._show_playback(self.playback)
        else:
            self._play(Input(move.seat, move.action))
        self.stage.answer(move)

    def _slap(self, move: Move) -> None:
        stage, seats = self.stage, self.state.seats
        turning, _, card = move.moment.rpartition(".")
        if self.name != "turning" or turning != self.moment.rpartition(".")[0] or not card.isdecimal():
            raise Refusal("illegal" if move.moment == self.moment else "late")
        self.race.enter(move, int(card), stage.now, stage.allowance(move.seat), stage.head_start(move.seat))
        if self.race.closes_at is None:
            self.race.closes_at = stage.now + max(stage.allowance(s) + stage.head_start(s) for s in seats)

    def _judge(self) -> None:
        winner, *beaten = slaps = self.race.close(self.stage.rng)
        self._drop_eager_turn()
        if winner.card < len(self.state.pile):
            self._play(Input("table", f"void:{winner.card}"))
        self.reactions = tuple(slap.reaction for slap in slaps)
        self._play(Input(winner.move.seat, "slap", self.reactions))
        self.stage.answer(winner.move)
        for slap in beaten:
            self.stage.answer(slap.move, "beaten")

    def _drop_eager_turn(self) -> None:
        if self.eager_turn:
            self.stage.answer(self.eager_turn, "late")
            self.eager_turn = None

    def _show_playback(self, playback: Playback) -> None:
        if playback.finished:
            self.playback, self.since = None, self.stage.now
        self.stage.show()

    def _play(self, entry: Input) -> None:
        before, moment, now = self.state, self.moment, self.stage.now
        self.stage.play(entry)
        state = self.state
        if entry.what == "start":
            self.race, self.reactions = Race(), ()
        if len(state.pile) > len(before.pile):
            self.race.sent_at.append(now)
        if state.result and not before.result:
            self.showing_result = True
            if state.result.challengers:
                self.playback = Playback(len(state.result.beats), state.settings.patience, now)
        if self.moment != moment:
            self.since = now
        if self._all_must_answer:
            self.stage.show()
