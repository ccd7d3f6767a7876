"""Which stage a round is at, what each seat may do in it, and what happens when its time is up."""

from collections.abc import Sequence

from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.match import Match
from cluck.engine.pacing import Pacing, SubmittedAction, TableContext
from cluck.engine.record import Input, Reaction
from cluck.engine.rules import Action, Chance, Drawn, Seat
from cluck.games.chicken import rules, view
from cluck.games.chicken.pacing import timing
from cluck.games.chicken.pacing.race import Race
from cluck.games.chicken.pacing.readers import READER_ACTIONS, Readers
from cluck.games.chicken.pacing.recount import Recount
from cluck.games.chicken.settings import USUAL_PACE_MS
from cluck.games.chicken.state import State
from cluck.games.chicken.view import ChickenPace, ChickenView, Stage

FARMER_DUTIES = ("start", "turn")


class ChickenPacing(Pacing[State]):
    def __init__(self, match: Match[State], table: TableContext) -> None:
        super().__init__(match, table)
        self.race = Race(table, match.state.seats)
        self.readers = Readers(match.state.settings, table)
        self.recount: Recount | None = None
        self.showing_result = False
        self.since = table.now
        """When the stage began or, while cards turn, when the top one was sent."""
        self.reactions: tuple[Reaction, ...] = ()
        """Of everyone who slapped in this round, the winner first."""
        self.eager_turn: SubmittedAction | None = None
        """The Head Farmer's hand, held back until the top card has had its time."""
        self.stood_in = False
        """Whether a stand-in has let a card of this round go by."""

    # Where the round stands

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def stage(self) -> Stage:
        if self.recount:
            return "replay"
        if self.showing_result:
            return "result"
        match self.state.phase:
            case "ready" | "saying" | "challenging" | "over" as phase:
                return phase
        return "turning" if self.state.pile else "countdown"

    @property
    def moment(self) -> str:
        """Such as `3.turning.7`, for the seventh card of the third deal."""
        # A `start` that was refused for a reader's sake is offered again as a new decision.
        step = self.readers.releases if self.stage == "ready" else len(self.state.pile)
        return f"{self.state.deal}.{self.stage}.{step}"

    @property
    def fleeting(self) -> bool:
        return self.stage == "turning" and not self._survives_a_break

    @property
    def _survives_a_break(self) -> bool:
        """Whether every card of the round has waited for every person, or they all have the yard drawn."""
        if self.state.settings.untimed and not self.stood_in:
            return True
        people = self._people
        return bool(people) and all(self.table.has_aid(seat) for seat in people)

    @property
    def judging(self) -> bool:
        return self.race.has_slaps

    @property
    def finished(self) -> bool:
        return self.stage == "over"

    @property
    def _people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.match.seats) if not player.bot]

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

    # What the table is told

    def pace(self) -> ChickenPace:
        state = self.state
        limit = self._time_limit
        close_race = state.result is not None and len(self.reactions) > 1
        return ChickenPace(
            stage=self.stage,
            clock=None if limit is None else self.clock(self.since, limit),
            replay_at=self.recount.shown if self.recount else 0,
            replay_paused=self.recount is not None and self.recount.paused,
            photo_finish=self.reactions if close_race else (),
            waiting_for=state.awaited if state.settings.untimed else (),
            reading=self._reading,
            dealer=None if self._dealer == state.farmer else self._dealer,
        )

    def view(self, seat: Seat | None) -> ChickenView:
        seen = view.view(self.state, seat)
        if seat is None:
            return seen
        aid = view.last_beat(self.state) if self.table.has_aid(seat) else None
        tempo_ms = self.race.tempo_ms
        if tempo_ms is None:
            tempo_ms = self.state.settings.pace_ms or USUAL_PACE_MS
        return replace(seen, legal=self._legal(seat), help=aid, tempo_ms=tempo_ms)

    def awaited(self, seat: Seat) -> bool:
        return seat in self.state.awaited

    def options(self, chance: Chance) -> Sequence[Drawn]:
        """In calm mode a head start goes first: only the slappers with the largest are in the lot."""
        if chance.kind != "lot":
            return chance.options
        slappers = self.state.chose("slap")
        largest = max(self.table.head_start(seat) for seat in slappers)
        return [seat for seat in slappers if self.table.head_start(seat) == largest]

    def _legal(self, seat: Seat) -> tuple[Action, ...]:
        if self.recount:
            return self.recount.controls if self._controls_recount(seat) else ()
        if self.stage in ("result", "countdown"):
            return ()
        actions = [action for action in rules.legal(self.state, seat) if action not in FARMER_DUTIES]
        if seat == self._dealer:
            actions += [duty for duty in rules.farmer_duties(self.state) if self._is_left_to_dealer(duty)]
        return tuple(actions)

    def _is_left_to_dealer(self, duty: Action) -> bool:
        """Otherwise the table does it, when its time comes."""
        if duty == "turn":
            return self._by_hand
        return self.table.attended(self._dealer) and not self._reading

    def _controls_recount(self, seat: Seat) -> bool:
        """The round's Head Farmer does. In place of a bot or someone absent, any person may."""
        farmer = self.state.farmer_of_result
        return self.table.attended(seat) and (seat == farmer or not self.table.attended(farmer))

    # Time

    @property
    def bots_wait_until(self) -> float:
        if self.stage == "saying" and self._people:
            return self.since + timing.CAPTION_MS
        return 0

    @property
    def _time_limit(self) -> float | None:
        return timing.time_limit(self.state, self.stage)

    @property
    def due(self) -> float | None:
        if self.recount:
            return self.recount.due
        if self.race.has_slaps:
            return self.race.closes_at
        if self._reading:
            return min(self.readers.deadline(seat, self.since) for seat in self._reading)
        limit = self._time_limit
        if limit is not None:
            return self.since + limit + self._grace
        if self.stage == "ready" and not self.table.attended(self._dealer):
            return self.since + timing.unattended_start_time(self.state)
        if self.state.phase == "turning":
            return self._next_card_at
        return None

    @property
    def _grace(self) -> float:
        """Added to a card's time limit, since a slap that was made in time may still be on its way."""
        if self.stage != "turning":
            return 0
        return max(self.table.allowance(seat) for seat in self.state.seats)

    @property
    def _next_card_at(self) -> float | None:
        if self.eager_turn:
            return self.since + timing.card_time(self.state, by_hand=True)
        if self._by_hand:
            return None
        return self.since + timing.card_time(self.state, by_hand=False)

    def wake(self) -> None:
        if self.recount:
            self.recount.tick(self.table.now)
            self._show_recount(self.recount)
        elif self.race.has_slaps:
            self._judge_race()
        elif self.showing_result:
            self.showing_result = False
            self.since = self.table.now
            self.table.show()
        elif self._reading:
            self.readers.remove_overdue(self.since)
            self._show_readers()
        elif self.eager_turn:
            move = self.eager_turn
            self.eager_turn = None
            self._play_move(move)
            self.table.answer(move)
        else:
            duties = rules.farmer_duties(self.state)
            self._play(Input("table", duties[0] if duties else "timeout"))

    # Pauses and restarts

    def resume(self) -> None:
        if self.stage == "turning" and not self.race.sent_at:  # A restart has cut the round off.
            self.redeal()
        self.since = self.table.now
        if self.recount:
            self.recount.since = self.table.now

    def interrupt(self) -> None:
        """A slap that was already made stands. Otherwise, a round is dealt again if anyone may lose count."""
        self._drop_eager_turn()
        if self.race.has_slaps:
            self._judge_race()
        elif self.fleeting or self.stage == "countdown":
            self.redeal()

    @property
    def can_redeal(self) -> bool:
        return "redeal" in rules.calls(self.state)

    def redeal(self) -> None:
        for slap in self.race.close():
            self.table.answer(slap.move, "late")
        self._drop_eager_turn()
        self._play(Input("table", "redeal"))

    # What players do

    def act(self, move: SubmittedAction) -> None:
        if move.action == "slap" and not self.state.settings.calm:
            if move.seat in self.state.sitting_out:
                raise Refusal("illegal")
            self.race.enter(move, self._card_slapped(move))
            return  # It is answered when the race is judged.
        if move.action in READER_ACTIONS:
            self._note_reader(move)
            return
        self._check(move)
        if move.action == "turn":
            self.eager_turn = move
            return  # It is answered when the card is turned.
        if self.recount:
            self.recount.control(move.action, self.table.now)
            self._show_recount(self.recount)
        else:
            self._play_move(move)
        self.table.answer(move)

    def _check(self, move: SubmittedAction) -> None:
        if move.moment != self.moment:
            raise Refusal("late")
        if move.action == "turn" and self.race.has_slaps:
            raise Refusal("late")
        if move.action == "start" and move.seat == self._dealer and self._reading:
            raise Refusal("late")
        if move.action not in self._legal(move.seat):
            already_sealed = (move.seat, move.action) in self.state.sealed
            raise Refusal("repeated" if already_sealed else "illegal")
        if move.action == "turn" and self.eager_turn:
            raise Refusal("repeated")

    def _card_slapped(self, move: SubmittedAction) -> int:
        """The number in the move's moment. It may be that of a card which has just been covered."""
        deal_and_stage, _, card = move.moment.rpartition(".")
        this_pile = self.stage == "turning" and deal_and_stage == f"{self.state.deal}.turning"
        if not this_pile or not card.isdecimal():
            raise Refusal("illegal" if move.moment == self.moment else "late")
        return int(card)

    def _judge_race(self) -> None:
        slaps = self.race.close()
        winner, *beaten = slaps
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

    def _note_reader(self, move: SubmittedAction) -> None:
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

    def _show_recount(self, recount: Recount) -> None:
        if recount.finished:
            self.recount = None
            self.since = self.table.now
        self.table.show()

    # Handing inputs to the rules

    def _play_move(self, move: SubmittedAction) -> None:
        """The rules take a duty only from the Head Farmer, or from the table."""
        if move.action in FARMER_DUTIES and move.seat != self.state.farmer:
            self._play(Input("table", move.action))
        else:
            self._play(Input(move.seat, move.action))

    def _play(self, entry: Input) -> None:
        before = self.state
        moment_before = self.moment
        self.table.play(entry)
        state = self.state

        if entry.what == "start":
            self._begin_round()
        if entry.what == "wait" and entry.by in self._people and not self.table.attended(entry.by):
            self.stood_in = True
        if len(state.pile) > len(before.pile):
            self.race.card_sent()
        if state.result and not before.result:
            self.showing_result = True
            if state.result.challengers:
                self.recount = Recount(len(state.result.beats), state.settings.patience, self.table.now)
        if self.moment != moment_before:
            self.since = self.table.now
        if state.settings.untimed:  # The table sees who has answered, never how.
            self.table.show()

    def _begin_round(self) -> None:
        self.race = Race(self.table, self.state.seats)
        self.reactions = ()
        self.stood_in = False
