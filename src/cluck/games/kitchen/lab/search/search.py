"""The search itself plays no games: it asks for trials, and is told their samples.

So one search runs on many cores, or a piece at a time for a page, and a seed gives the same answers in both.
It makes a few attempts. Each breeds designs towards the wish, gives the better ones more games (successive
halving), and measures the winner afresh. So there is an answer early, and the next must differ from it.
"""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import ceil
from random import Random

from cluck.engine.rules import JsonObject
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME, TurnTime
from cluck.games.kitchen.lab.search.answers import Answer, answer
from cluck.games.kitchen.lab.search.boards import Design, Designer
from cluck.games.kitchen.lab.search.trials import Kind, Sample, Trial, play, study_cost
from cluck.games.kitchen.lab.search.wish import BOT, OTHER_BOTS, Wish

ANSWERS, ATTEMPTS = 3, 4
GENERATIONS, BROOD = 4, 7
LONGEST_TRIAL = 6000
"""Efforts are in turns: see `trials`."""

Efforts = dict[Kind, int]
GLANCE: Efforts = {BOT: 1200, **dict.fromkeys(OTHER_BOTS, 400)}
HEAT: Efforts = {BOT: 4000, "duel": 4000, **dict.fromkeys(OTHER_BOTS, 500)}
FINAL: Efforts = {BOT: 9000, "duel": 6000}
AFRESH: Efforts = {BOT: 54_000, "duel": 24_000, **dict.fromkeys(OTHER_BOTS, 3000)}
AFRESH_IN_HASTE: Efforts = {BOT: 12_000, "duel": 6000, **dict.fromkeys(OTHER_BOTS, 1000)}
HEATS = ((HEAT, 5), (HEAT, 4), (FINAL, 2))
"""With how many run in each."""
STUDIES_A_HEAT = 12_000
HOPELESS = 1.5
"""If the second attempt is still this many times too long or short, there is no third."""

Measured = dict[Design, dict[Kind, Sample]]
Steps = Generator[list[Trial], list[Sample], None]


