"""What a report says of Chicken Chicken."""

from collections.abc import Iterator

from markupsafe import Markup

from cluck.games.chicken.lab.report.analysis import CARD, NEVER, STOPPED
from cluck.games.chicken.lab.report.playing import LEVELS
from cluck.games.chicken.settings import USUAL_PACE_MS, Settings
from cluck.lab.report.figure import Figure, Key
from cluck.lab.report.prose import Components, Headline, Prose, Question, Row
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
            "length": Question(self.length_rows(LEVELS), self._length_caption()),
            "acts": Question(self._card_rows(), say("report.caption.acts")),
        }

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

    def _length_caption(self) -> Markup:
        say = self.say
        if timing := self.findings.timing:
            basis = say("report.pace.scaled", seconds=say.decimal(timing.seconds), turns=timing.turns)
        else:
            basis = say("report.pace.clock", seconds=say.decimal(USUAL_PACE_MS / 1000, 1))
        return join(say("report.caption.length"), basis, between=" ")

    # Their answers

    def answers(self, judge: Judge) -> dict[str, Markup]:
        length = self.length_answer(LEVELS)
        if unfinished := self.findings.total("unfinished"):
            stopped = self.say("report.stopped", number=unfinished, games=self.findings.total("games"))
            length = join(length, f"({stopped})", between=" ")
        return {"length": length, "target": self._target_answer()}

    def _target_answer(self) -> Markup:
        card = self.findings.shown(CARD)
        if card is None:
            return NOTHING
        book = self.findings.settings.rulebook
        if book.target_moves:
            return self.say("report.target.answer_moving", card=self.say.decimal(card.value))
        target = book.target
        return self.say("report.target.answer", target=target, card=self.say.decimal(card.value))

    # The headline

    def headline(self, judge: Judge) -> list[Headline]:
        return [self._card_headline(), self._never_headline(), self._miscount_headline()]

    def _card_headline(self) -> Headline:
        label = self.say("report.headline.card")
        card = self.findings.shown(CARD)
        if card is None:
            return Headline(label)
        return Headline(label, self.say.value(card, "cards"), self.say.sample(card))

    def _never_headline(self) -> Headline:
        say = self.say
        label = say("report.headline.never")
        never = self.findings.shown(NEVER)
        if never is None:
            return Headline(label)
        warning = say("report.headline.endless") if self.findings.rarely_finishes else NOTHING
        return Headline(label, say.value(never, "percent"), join(warning, say.sample(never), between=" · "))

    def _miscount_headline(self) -> Headline:
        say = self.say
        bots = join(*(say(f"bot.{bot}") for bot in LEVELS), between=" / ")
        label = say("report.headline.miscount", bots=bots)
        miscounts = [figure for figure in map(self._miscount, LEVELS) if figure]
        if not miscounts:
            return Headline(label)
        # Only the last number has the sign for per cent.
        numbers = [say.decimal(100 * figure.value) for figure in miscounts[:-1]]
        numbers.append(say.percent(miscounts[-1].value))
        return Headline(label, " / ".join(numbers), say.sample(miscounts[0]))

    # Advice

    def advice(self, judge: Judge) -> Iterator[Markup]:
        say = self.say
        findings = self.findings
        if findings.rarely_finishes:
            yield say("report.advice.endless")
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
