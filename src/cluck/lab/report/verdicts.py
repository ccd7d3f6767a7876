"""A profile in words that a child can read. They name no bot, interval or seed."""

from bisect import bisect
from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from cluck.lab.report.figure import Figure
from cluck.lab.report.formatting import Texts
from cluck.lab.report.profile import Profile
from cluck.lab.report.significance import Judge
from cluck.locales import text

Topic = Literal["length", "difficulty", "fairness", "luck"]
TOPICS: tuple[Topic, ...] = get_args(Topic)

UNKNOWN = "…"
DIFFICULTIES = ("easy", "medium", "hard")
LUCKS = ("little", "some", "much", "all")
LUCK_STEPS = (0.35, 0.65, 0.93)
"""Where each of the `LUCKS` gives way to the next."""
NOTICEABLE = 0.05
"""With enough games any difference is clear. One is told only if it is this share of a length or a bar."""
ROUGH_SEATS = 0.2
"""While a seat's interval is wider than this, finding no edge shows little."""
USUAL_JUDGE = Judge(20)
"""Outside a report, as strict as in a usual one."""


class Verdict(Struct, frozen=True):
    """Plain text."""

    topic: Topic
    label: str
    word: str = UNKNOWN
    """Marked "(maybe)" while it rests on few games, or on bots that cannot weigh every rule."""
    sentence: str = ""
    amount: float | None = None
    """For its bar: minutes for a length, and otherwise from 0 to 1."""


class Verdicts:
    """`difficulty_steps` are the game's: where easy gives way to medium, and medium to hard."""

    def __init__(
        self, game: str, difficulty_steps: Sequence[float], language: str, judge: Judge = USUAL_JUDGE
    ) -> None:
        self.game = game
        self.difficulty_steps = difficulty_steps
        self.language = language
        self.judge = judge

    def on(self, profile: Profile) -> list[Verdict]:
        """One for each of the `TOPICS`."""
        if profile.endless:
            word = self._say("verdict.length.endless")
            length = Verdict("length", self._label("length"), word, self._say("verdict.length.never"))
            return [length, *(Verdict(topic, self._label(topic), "–") for topic in TOPICS[1:])]
        return [
            self._length(profile),
            self._difficulty(profile),
            self._fairness(profile),
            self._luck(profile),
        ]

    def changes(self, own: Profile, other: Profile) -> dict[Topic, str]:
        """Such as "Shorter", or "" for no clear difference. What cannot be compared yet is left out."""
        changes: dict[Topic, str] = {}
        for mine, theirs in zip(self.on(own), self.on(other), strict=True):
            pairs = list(zip(_figures(own, mine.topic), _figures(other, mine.topic), strict=False))
            if mine.amount is None or theirs.amount is None or any(a.thin or b.thin for a, b in pairs):
                continue
            gap = mine.amount - theirs.amount
            scale = theirs.amount if mine.topic == "length" else 1
            is_clear = any(self.judge.differ(*pair) for pair in pairs) and abs(gap) >= NOTICEABLE * scale
            if mine.topic == "length" and mine.word == theirs.word:
                is_clear = False  # "6 min" beside "6 min" cannot be called shorter.
            direction = "more" if gap > 0 else "less"
            changes[mine.topic] = self._say(f"verdict.change.{mine.topic}.{direction}") if is_clear else ""
        return changes

    def _length(self, profile: Profile) -> Verdict:
        if profile.minutes is None:
            return self._unknown("length")
        minutes = self._minutes(profile.minutes.value)
        word = self._say("verdict.length.word", minutes=minutes)
        sentence = self._say("verdict.length.sentence", players=profile.players, minutes=minutes)
        return self._verdict("length", word, sentence, profile.minutes.value, profile.minutes.thin)

    def _minutes(self, minutes: float) -> str:
        """Whole ones, but halves in a very short game."""
        rounded = max(0.5, round(2 * minutes) / 2) if minutes < 3 else round(minutes)
        return Texts(self.language).decimal(rounded, 1 if rounded % 1 else 0)

    def _difficulty(self, profile: Profile) -> Verdict:
        if profile.difficulty is None:
            return self._unknown("difficulty")
        share = profile.difficulty.value
        word = self._say(f"verdict.difficulty.{DIFFICULTIES[bisect(self.difficulty_steps, share)]}")
        sentence = self._say(f"verdict.difficulty.of.{self.game}", count=round(100 * share))
        # The last third of its bar is for what is hard.
        amount = min(1.0, share / (1.5 * self.difficulty_steps[-1]))
        return self._verdict(
            "difficulty", word, sentence, amount, profile.difficulty.thin, profile.beyond_bots
        )

    def _fairness(self, profile: Profile) -> Verdict:
        fairness = profile.fairness(self.judge)
        if fairness is None:
            return self._unknown("fairness")
        edge = profile.edge(self.judge)
        if edge:
            word = self._say("verdict.fairness.nearly" if edge.slight else "verdict.fairness.unfair")
            sentence = self._say(
                "verdict.fairness.edge",
                place=Texts(self.language).place(edge.seat),
                count=round(100 * edge.wins.value),
                fair=round(100 / profile.players),
            )
        else:
            word = self._say("verdict.fairness.fair")
            sentence = self._say("verdict.fairness.even")
        low, high = profile.seats[0].estimate.bounds
        is_rough = edge is None and (high - low > ROUGH_SEATS or profile.seats[0].thin)
        return self._verdict("fairness", word, sentence, fairness, is_rough)

    def _luck(self, profile: Profile) -> Verdict:
        if profile.skill is None or profile.luck is None:
            return self._unknown("luck")
        word = self._say(f"verdict.luck.{LUCKS[bisect(LUCK_STEPS, profile.luck)]}")
        wins = round(100 * profile.skill.value)
        sentence = self._say("verdict.luck.sentence", count=wins, fair=round(100 / profile.players))
        return self._verdict("luck", word, sentence, profile.luck, profile.skill.thin, profile.beyond_bots)

    def _verdict(
        self, topic: Topic, word: str, sentence: str, amount: float, is_rough: bool, beyond_bots: bool = False
    ) -> Verdict:
        if is_rough or beyond_bots:
            word = self._say("verdict.unsure.word", word=word)
        if is_rough:
            sentence = self._say("verdict.unsure.sentence", sentence=sentence)
        if beyond_bots:
            sentence += " " + self._say("verdict.beyond_bots")
        return Verdict(topic, self._label(topic), word, sentence, amount)

    def _unknown(self, topic: Topic) -> Verdict:
        return Verdict(topic, self._label(topic), sentence=self._say("verdict.unknown"))

    def _label(self, topic: Topic) -> str:
        return self._say(f"verdict.label.{topic}")

    def _say(self, key: str, **values: object) -> str:
        return text(self.language, key, **values)


def _figures(profile: Profile, topic: Topic) -> Sequence[Figure]:
    """Those that a verdict rests on."""
    if topic == "fairness":
        return profile.seats
    figure = {"length": profile.minutes, "difficulty": profile.difficulty, "luck": profile.skill}[topic]
    return [figure] if figure else []