class Search:
    def __init__(
        self, wish: Wish, variant: JsonObject, seed: int, *, kernel: bool, pace: TurnTime = ASSUMED_TURN_TIME
    ) -> None:
        self.wish, self._pace = wish, pace
        self.play = partial(play, variant, wish.players, kernel)
        """Gives a trial's sample. It pickles."""
        self.waiting: deque[Trial] = deque()
        """They may be played at once, but must be told in order. With none, the search is over."""
        self._rng = Random(f"wish {seed}")
        self._designer = Designer(variant, self._rng)
        self._tried: Measured = {}
        self._afresh: Measured = {}
        self._told: list[Sample] = []
        self._rounds = 0
        self._begin(self._attempts())

    def tell(self, sample: Sample) -> None:
        self.waiting.popleft()
        self._told.append(sample)
        if not self.waiting:
            told, self._told = self._told, []
            self._rounds += 1
            try:
                self.waiting.extend(self._steps.send(told))
            except StopIteration:
                return

    def stop(self) -> None:
        """If there is nothing to show yet, a few trials are left, to measure the best so far."""
        self._begin(self._measure([] if self._afresh else self._best(1), AFRESH_IN_HASTE, self._afresh))

    @property
    def tried(self) -> int:
        return len(self._tried)

    @property
    def progress(self) -> float:
        """From 0 to 1, and never backwards. The last attempt is seldom needed, so it gets a tenth."""
        if not self.waiting:
            return 1
        weights = [1] * GENERATIONS + [4, 1, 4, 3, 10]
        attempt, at = divmod(self._rounds, len(weights))
        part = len(self._told) / (len(self._told) + len(self.waiting))
        done = attempt + (sum(weights[:at]) + part * weights[at]) / sum(weights)
        return 0.3 * done if done < ANSWERS else 0.9 + 0.1 * (done - ANSWERS)

    def answers(self) -> list[Answer]:
        """Those that meet the wish, best first. With none, a search that is over gives the nearest."""
        ranked = sorted(self._afresh, key=lambda design: self.wish.penalty(design, self._afresh[design]))
        found = [answer(self.wish, self._pace, design, self._afresh[design]) for design in ranked]
        return [each for each in found if each.met] or ([] if self.waiting else found[:1])

    def _begin(self, steps: Steps) -> None:
        self._steps, self._told, self.waiting = steps, [], deque(next(steps))

    def _attempts(self) -> Steps:
        for attempt in range(ATTEMPTS):
            for generation in range(GENERATIONS):
                brood = self._offspring(self._best(3), 0.35) if generation else self._newcomers()
                yield from self._measure(brood, GLANCE, self._tried)
            for number, (efforts, runners) in enumerate(HEATS):
                if not (best := self._best(runners)):
                    return
                yield from self._heat(best, efforts)
                if not number:  # Now that lengths are better known, a small step may bring one home.
                    yield from self._measure(self._offspring(self._best(2), 0.1), GLANCE, self._tried)
            # Only one that ran in the last heat can win it.
            yield from self._measure([min(best, key=self._penalty)], AFRESH, self._afresh)
            if sum(not self.wish.misses(samples) for samples in self._afresh.values()) == ANSWERS:
                return
            off = (self.wish.longer(samples) for samples in self._afresh.values())
            if attempt and all(max(ratio, 1 / ratio) > HOPELESS for ratio in off):
                return

    def _newcomers(self) -> list[Design]:
        # The variant's own board is known to be playable, should no other be.
        return self._new(self._designer.fresh() for _ in range(20 * BROOD)) or [self._designer.start]

    def _offspring(self, parents: Sequence[Design], shake: float) -> list[Design]:
        def children() -> Iterator[Design | None]:
            for parent in [*parents] * 4 * BROOD:
                longer = min(max(self.wish.longer(self._tried[parent]), 0.1), 10)
                # One that is far off needs other rooms too.
                yield self._designer.varied(parent, longer, shake if 0.5 < longer < 2 else 0.6)

        return self._new(children()) or [*parents] or [self._designer.start]

    def _new(self, designs: Iterable[Design | None]) -> list[Design]:
        wanted = (it for it in designs if it and it not in self._tried and self._is_open(it))
        return list(dict.fromkeys(islice(wanted, BROOD)))

    def _is_open(self, design: Design) -> bool:
        """A design that missed the wish may have a near relation that meets it."""
        return design not in self._afresh and all(
            design.differs_from(other) or self.wish.misses(samples) for other, samples in self._afresh.items()
        )

    def _best(self, count: int) -> list[Design]:
        return list(islice(filter(self._is_open, sorted(self._tried, key=self._penalty)), count))

    def _penalty(self, design: Design) -> float:
        return self.wish.penalty(design, self._tried[design])

    def _heat(self, designs: list[Design], efforts: Efforts) -> Steps:
        """The expert's study of a large house is dear, so fewer of those run."""
        while len(designs) > 2 and sum(map(study_cost, designs)) > STUDIES_A_HEAT:
            designs.pop()
        if not self.wish.choices_matter:
            efforts = {kind: effort for kind, effort in efforts.items() if kind != "duel"}
        return self._measure(designs, efforts, self._tried)

    def _measure(self, designs: Sequence[Design], efforts: Efforts, into: Measured) -> Steps:
        """Every trial has a seed of its own."""
        trials = [
            Trial(design, kind, effort // pieces, self._rng.getrandbits(63))
            for design in designs
            for kind, effort in efforts.items()
            for pieces in [ceil(effort / LONGEST_TRIAL)]
            for _ in range(pieces)
        ]
        samples = yield trials
        found = {design: dict(into.get(design, {})) for design in designs}
        for (design, kind, _, _), sample in zip(trials, samples, strict=True):
            found[design][kind] = found[design].get(kind, Sample()) + sample
        into.update(found)  # In one step, since Ctrl-C may come at any moment.
