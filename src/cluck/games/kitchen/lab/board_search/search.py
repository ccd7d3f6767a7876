"""The search itself plays no games: it asks for trials, and is given their samples.

So one search runs on many cores, or a piece at a time for a page, and a seed gives the same answers in both.
It makes a few attempts. Each breeds designs towards the wish, gives the better ones more games in heats
(successive halving), and measures the winner afresh. So there is an answer early, and the next must differ
from it.
"""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from math import ceil
from random import Random
from typing import NamedTuple

from cluck.engine.rules import JsonObject
from cluck.games.kitchen.lab.board_search.answers import Answer, answer
from cluck.games.kitchen.lab.board_search.boards import Design, Designer, clamp
from cluck.games.kitchen.lab.board_search.trials import Kind, Sample, Trial, play, study_cost
from cluck.games.kitchen.lab.board_search.wish import MAIN_BOT, OTHER_BOTS, Wish
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME, TurnTime

Efforts = dict[Kind, int]
"""How much to play of each kind of trial, in turns."""
Measured = dict[Design, dict[Kind, Sample]]
Steps = Generator[list[Trial], list[Sample], None]
"""Each step gives out some trials, and is sent their samples."""


class Heat(NamedTuple):
    efforts: Efforts
    designs: int


ANSWERS = 3
ATTEMPTS = 4
GENERATIONS = 4
DESIGNS_A_GENERATION = 7
LONGEST_TRIAL = 6000

GLANCE: Efforts = {MAIN_BOT: 800, **dict.fromkeys(OTHER_BOTS, 600)}
HEAT: Efforts = {MAIN_BOT: 3000, "skill": 4000, **dict.fromkeys(OTHER_BOTS, 1200)}
FINAL: Efforts = {MAIN_BOT: 6000, "skill": 6000, **dict.fromkeys(OTHER_BOTS, 2000)}
AFRESH: Efforts = {MAIN_BOT: 42_000, "skill": 30_000, **dict.fromkeys(OTHER_BOTS, 9000)}
AFRESH_IN_HASTE: Efforts = {MAIN_BOT: 12_000, "skill": 6000, **dict.fromkeys(OTHER_BOTS, 2000)}
HEATS = (Heat(HEAT, designs=5), Heat(HEAT, designs=4), Heat(FINAL, designs=2))

STUDY_EFFORT_A_HEAT = 12_000
HOPELESS = 1.5
"""If the second attempt is still this many times too long or short, there is no third."""


