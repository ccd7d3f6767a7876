"""What a report says of the Kitchen."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from cluck.games.kitchen.bots.expert.study import is_rough
from cluck.games.kitchen.lab.report.analysis import DRAG_TURNS, SKILL_IN_A_DUEL, SWAYED, at_tables, turn_time
from cluck.games.kitchen.lab.report.subjects import (
    ACCUSATION,
    BOTS,
    WATCHED_BOT,
    choices,
    egg_sources,
    milestones,
)
from cluck.games.kitchen.lab.runner import TURN_LIMIT
from cluck.games.kitchen.settings import Settings
from cluck.lab.playtests.summary import choice_label
from cluck.lab.report.figure import Figure, Key
from cluck.lab.report.prose import Components, Headline, Prose, Question, Row
from cluck.lab.report.significance import Judge
from cluck.lab.report.tags import NOTHING, join

SLIGHT_EDGE = 0.1
"""Up to this much more, or less, than a fair share."""

# Where advice begins.
OFTEN_DRAGS = 0.2
FEW_TURNS_EACH = 4
LITTLE_SKILL = 0.56
SELDOM_SWAYED = 0.15
IDLE_CHOICE = 0.03
RARE_SOURCE = 0.03
MAIN_SOURCE = 0.8


class Edge(NamedTuple):
    """A seat that clearly wins more, or less, than its fair share."""

    seat: int
    """From 1."""
    wins: Figure
    slight: bool


class KitchenProse(Prose[Settings]):
    mascot = "props/mama"

    def components(self) -> Components:
        return Components("rooms", self.findings.settings.board, in_order=True)

    def bots(self) -> dict[str, Markup]:
        say = self.say
        bots: dict[str, Markup] = {say(f"bot.{bot}"): say(f"report.bot.{bot}") for bot in BOTS}
        bots[say("report.baseline")] = say("report.bot.baseline")
        return bots

    # The questions

    def questions(self) -> dict[str, Question]:
        return {
            "length": Question(self.length_rows(BOTS), self._length_caption()),
            "seat": Question(self._seat_rows(), self._caption("seat")),
            "skill": Question(self._skill_rows(), self._caption("skill")),
            "choice": Question(self._choice_rows(), self._with_doubts(self._caption("choice"))),
            "eggs": Question(self._egg_rows(), self._caption("eggs")),
            "leader": Question(self._leader_rows(), self._caption("leader")),
        }

    def _seat_rows(self) -> list[Row]:
        return [
            Row(self._seat_key(seat), self.say("report.seat.label", seat=seat), even=1 / self.players)
            for seat in range(1, self.players + 1)
        ]

    def _skill_rows(self) -> list[Row]:
        return [
            Row(
                Key("skill", players, "expert"), self.say("report.players", players=players), even=1 / players
            )
            for players in sorted({2, self.players})
        ]

    def _choice_rows(self) -> list[Row]:
        rows = []
        for id, choice in choices(self.findings.settings.rulebook).items():
            room = self._room_name(choice.room) if choice.room else ""
            key = f"report.choice_name.{choice.kind}"
            label = self.say(key, room=room) if choice.kind else self._rule_name(id)
            rows.append(Row(Key("choice", 2, id), label, "points", even=0))
        return rows

    def _egg_rows(self) -> list[Row]:
        rows = []
        for id, room in egg_sources(self.findings.settings.rulebook).items():
            if id == ACCUSATION:
                label: str = self.say("report.source.accusation")
            else:
                label = self._room_name(room) if room else self._rule_name(id)
            rows.append(Row(Key("eggs", self.players, id), label))
        return rows

    def _leader_rows(self) -> list[Row]:
        marks = milestones(self.findings.settings.rulebook)
        if not marks:
            return []
        eggs = marks[-1]
        return [Row(Key("leader", self.players, str(eggs)), self.say("report.leader.label", count=eggs))]

    def _caption(self, question: str) -> Markup:
        return self.say(f"report.caption.{question}", bot=self.say(f"bot.{WATCHED_BOT}"))

    def _length_caption(self) -> Markup:
        say = self.say
        timing = self.findings.timing
        seconds = say.decimal(turn_time(timing).seconds)
        if timing:
            basis = say("report.pace.timed", seconds=seconds, turns=say.count(timing.turns))
        else:
            basis = say("report.pace.assumed", seconds=seconds)
        return join(say("report.caption.length"), basis, between=" ")

    # Their answers

    def answers(self, judge: Judge) -> dict[str, Markup]:
        length = self.length_answer(BOTS)
        if at_tables(self.findings.totals, "unfinished"):
            length = join(length, self._unfinished_sentence(), between=" ")
        return {"length": length, "seat": self._seat_answer(judge), "skill": self._skill_answer(judge)}

    def _seat_answer(self, judge: Judge) -> Markup:
        if edge := self._largest_edge(judge):
            return self._edge_sentence(edge)
        if self.findings.shown(self._seat_key(1)):
            return self.say("report.seat.even")
        return NOTHING

    def _skill_answer(self, judge: Judge) -> Markup:
        skill = self.findings.shown(SKILL_IN_A_DUEL)
        if skill is None:
            return NOTHING
        key = "report.skill.counts" if judge.above(skill, 0.5) else "report.skill.unseen"
        return self._with_doubts(self.say(key, share=self.say.value(skill, "percent")))

    def _with_doubts(self, text: Markup) -> Markup:
        """For what rests on the expert's play."""
        if is_rough(self.findings.settings, self.players):
            return join(text, self.say("report.skill.rough"), between=" ")
        return text

    # The headline

    def headline(self, judge: Judge) -> list[Headline]:
        return [self._length_headline(), self._seat_headline(judge), self._skill_headline(judge)]

    def _length_headline(self) -> Headline:
        say = self.say
        label = say("report.headline.length")
        if self.findings.rarely_finishes:
            totals = self.findings.totals
            note = say(
                "report.stopped", number=at_tables(totals, "unfinished"), games=at_tables(totals, "games")
            )
            return Headline(label, say("report.headline.endless"), note)
        minutes = self.minutes(BOTS)
        if minutes is None:
            return Headline(label)
        value = minutes.low if minutes.low == minutes.high else f"{minutes.low}–{minutes.high}"
        return Headline(label, value, say.sample(minutes.thinner))

    def _seat_headline(self, judge: Judge) -> Headline:
        say = self.say
        label = say("report.headline.seat")
        if edge := self._largest_edge(judge):
            size = say("report.headline.slight" if edge.slight else "report.headline.large")
            seat = say("report.headline.edge", seat=edge.seat, share=say.percent(edge.wins.value))
            fair = say("report.headline.fair", fair=self._fair_share(), sample=say.sample(edge.wins))
            return Headline(label, size, join(seat, fair, between=" · "))
        if first_seat := self.findings.shown(self._seat_key(1)):
            return Headline(label, say("report.headline.no_edge"), say.sample(first_seat))
        return Headline(label)

    def _skill_headline(self, judge: Judge) -> Headline:
        say = self.say
        label = say("report.headline.skill")
        skill = self.findings.shown(SKILL_IN_A_DUEL)
        if skill is None:
            return Headline(label)
        note = "report.headline.luck_is" if judge.above(skill, 0.5) else "report.headline.maybe_luck"
        return Headline(label, say.percent(skill.value), say(note, sample=say.sample(skill)))

    # Advice

    def advice(self, judge: Judge) -> Iterator[Markup]:
        if self.findings.rarely_finishes:
            yield join(self.say("report.advice.endless"), self._unfinished_sentence(), between=" ")
            return
        yield from self._advice_on_length(judge)
        yield from self._advice_on_fairness(judge)
        yield from self._advice_on_choices(judge)
        yield from self._advice_on_eggs(judge)

    def _advice_on_length(self, judge: Judge) -> Iterator[Markup]:
        say = self.say
        drags = self._by_bot("drags")
        dragging_bots = [bot for bot, share in drags.items() if judge.above(share, OFTEN_DRAGS)]
        if dragging_bots:
            worst = max(dragging_bots, key=lambda bot: drags[bot].value)
            sentence = say(
                "report.advice.drags",
                bot=say(f"bot.{worst}"),
                share=say.value(drags[worst], "percent"),
                minutes=say.decimal(turn_time(self.findings.timing).minutes(DRAG_TURNS)),
            )
            yield join(sentence, f"({say.sample(drags[worst])})", between=" ")
        lengths = self._by_bot("turns").values()
        if lengths and all(judge.below(turns, FEW_TURNS_EACH * self.players) for turns in lengths):
            yield say("report.advice.short", turns=FEW_TURNS_EACH)

    def _advice_on_fairness(self, judge: Judge) -> Iterator[Markup]:
        edge = self._largest_edge(judge)
        if edge and not edge.slight:
            yield join(self._edge_sentence(edge), self.say("report.advice.seat"), between=" ")
        seldom_swayed = judge.below(self.findings.shown(SWAYED), SELDOM_SWAYED)
        little_skill = judge.below(self.findings.shown(SKILL_IN_A_DUEL), LITTLE_SKILL)
        if seldom_swayed or little_skill:
            yield self._with_doubts(self.say("report.advice.luck"))

    def _advice_on_choices(self, judge: Judge) -> Iterator[Markup]:
        for row in self._choice_rows():
            worth = self.findings.shown(row.key)
            if judge.below(worth, 0):
                yield self._with_doubts(self.say("report.advice.trap", name=row.label))
            elif judge.below(worth, IDLE_CHOICE):
                yield self._with_doubts(self.say("report.advice.idle", name=row.label))

    def _advice_on_eggs(self, judge: Judge) -> Iterator[Markup]:
        rows = self._egg_rows()
        for row in rows:
            share = self.findings.shown(row.key)
            if judge.below(share, RARE_SOURCE):
                yield self.say("report.advice.rare_source", name=row.label)
            elif len(rows) > 1 and judge.above(share, MAIN_SOURCE):
                yield self.say("report.advice.main_source", name=row.label)

    # What several of those need

    @property
    def players(self) -> int:
        return self.findings.players

    def _room_name(self, room: str) -> str:
        return self.description.things["rooms"][room].name

    def _rule_name(self, id: str) -> str:
        return choice_label(id, self.say.language, self.description)

    def _seat_key(self, seat: int) -> Key:
        return Key("seat", self.players, str(seat))

    def _by_bot(self, measure: str) -> dict[str, Figure]:
        figures = {bot: self.findings.shown(Key(measure, self.players, bot)) for bot in BOTS}
        return {bot: figure for bot, figure in figures.items() if figure}

    def _unfinished_sentence(self) -> Markup:
        say = self.say
        unfinished = say.count(at_tables(self.findings.totals, "unfinished"))
        games = say.count(at_tables(self.findings.totals, "games"))
        return say("report.unfinished", unfinished=unfinished, games=games, limit=say.count(TURN_LIMIT))

    def _largest_edge(self, judge: Judge) -> Edge | None:
        fair = 1 / self.players
        edges = []
        for seat in range(1, self.players + 1):
            wins = self.findings.shown(self._seat_key(seat))
            if wins and (judge.above(wins, fair) or judge.below(wins, fair)):
                slight = abs(wins.value * self.players - 1) <= SLIGHT_EDGE
                edges.append(Edge(seat, wins, slight))
        # Two seats are always equally far from a half. Rounding makes sure that the first is named.
        return max(edges, key=lambda edge: round(abs(edge.wins.value - fair), 9), default=None)

    def _edge_sentence(self, edge: Edge) -> Markup:
        share = self.say.value(edge.wins, "percent")
        return self.say("report.seat.edge", seat=edge.seat, share=share, fair=self._fair_share())

    def _fair_share(self) -> str:
        places = 1 if 100 % self.players else 0
        return self.say.percent(1 / self.players, places)
