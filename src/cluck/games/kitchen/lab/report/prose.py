"""What a report says of the Kitchen."""

from collections.abc import Iterator

from markupsafe import Markup

from cluck.games.kitchen.lab.report.analysis import DRAG_TURNS, SWAYED, at_tables, turn_time
from cluck.games.kitchen.lab.report.subjects import (
    ACCUSATION,
    BOTS,
    WATCHED_BOT,
    choices,
    egg_sources,
    milestones,
)
from cluck.games.kitchen.lab.run import TURN_LIMIT
from cluck.games.kitchen.parts import ACCUSE
from cluck.games.kitchen.settings import Settings
from cluck.lab.playtests.summary import choice_label
from cluck.lab.report.figure import Figure, Key
from cluck.lab.report.formatting import Texts
from cluck.lab.report.profile import MOST_LUCK
from cluck.lab.report.prose import Components, Prose, Question, Row
from cluck.lab.report.significance import Judge
from cluck.lab.report.tags import NOTHING, join
from cluck.lab.report.timing import RealTiming

SOMETIMES = 0.1
"""A choice is a real one if each answer is right this often."""

# Where advice begins.
OFTEN_DRAGS = 0.2
FEW_TURNS_EACH = 4
SELDOM_SWAYED = 0.15
IDLE_CHOICE = 0.03
RARE_SOURCE = 0.03
MAIN_SOURCE = 0.8


def pace_sentence(timing: RealTiming | None, say: Texts) -> Markup:
    seconds = turn_time(timing).seconds
    written = say.decimal(seconds, 1 if seconds < 9.95 else 0)
    if timing:
        return say("report.pace.timed", seconds=written, turns=say.count(timing.turns))
    return say("report.pace.assumed", seconds=written)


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
            "length": self.length_question(BOTS),
            "seat": self.seat_question(),
            "skill": Question(self._skill_rows(), self._with_doubts(self._caption("skill"))),
            "yes": Question(self._yes_rows(), self._with_doubts(self._caption("yes"))),
            "choice": Question(self._choice_rows(), self._with_doubts(self._caption("choice"))),
            "eggs": Question(self._egg_rows(), self._caption("eggs")),
            "leader": Question(self._leader_rows(), self._caption("leader")),
        }

    def _skill_rows(self) -> list[Row]:
        sizes = dict.fromkeys((self.players, 2))
        return [self.skill_row(Key("skill", players, "expert")) for players in sizes]

    def _yes_rows(self) -> list[Row]:
        keys = [key for key in self.findings.figures if key.measure == "yes"]
        return [Row(key, self._rule_name(key.subject)) for key in keys]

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

    def pace(self) -> Markup:
        return pace_sentence(self.findings.timing, self.say)

    # Their answers

    def answers(self, judge: Judge) -> dict[str, Markup]:
        has_unfinished = at_tables(self.findings.totals, "unfinished") > 0
        return {"length": self.why_endless() if has_unfinished else NOTHING, "yes": self._real_choices()}

    def why_endless(self) -> Markup:
        say = self.say
        unfinished = say.count(at_tables(self.findings.totals, "unfinished"))
        games = say.count(at_tables(self.findings.totals, "games"))
        return say("report.unfinished", unfinished=unfinished, games=games, limit=say.count(TURN_LIMIT))

    def _real_choices(self) -> Markup:
        shares = [(row.label, self.findings.figures[row.key]) for row in self._yes_rows()]
        real = [label for label, yes in shares if not yes.thin and SOMETIMES <= yes.value <= 1 - SOMETIMES]
        if real:
            return self.say("report.yes.real", names=join(*real, between="; "))
        is_sure = not any(yes.thin for _, yes in shares)
        return self.say("report.yes.none") if is_sure else NOTHING

    # Advice

    def advice(self, judge: Judge) -> Iterator[Markup]:
        if self.findings.rarely_finishes:
            yield join(self.say("report.advice.endless"), self.why_endless(), between=" ")
            return
        yield from self._advice_on_length(judge)
        yield from self._advice_on_fairness(judge)
        yield from self._advice_on_choices(judge)
        yield from self._advice_on_eggs(judge)

    def _advice_on_length(self, judge: Judge) -> Iterator[Markup]:
        say = self.say
        if any(judge.above(share, OFTEN_DRAGS) for share in self._by_bot("drags").values()):
            minutes = turn_time(self.findings.timing).minutes(DRAG_TURNS)
            yield say("report.advice.drags", minutes=say.decimal(minutes))
        lengths = self._by_bot("turns").values()
        if lengths and all(judge.below(turns, FEW_TURNS_EACH * self.players) for turns in lengths):
            yield say("report.advice.short", turns=FEW_TURNS_EACH)

    def _advice_on_fairness(self, judge: Judge) -> Iterator[Markup]:
        edge = self.findings.profile.edge(judge)
        if edge and not edge.slight:
            yield self.say("report.advice.seat")
        seldom_swayed = judge.below(self.findings.shown(SWAYED), SELDOM_SWAYED)
        least_skill = 1 - MOST_LUCK * (1 - 1 / self.players)
        if seldom_swayed or judge.below(self.findings.profile.skill, least_skill):
            yield self._with_doubts(self.say("report.advice.luck"))

    def _advice_on_choices(self, judge: Judge) -> Iterator[Markup]:
        for row in self._yes_rows():
            is_obvious = judge.above(self.findings.shown(row.key), 1 - SOMETIMES)
            if is_obvious and self._is_own_choice(row.key.subject):
                yield self._with_doubts(self.say("report.advice.obvious", name=row.label))
        for row in self._choice_rows():
            worth = self.findings.shown(row.key)
            if judge.below(worth, 0):
                yield self._with_doubts(self.say("report.advice.trap", name=row.label))
            elif judge.below(worth, IDLE_CHOICE):
                yield self._with_doubts(self.say("report.advice.idle", name=row.label))

    def _is_own_choice(self, choice: str) -> bool:
        """Whether the variant made or changed it. Every listed rule is its own."""
        room, _, when = choice.rpartition(".")
        if when in ("start", "land"):
            return self.description.things["rooms"][room].changed
        return choice != ACCUSE

    def _advice_on_eggs(self, judge: Judge) -> Iterator[Markup]:
        rows = self._egg_rows()
        for row in rows:
            share = self.findings.shown(row.key)
            if judge.below(share, RARE_SOURCE):
                yield self.say("report.advice.rare_source", name=row.label)
            elif len(rows) > 1 and judge.above(share, MAIN_SOURCE):
                yield self.say("report.advice.main_source", name=row.label)

    # What several of those need

    def _room_name(self, room: str) -> str:
        return self.description.things["rooms"][room].name

    def _rule_name(self, id: str) -> str:
        return choice_label(id, self.say.language, self.description)

    def _with_doubts(self, text: Markup) -> Markup:
        """For what rests on the expert's play."""
        if self.findings.profile.beyond_bots:
            return join(text, self.say("verdict.beyond_bots"), between=" ")
        return text

    def _by_bot(self, measure: str) -> dict[str, Figure]:
        figures = {bot: self.findings.shown(Key(measure, self.players, bot)) for bot in BOTS}
        return {bot: figure for bot, figure in figures.items() if figure}
