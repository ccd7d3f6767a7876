"""What a report says of Chicken Chicken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from cluck.engine.record import Record
from cluck.games.chicken.lab.report import counting
from cluck.games.chicken.lab.report.counting import CERTAIN, LEVELS, ROUND_LIMIT
from cluck.games.chicken.lab.runner import ChickenRun
from cluck.games.chicken.settings import USUAL_PACE_MS, Settings
from cluck.games.chicken.spec import GAME
from cluck.lab.report.figure import Figure, Key, exactly, mean_of, share_of
from cluck.lab.report.findings import Batch, Findings, Headline, Row
from cluck.lab.report.judge import Judge
from cluck.lab.report.tags import join
from cluck.lab.report.texts import Texts

CARD, NEVER, STOPPED = Key("card", 0), Key("never", 0), Key("stopped", 0)

ENDLESS_CARDS = 600
"""A game hardly ends if it takes this many cards even when one player wins every round."""

# Where advice begins.
OFTEN_NEVER = 0.1
TOO_SOON, TOO_LATE = 5, 30
HARD_TO_FOLLOW, EASY_TO_FOLLOW = 0.2, 0.1
IDLE_CARD = 0.03


class RealPace(NamedTuple):
    seconds: float
    rounds: int
    stretch: float
    """People's round over the bots'. Unlike the seconds, it carries over to other rules."""


@dataclass
class ChickenFindings(Findings):
    settings: Settings
    game = GAME
    mascot = "props/hen_sitting"
    method: ClassVar = {"turn_limit": ROUND_LIMIT, "pace_ms": USUAL_PACE_MS}
    styles = tuple(LEVELS)
    rehearsal_inputs = 2500

    pace: RealPace | None = None

    def first_look(self) -> Iterator[Batch]:
        yield Batch("odds", "", 0, 60_000, 0)
        yield Batch("rounds", "", 0, 4000, 0)

    def round(self, number: int, kernel: bool) -> Iterator[Batch]:
        yield from (Batch("rounds", "", 0, 8000, 2 * number + part) for part in range(2))
        yield from (Batch("table", bot, self.players, 2700, number) for bot in LEVELS)

    def play_one(self, batch: Batch, seed: int, number: int) -> int:
        return counting.play(self.totals, self.settings, batch, seed, number)

    def bots_game(self, bot: str, players: int, seed: int, number: int) -> Record:
        bots, names = [GAME.bots[bot]] * players, [bot] * players
        run = ChickenRun(self.settings, tuple(bots), tuple(names), seed, False, ROUND_LIMIT)
        record = run.play_table(number, [*bots], names)[0].record
        assert record is not None
        return record

    def keep_pace(self, seconds: float, real_turns: int, by_bots: float | None) -> None:
        self.pace = RealPace(seconds, real_turns, seconds / by_bots) if by_bots else None

    def measured(self) -> Iterator[tuple[Key, Figure]]:
        totals, rounds = self.totals, self.totals["rounds",]
        if totals["counted",]:
            if first := self._spread("chance"):
                yield CARD, exactly(sum(n * p for n, p in first.items()) / sum(first.values()), first)
            for key in (NEVER, STOPPED):
                yield key, exactly(totals["missed",] / CERTAIN * (self._asks == (key == STOPPED)))
        else:
            yield CARD, mean_of(self._spread("reached"), len(self.settings.rulebook.deck), "rounds")
            yield from ((key, share_of(totals[key.measure,], rounds, "rounds")) for key in (NEVER, STOPPED))
        stretch = self.pace.stretch if self.pace else 1
        for bot in LEVELS:
            minutes = {
                seconds * stretch / 60: games for seconds, games in self._spread("seconds", bot).items()
            }
            yield Key("miscount", 0, bot), share_of(totals["miscount", bot], rounds, "rounds")
            if sum(minutes.values()) > 1:
                yield Key("minutes", self.players, bot), mean_of(minutes)
            yield (
                Key("unfinished", self.players, bot),
                share_of(totals["unfinished", bot], totals["games", bot]),
            )
        for card in dict.fromkeys(self.settings.rulebook.deck):
            yield Key("acts", 0, card), share_of(totals["acted", card], rounds, "rounds")

    @property
    def hardly_ends(self) -> bool:
        slaps = self.totals["rounds",] - self.totals["never",]
        return self.totals["cards",] * self.settings.rulebook.pieces > ENDLESS_CARDS * slaps

    def rules(self) -> dict[str, object]:
        book = self.settings.rulebook
        options: dict[str, object] = {"bonus": book.bonus, "house_rules": book.house_rules}
        options |= {"seconds_a_turn": self.pace.seconds} if self.pace else {}
        return {"cards": len(book.deck), "target": book.target, "pieces": book.pieces, **options}

    def rows(self, say: Texts) -> dict[str, list[Row]]:
        deck, cards = self.settings.rulebook.deck, self.described(say).things["cards"]
        return {
            "target": [
                Row(CARD, say("report.target.card"), "cards"),
                Row(NEVER, say("report.target.never")),
                *[Row(STOPPED, say("report.target.stopped"))] * self._asks,
            ],
            "miscount": [Row(Key("miscount", 0, bot), say(f"bot.{bot}")) for bot in LEVELS],
            "length": [
                Row(Key("minutes", self.players, bot), say(f"bot.{bot}"), "minutes") for bot in LEVELS
            ],
            "acts": [Row(Key("acts", 0, card), cards[card].name) for card in dict.fromkeys(deck)],
        }

    def answers(self, say: Texts, judge: Judge) -> dict[str, Markup]:
        answers = self.length_answer(say, [*LEVELS])
        if unfinished := self.total("unfinished"):
            stopped = say("report.stopped", number=unfinished, games=self.total("games"))
            answers["length"] = join(answers.get("length"), f"({stopped})", between=" ")
        if card := self.shown(CARD):
            about = {
                "target": self.settings.rulebook.target,
                "card": say.number(card.estimate.value, "cards"),
            }
            answers["target"] = say("report.target.answer", **about)
        return answers

    def headline(self, say: Texts, judge: Judge) -> list[Headline]:
        bots = join(*(say(f"bot.{bot}") for bot in LEVELS), between=" / ")
        card, never, miscount = (
            Headline(say(f"report.headline.{it}", bots=bots)) for it in ("card", "never", "miscount")
        )
        if mean := self.shown(CARD):
            card = Headline(card.label, say.value(mean, "cards"), say.sample(mean))
        if share := self.shown(NEVER):
            note = say("report.headline.endless") if self.hardly_ends else ""
            never = Headline(
                never.label, say.value(share, "percent"), join(note, say.sample(share), between=" · ")
            )
        if levels := [it for bot in LEVELS if (it := self.shown(Key("miscount", 0, bot)))]:
            *others, last = (it.estimate.value for it in levels)
            shares = [*(say.number(100 * it, "cards") for it in others), say.number(last, "percent")]
            miscount = Headline(miscount.label, " / ".join(shares), say.sample(levels[0]))
        return [card, never, miscount]

    def advice(self, say: Texts, judge: Judge) -> Iterator[Markup]:
        if self.hardly_ends:
            yield say("report.advice.endless")
        if (never := self.shown(NEVER)) and judge.above(never, OFTEN_NEVER):
            yield say("report.advice.never", share=say.value(never, "percent"))
        if judge.below(self.shown(CARD), TOO_SOON):
            yield say("report.advice.soon")
        if judge.above(self.shown(CARD), TOO_LATE):
            yield say("report.advice.late")
        if judge.above(self.shown(Key("miscount", 0, "hard")), HARD_TO_FOLLOW):
            yield say("report.advice.hard")
        if judge.below(self.shown(Key("miscount", 0, "easy")), EASY_TO_FOLLOW) and not self.hardly_ends:
            yield say("report.advice.easy")
        for key, label, *_ in self.rows(say)["acts"]:
            if judge.below(self.shown(key), IDLE_CARD):
                yield say("report.advice.idle_card", name=label)

    def captions(self, say: Texts) -> dict[str, Markup]:
        model = say("report.pace.clock", seconds=say.number(USUAL_PACE_MS / 1000, "turns", 1))
        if pace := self.pace:
            model = say("report.pace.scaled", seconds=say.number(pace.seconds, "turns"), turns=pace.rounds)
        captions = {name: say(f"report.caption.{name}") for name in ("target", "miscount", "acts")}
        return captions | {"length": join(say("report.caption.length"), model, between=" ")}

    def bots(self, say: Texts) -> dict[str, Markup]:
        return {
            say(f"bot.{name}"): say(
                "report.bot.counter",
                share=say.number(bot.slip, "percent"),
                seconds=say.number(bot.reaction_ms / 1000, "turns", 1),
            )
            for name, bot in LEVELS.items()
        }

    def pieces(self) -> tuple[str, Sequence[str], bool]:
        return "cards", self.settings.rulebook.deck, False

    @property
    def _asks(self) -> bool:
        """Whether a card asks for the count. If one does, no round gets to the end of the deck."""
        book = self.settings.rulebook
        return any(book.cards[card].ritual == "say_count" for card in book.deck)

    def _spread(self, *name: str) -> dict[float, int]:
        return {int(key[-1]): n for key, n in self.totals.items() if key[:-1] == name and n}