class Search:
    def __init__(
        self,
        wish: Wish,
        variant: JsonObject,
        seed: int,
        *,
        kernel: bool,
        turn_time: TurnTime = ASSUMED_TURN_TIME,
    ) -> None:
        self.wish = wish
        self.play = partial(play, variant, wish.players, kernel)
        """Gives a trial's sample. It can be sent to another process."""
        self.waiting: deque[Trial] = deque()
        """They may be played at once, but their samples must come in order. With none, the search is over."""
        self._variant = variant
        self._turn_time = turn_time
        self._rng = Random(f"wish {seed}")
        self._designer = Designer(variant, self._rng)
        self._tried: Measured = {}
        self._winners: Measured = {}
        """With games that had no part in choosing them."""
        self._samples_of_step: list[Sample] = []
        self._steps_done = 0
        self._begin(self._attempts())

    def add_sample(self, sample: Sample) -> None:
        """Take the sample of the first trial that is waiting."""
        self.waiting.popleft()
        self._samples_of_step.append(sample)
        if self.waiting:
            return
        samples = self._samples_of_step
        self._samples_of_step = []
        self._steps_done += 1
        with suppress(StopIteration):
            self.waiting.extend(self._steps.send(samples))

    def stop(self) -> None:
        """If there is nothing to show yet, a few trials are left, to measure the best so far."""
        designs = [] if self._winners else self._best(1)
        self._begin(self._measure(designs, AFRESH_IN_HASTE, self._winners))

    @property
    def tried(self) -> int:
        return len(self._tried)

    @property
    def progress(self) -> float:
        """From 0 to 1, and never backwards. The last attempt is seldom needed, so it gets a tenth."""
        if not self.waiting:
            return 1
        # Roughly how long each step of an attempt takes: the generations, the heats, and the fresh games.
        durations = [1] * GENERATIONS + [4, 1, 4, 3, 10]
        attempt, step = divmod(self._steps_done, len(durations))
        trials_done = len(self._samples_of_step)
        part_of_step = trials_done / (trials_done + len(self.waiting))
        attempts_done = attempt + (sum(durations[:step]) + part_of_step * durations[step]) / sum(durations)
        if attempts_done < ANSWERS:
            return 0.3 * attempts_done
        return 0.9 + 0.1 * (attempts_done - ANSWERS)

    def answers(self) -> list[Answer]:
        """Those that meet the wish, best first. With none, a search that is over gives the nearest."""
        ranked = sorted(self._winners, key=lambda design: self.wish.penalty(design, self._winners[design]))
        answers = [
            answer(self.wish, self._variant, self._turn_time, design, self._winners[design])
            for design in ranked
        ]
        met = [each for each in answers if each.met]
        if met or self.waiting:
            return met
        return answers[:1]

    def _begin(self, steps: Steps) -> None:
        self._steps = steps
        self._samples_of_step = []
        self.waiting = deque(next(steps))

    # The steps

    def _attempts(self) -> Steps:
        for attempt in range(ATTEMPTS):
            yield from self._breed()
            for number, heat in enumerate(HEATS):
                runners = self._runners(heat.designs)
                if not runners:
                    return
                yield from self._measure(runners, self._wished_for(heat.efforts), self._tried)
                if number == 0:
                    # Now that lengths are better known, a small step may bring one home.
                    yield from self._measure(self._offspring(self._best(2), shake=0.1), GLANCE, self._tried)
            # Only one that ran in the last heat can win it.
            winner = min(runners, key=self._penalty)
            yield from self._measure([winner], AFRESH, self._winners)
            if self._has_enough_answers() or (attempt > 0 and self._is_hopeless()):
                return

    def _breed(self) -> Steps:
        yield from self._measure(self._newcomers(), GLANCE, self._tried)
        for _ in range(GENERATIONS - 1):
            yield from self._measure(self._offspring(self._best(3), shake=0.35), GLANCE, self._tried)

    def _measure(self, designs: Sequence[Design], efforts: Efforts, into: Measured) -> Steps:
        trials = [trial for design in designs for trial in self._trials(design, efforts)]
        samples = yield trials
        measured = {design: dict(into.get(design, {})) for design in designs}
        for trial, sample in zip(trials, samples, strict=True):
            by_kind = measured[trial.design]
            by_kind[trial.kind] = by_kind.get(trial.kind, Sample()) + sample
        into.update(measured)  # In one step, since Ctrl-C may come at any moment.

    def _trials(self, design: Design, efforts: Efforts) -> Iterator[Trial]:
        """A long effort is cut into equal pieces. Every trial has a seed of its own."""
        for kind, effort in efforts.items():
            pieces = ceil(effort / LONGEST_TRIAL)
            for _ in range(pieces):
                yield Trial(design, kind, effort // pieces, self._rng.getrandbits(63))

    def _wished_for(self, efforts: Efforts) -> Efforts:
        if self.wish.choices_matter:
            return efforts
        return {kind: effort for kind, effort in efforts.items() if kind != "skill"}

    def _has_enough_answers(self) -> bool:
        met = [samples for samples in self._winners.values() if not self.wish.misses(samples)]
        return len(met) == ANSWERS

    def _is_hopeless(self) -> bool:
        ratios = [self.wish.longer(samples) for samples in self._winners.values()]
        return all(max(ratio, 1 / ratio) > HOPELESS for ratio in ratios)

    # Which designs

    def _newcomers(self) -> list[Design]:
        fresh = (self._designer.fresh() for _ in range(20 * DESIGNS_A_GENERATION))
        # The variant's own board is known to be playable, should no other be.
        return self._first_untried(fresh) or [self._designer.start]

    def _offspring(self, parents: list[Design], shake: float) -> list[Design]:
        children = (self._child(parent, shake) for parent in parents * 4 * DESIGNS_A_GENERATION)
        return self._first_untried(children) or parents or [self._designer.start]

    def _child(self, parent: Design, shake: float) -> Design | None:
        longer = clamp(self.wish.longer(self._tried[parent]), 0.1, 10)
        if not 0.5 < longer < 2:
            shake = 0.6  # One that is far off needs other rooms too.
        return self._designer.varied(parent, longer, shake)

    def _first_untried(self, designs: Iterable[Design | None]) -> list[Design]:
        """Enough for a generation. No more are made than that needs."""
        untried = (design for design in designs if design and design not in self._tried)
        first = islice(filter(self._may_win, untried), DESIGNS_A_GENERATION)
        return list(dict.fromkeys(first))

    def _runners(self, most: int) -> list[Design]:
        """The expert's study of a large house is dear, so fewer of those run in a heat."""
        designs = self._best(most)
        while len(designs) > 2 and sum(map(study_cost, designs)) > STUDY_EFFORT_A_HEAT:
            designs.pop()
        return designs

    def _best(self, count: int) -> list[Design]:
        ranked = sorted(self._tried, key=self._penalty)
        return list(islice(filter(self._may_win, ranked), count))

    def _may_win(self, design: Design) -> bool:
        """It must differ from every answer. A winner that missed the wish may have a near relation."""
        if design in self._winners:
            return False
        for winner, samples in self._winners.items():
            if not design.differs_from(winner) and not self.wish.misses(samples):
                return False
        return True

    def _penalty(self, design: Design) -> float:
        return self.wish.penalty(design, self._tried[design])
