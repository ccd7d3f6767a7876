import asyncio
import pickle
from dataclasses import dataclass

import pytest

from cluck.engine.bot import StudyingBot, UnfinishedStudy
from cluck.hosting.browser.backend import SecondWorker
from cluck.hosting.server.worker import Worker
from cluck.hosting.studies import Studies
from cluck.table.output import Study
from tests.hosting.server.party import start_game


class Divider(StudyingBot):
    study = divmod


@dataclass
class Countdown(UnfinishedStudy):
    slices: int
    notes: str

    def resume(self):
        self.slices -= 1
        return self if self.slices else self.notes


class Plodder(StudyingBot):
    @classmethod
    def begin_study(cls, slices, notes):
        return Countdown(slices, notes).resume()


class OnePython:
    """The page, whose second worker does one job at a time, in the order in which they came."""

    def __init__(self):
        self.busy = asyncio.Lock()

    async def ask(self, name, call):
        async with self.busy:
            await asyncio.sleep(0)
            return pickle.dumps(pickle.loads(call)())


class SlowWorker:
    """Its jobs end when the test says so."""

    def __init__(self):
        self.go, self.begun, self.cancelled = asyncio.Event(), 0, 0

    async def run(self, call, *args, **options):
        self.begun += 1
        try:
            await self.go.wait()
        except asyncio.CancelledError:
            self.cancelled += 1
            raise
        return call(*args)


class Listener:
    def __init__(self, studies):
        self.studies, self.told = studies, asyncio.Queue()

    async def want(self, *wanted):
        self.studies.want(frozenset(wanted), self)
        await asyncio.sleep(0)
        return self

    def __call__(self, study, notes):
        self.told.put_nowait(notes)


@pytest.fixture
def worker():
    return SlowWorker()


async def test_tables_share_a_study_and_its_notes_are_kept(worker):
    studies, study = Studies(worker), Study(Divider, 7, 2)
    tables = [await Listener(studies).want(study) for _ in range(2)]
    worker.go.set()
    assert [await table.told.get() for table in tables] == [(3, 1)] * 2
    later = await Listener(studies).want(study)
    assert (await later.told.get(), worker.begun) == ((3, 1), 1)


async def test_a_failed_study_is_tried_again(worker, caplog):
    table = Listener(Studies(worker))
    worker.go.set()
    for _ in range(2):
        await table.want(Study(Divider, 7, 0))
        assert await table.told.get() is None
    assert caplog.text.count("could not prepare") == 2


async def test_a_study_is_cancelled_when_the_last_table_has_no_more_use_for_it(worker):
    studies, study = Studies(worker), Study(Divider, 7, 2)
    first, second = [await Listener(studies).want(study) for _ in range(2)]
    await first.want(Study(Divider, 9, 2))
    assert worker.cancelled == 0
    await second.want()
    assert worker.cancelled == 1
    worker.go.set()
    assert (await first.told.get(), second.told.empty()) == ((4, 1), True)


@pytest.mark.parametrize("backend", ["server", "browser"])
async def test_a_short_study_overtakes_long_ones_of_the_same_address(backend):
    worker = Worker(jobs=16, job_seconds=60) if backend == "server" else SecondWorker(OnePython())
    studies, finished = Studies(worker), asyncio.Queue()
    for slices, name in [(12, "heaviest"), (8, "heavy"), (3, "medium"), (1, "printed")]:
        wanted = frozenset([Study(Plodder, slices, name)])
        studies.want(wanted, lambda study, notes: finished.put_nowait(notes), "home")
    try:
        assert [await finished.get() for _ in range(4)] == ["printed", "medium", "heavy", "heaviest"]
    finally:
        if backend == "server":
            await worker.close()


async def test_the_expert_studies_in_the_worker_and_then_gives_its_hint(server, http):
    board = ["front_hall", *["bathroom", "kitchen"] * 4]
    host, _ = await start_game(http, server, board=board, eggs_to_win=3)
    await host.ask("allow_hints", on=True)
    heard = []
    host.heard = heard.append
    assert await host.ask("ask_hint", seat=0) is None
    await host.until(lambda: any(said["type"] == "hint" for said in heard))
    assert [(said["action"], "weakened" in said) for said in heard if said["type"] == "hint"] == [
        ("roll", False)
    ]
