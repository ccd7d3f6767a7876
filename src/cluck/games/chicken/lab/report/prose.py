"""What a report says of Chicken Chicken."""

from collections.abc import Iterator

from markupsafe import Markup

from cluck.games.chicken.lab.report.analysis import CARD, NEVER, STOPPED
from cluck.games.chicken.lab.report.playing import BETTER_BOT, LEVELS, ORDINARY_BOT
from cluck.games.chicken.settings import USUAL_PACE_MS, Settings
from cluck.lab.report.figure import Figure, Key
from cluck.lab.report.prose import Components, Prose, Question, Row
from cluck.lab.report.significance import Judge
from cluck.lab.report.tags import NOTHING, join

# Where advice begins.
OFTEN_NEVER = 0.1
TOO_SOON = 5
TOO_LATE = 30
HARD_TO_FOLLOW = 0.2
EASY_TO_FOLLOW = 0.1
IDLE_CARD = 0.03


class ChickenProse(Prose[Settings]):
    mascot = "props/hen_sitting"

    def components(self) -> Components:
        return Components("cards", self.findings.settings.rulebook.deck, in_order=False)

    def bots(self) -> dict[str, Markup]:
        say = self.say
        bots: dict[str, Markup] = {}
        for name, bot in LEVELS.items():
            seconds = say.decimal(bot.reaction_ms / 1000, 1)
            bots[say(f"bot.{name}")] = say("report.bot.counter", share=say.percent(bot.slip), seconds=seconds)
        return bots

    # The questions

    def questions(self) -> dict[str, Question]:
        say = self.say
        miscount_rows = [Row(Key("miscount", 0, bot), say(f"bot.{bot}")) for bot in LEVELS]
        return {
            "target": Question(self._target_rows(), say("report.caption.target")),
            "miscount": Question(miscount_rows, say("report.caption.miscount")),
            "length": self.length_question(LEVELS),
            "seat": self.seat_question(),
            "speed": self._skill_question(),
            "acts": Question(self._card_rows(), say("report.caption.acts")),
        }

    def _skill_question(self) -> Question:
        better = self.names_of([BETTER_BOT])
        caption = self.say("report.caption.speed", better=better, others=self.names_of([ORDINARY_BOT]))
        return Question([self.skill_row(self.findings.analysis.skill_key)], caption)

    def _target_rows(self) -> list[Row]:
        rows = [
            Row(CARD, self.say("report.target.card"), "cards"),
            Row(NEVER, self.say("report.target.never")),
        ]
        if self.findings.settings.rulebook.asks_for_count:
            rows.append(Row(STOPPED, self.say("report.target.stopped")))
        return rows

    def _card_rows(self) -> list[Row]:
        cards = self.description.things["cards"]
        in_the_deck = dict.fromkeys(self.findings.settings.rulebook.deck)
        return [Row(Key("acts", 0, card), cards[card].name) for card in in_the_deck]

    def pace(self) -> Markup:
        say = self.say
        if timing := self.findings.timing:
            return say("report.pace.scaled", turns=say.count(timing.turns))
        return say("report.pace.clock", seconds=say.decimal(USUAL_PACE_MS / 1000, 1))

    # Their answers

    def answers(self, judge: Judge) -> dict[str, Markup]:
        length = NOTHING
        if unfinished := self.findings.total("unfinished"):
            length = self.say("report.stopped", number=unfinished, games=self.findings.total("games"))
        return {"length": length, "target": self._target_answer()}

    def why_endless(self) -> Markup:
        totals = self.findings.totals
        rounds = self.say.count(totals["rounds",])
        return self.say("report.no_slap", never=self.say.count(totals["never",]), rounds=rounds)

    def _target_answer(self) -> Markup:
        card = self.findings.shown(CARD)
        if card is None:
            return NOTHING
        book = self.findings.settings.rulebook
        if book.target_moves:
            return self.say("report.target.answer_moving", card=self.say.decimal(card.value))
        target = book.target
        return self.say("report.target.answer", target=target, card=self.say.decimal(card.value))

    # Advice

    def advice(self, judge: Judge) -> Iterator[Markup]:
        say = self.say
        findings = self.findings
        if findings.rarely_finishes:
            yield join(say("report.advice.no_end"), self.why_endless(), between=" ")
        never = findings.shown(NEVER)
        if never and judge.above(never, OFTEN_NEVER):
            yield say("report.advice.never", share=say.value(never, "percent"))
        if judge.below(findings.shown(CARD), TOO_SOON):
            yield say("report.advice.soon")
        if judge.above(findings.shown(CARD), TOO_LATE):
            yield say("report.advice.late")
        if judge.above(self._miscount("hard"), HARD_TO_FOLLOW):
            yield say("report.advice.hard")
        if judge.below(self._miscount("easy"), EASY_TO_FOLLOW) and not findings.rarely_finishes:
            yield say("report.advice.easy")
        for row in self._card_rows():
            if judge.below(findings.shown(row.key), IDLE_CARD):
                yield say("report.advice.idle_card", name=row.label)

    def _miscount(self, bot: str) -> Figure | None:
        return self.findings.shown(Key("miscount", 0, bot))
