"""What a report says of the Kitchen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from markupsafe import Markup

from cluck.engine.record import Record
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME, TurnTime
from cluck.games.kitchen.lab.report import batches, counting
from cluck.games.kitchen.lab.report.batches import BOTS, WATCHED_BOT
from cluck.games.kitchen.lab.report.figures import DRAG_TURNS, Measured, measured
from cluck.games.kitchen.lab.report.subjects import ACCUSATION, giving_rooms, milestones, offered, source_id
from cluck.games.kitchen.lab.runner import TURN_LIMIT, play_kitchen
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.lab.report.figure import Figure, Key, share_of
from cluck.lab.report.findings import Batch, Findings, Headline, Row
from cluck.lab.report.judge import Judge
from cluck.lab.report.tags import join
from cluck.lab.report.texts import Texts

DUEL = Key("skill", 2, "expert")

SLIGHT_EDGE = 0.1
"""Up to this much more, or less, than a fair share."""

# Where advice begins.
OFTEN_DRAGS, FEW_TURNS_EACH = 0.2, 4
LITTLE_SKILL, SELDOM_SWAYED = 0.56, 0.15
IDLE_CHOICE = 0.03
RARE_SOURCE, MAIN_SOURCE = 0.03, 0.8


@dataclass
class KitchenFindings(Findings):
    settings: Settings
    game = GAME
    mascot = "props/mama"
    method: ClassVar = {"turn_limit": TURN_LIMIT, "drag_turns": DRAG_TURNS}
    styles = ("random", "bold", "wary")
    rehearsal_inputs = 6000
    assumed_seconds = ASSUMED_TURN_TIME.seconds

    pace: TurnTime = ASSUMED_TURN_TIME
    """Two variants that are compared need the same one, or their minutes would differ by that alone."""

    def first_look(self) -> Iterator[Batch]:
        return batches.first_look(self.settings, self.players)

    def round(self, number: int, kernel: bool) -> Iterator[Batch]:
        return batches.for_page(number, self.players, kernel)

    def export_round(self, number: int, kernel: bool) -> Iterator[Batch]:
        return batches.for_export(number, self.players, kernel, self.hardly_ends)

    def play_one(self, batch: Batch, seed: int, number: int) -> int:
        return counting.play(self.totals, self.settings, batch, seed, number)

    def bots_game(self, bot: str, players: int, seed: int, number: int) -> Record:
        return play_kitchen(self.settings, [GAME.bots[bot]] * players, seed, number).record()

    def keep_pace(self, seconds: float, real_turns: int, by_bots: float | None) -> None:
        self.pace = TurnTime(seconds, real_turns)

    def measured(self) -> Measured:
        return measured(self.totals, self.settings.rulebook, self.pace)

    @property
    def hardly_ends(self) -> bool:
        games, unfinished = self._tables("games"), self._tables("unfinished")
        return 2 * unfinished >= games > 0

    def exported(self, measure: str) -> str:
        return "bathroom" if measure == "showing" else measure

    def rules(self) -> dict[str, object]:
        board, eggs, redraw = self.settings.board, self.settings.eggs_to_win, self.settings.bathroom_redraw
        return {"spaces": board, "eggs_to_win": eggs, "bathroom_redraw": redraw} | (
            {"seconds_a_turn": self.pace.seconds} if self.pace.real_turns else {}
        )

    def rows(self, say: Texts) -> dict[str, list[Row]]:
        book, n, rooms = self.settings.rulebook, self.players, self.described(say).things["rooms"]
        sources = {source_id(room): rooms[room].name for room in giving_rooms(book)}
        if any(room.exposed for room in book.spaces):
            sources[ACCUSATION] = say("report.source.accusation")
        choices = {
            name: say(f"report.choice_name.{kind}", room=rooms[room].name if room else "")
            for name, (room, kind) in offered(book).items()
        }
        return {
            "length": [Row(Key("minutes", n, bot), say(f"bot.{bot}"), "minutes") for bot in BOTS],
            "seat": [
                Row(Key("seat", n, str(seat)), say("report.seat.label", seat=seat), even=1 / n)
                for seat in range(1, n + 1)
            ],
            "skill": [
                Row(Key("skill", size, "expert"), say("report.players", players=size), even=1 / size)
                for size in sorted({2, n})
            ],
            "choice": [Row(Key("choice", 2, name), label, "points", 0) for name, label in choices.items()],
            "eggs": [Row(Key("eggs", n, source), label) for source, label in sources.items()],
            "leader": [
                Row(Key("leader", n, str(eggs)), say("report.leader.label", count=eggs))
                for eggs in milestones(book)[-1:]
            ],
        }

    def answers(self, say: Texts, judge: Judge) -> dict[str, Markup]:
        answers = self.length_answer(say, BOTS)
        if self._tables("unfinished"):
            answers["length"] = join(answers.get("length"), self._unfinished(say), between=" ")
        if edge := self._edge(judge):
            answers["seat"] = self._edge_words(say, *edge)
        elif self.shown(Key("seat", self.players, "1")):
            answers["seat"] = say("report.seat.even")
        if duel := self.shown(DUEL):
            key = "report.skill.counts" if judge.above(duel, 0.5) else "report.skill.unseen"
            answers["skill"] = say(key, share=say.value(duel, "percent"))
        return answers

    def headline(self, say: Texts, judge: Judge) -> list[Headline]:
        length, seats, skill = (Headline(say(f"report.headline.{it}")) for it in ("length", "seat", "skill"))
        if self.hardly_ends:
            stopped = {"number": self._tables("unfinished"), "games": self._tables("games")}
            length = Headline(length.label, say("report.headline.endless"), say("report.stopped", **stopped))
        elif span := self.minutes(say, BOTS):
            length = Headline(length.label, "–".join(dict.fromkeys(span[:2])), say.sample(span[2]))
        if edge := self._edge(judge):
            seat, won = edge
            value = say("report.headline.slight" if self._slight(won) else "report.headline.large")
            which = say("report.headline.edge", seat=seat, share=say.number(won.estimate.value, "percent"))
            note = say("report.headline.fair", fair=self._fair(say), sample=say.sample(won))
            seats = Headline(seats.label, value, join(which, note, between=" · "))
        elif first := self.shown(Key("seat", self.players, "1")):
            seats = Headline(seats.label, say("report.headline.no_edge"), say.sample(first))
        if duel := self.shown(DUEL):
            key = "report.headline.luck_is" if judge.above(duel, 0.5) else "report.headline.maybe_luck"
            note = say(key, sample=say.sample(duel))
            skill = Headline(skill.label, say.number(duel.estimate.value, "percent"), note)
        return [length, seats, skill]

    def advice(self, say: Texts, judge: Judge) -> Iterator[Markup]:
        if self.hardly_ends:
            yield join(say("report.advice.endless"), self._unfinished(say), between=" ")
            return
        rows, drags = self.rows(say), {bot: self.shown(Key("drags", self.players, bot)) for bot in BOTS}
        if slow := [(it, bot) for bot, it in drags.items() if it and judge.above(it, OFTEN_DRAGS)]:
            worst, bot = max(slow, key=lambda style: style[0].estimate.value)
            minutes, share = say.number(self.pace.minutes(DRAG_TURNS), "minutes"), say.value(worst, "percent")
            drag = say("report.advice.drags", bot=say(f"bot.{bot}"), share=share, minutes=minutes)
            yield join(drag, f"({say.sample(worst)})", between=" ")
        lengths = [it for bot in BOTS if (it := self.shown(Key("turns", self.players, bot)))]
        if lengths and all(judge.below(it, FEW_TURNS_EACH * self.players) for it in lengths):
            yield say("report.advice.short", turns=FEW_TURNS_EACH)
        if (edge := self._edge(judge)) and not self._slight(edge[1]):
            yield join(self._edge_words(say, *edge), say("report.advice.seat"), between=" ")
        # Duels with the same dice that have the same winner, whoever sits there, show luck soonest.
        hits, sets = (self.totals[total, "skill", "expert", 2] for total in ("swayed", "sets"))
        swayed = share_of(hits, sets)
        if judge.below(swayed, SELDOM_SWAYED) or judge.below(self.shown(DUEL), LITTLE_SKILL):
            yield say("report.advice.luck")
        for key, label, *_ in rows["choice"]:
            if judge.below(worth := self.shown(key), IDLE_CHOICE):
                yield say("report.advice.trap" if judge.below(worth, 0) else "report.advice.idle", name=label)
        for key, label, *_ in rows["eggs"]:
            if judge.below(self.shown(key), RARE_SOURCE):
                yield say("report.advice.rare_source", name=label)
            elif len(rows["eggs"]) > 1 and judge.above(self.shown(key), MAIN_SOURCE):
                yield say("report.advice.main_source", name=label)

    def captions(self, say: Texts) -> dict[str, Markup]:
        pace = {"seconds": say.number(self.pace.seconds, "turns"), "turns": say.count(self.pace.real_turns)}
        model = say("report.pace.timed" if self.pace.real_turns else "report.pace.assumed", **pace)
        names = ("seat", "skill", "choice", "eggs", "leader")
        captions = {name: say(f"report.caption.{name}", bot=say(f"bot.{WATCHED_BOT}")) for name in names}
        return captions | {"length": join(say("report.caption.length"), model, between=" ")}

    def bots(self, say: Texts) -> dict[str, Markup]:
        styles: dict[str, Markup] = {say(f"bot.{bot}"): say(f"report.bot.{bot}") for bot in BOTS}
        return styles | {say("report.baseline"): say("report.bot.baseline")}

    def pieces(self) -> tuple[str, Sequence[str], bool]:
        return "rooms", self.settings.board, True

    def _tables(self, total: str) -> int:
        return sum(self.totals[total, bot, self.players] for bot in BOTS)

    def _unfinished(self, say: Texts) -> Markup:
        unfinished, games = (say.count(self._tables(total)) for total in ("unfinished", "games"))
        return say("report.unfinished", unfinished=unfinished, games=games, limit=say.count(TURN_LIMIT))

    def _edge(self, judge: Judge) -> tuple[int, Figure] | None:
        """The seat that is furthest from a fair share, of those that clearly are."""
        fair = 1 / self.players
        seats = (
            (seat, self.shown(Key("seat", self.players, str(seat)))) for seat in range(1, self.players + 1)
        )
        edges = [(seat, it) for seat, it in seats if it and (judge.above(it, fair) or judge.below(it, fair))]
        return max(edges, key=lambda edge: round(abs(edge[1].estimate.value - fair), 9), default=None)

    def _slight(self, won: Figure) -> bool:
        return abs(won.estimate.value * self.players - 1) <= SLIGHT_EDGE

    def _edge_words(self, say: Texts, seat: int, won: Figure) -> Markup:
        return say("report.seat.edge", seat=seat, share=say.value(won, "percent"), fair=self._fair(say))

    def _fair(self, say: Texts) -> str:
        return say.number(1 / self.players, "percent", 1 if 100 % self.players else 0)
