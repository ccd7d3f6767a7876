import asyncio
import os
import subprocess
import sys
import time

import pytest

from cluck.server.errors import RequestError
from cluck.server.worker import Worker


@pytest.fixture
async def worker():
    worker = Worker(jobs=3, job_seconds=60)
    yield worker
    await worker.close()


async def test_one_process_starts_when_needed_and_does_all_the_jobs(worker):
    assert worker.pid is None
    pids = await asyncio.gather(worker.run(os.getpid), worker.run(os.getpid))
    assert pids[0] == pids[1] != os.getpid()
    if sys.platform != "win32":
        assert await worker.run(os.nice, 0) == min(19, os.nice(0) + 10)


async def test_a_job_may_print_raise_or_die_and_the_next_still_runs(worker):
    assert await worker.run(os.write, 1, b"noise") == 5
    with pytest.raises(ValueError, match="many"):
        await worker.run(int, "many")
    with pytest.raises(RequestError, match="job_failed"):
        await worker.run(os._exit, 1)
    assert await worker.run(abs, -3) == 3


async def test_a_job_that_overruns_is_stopped():
    worker = Worker(jobs=1, job_seconds=0.05)
    with pytest.raises(RequestError, match="job_failed"):
        await worker.run(time.sleep, 600)
    assert worker.pid is None
    await worker.close()


async def test_a_full_queue_refuses_lab_work_but_a_live_table_goes_to_the_front(worker):
    order = []

    async def job(name, **how):
        try:
            order.append(await worker.run(str, name, **how))
        except RequestError as problem:
            order.append(problem.code)

    await asyncio.gather(*map(job, "abcd"), job("table", urgent=True))
    assert order == ["busy", "table", "a", "b", "c"]


async def test_a_job_that_nobody_waits_for_any_more_is_not_done(worker, tmp_path):
    first = asyncio.create_task(worker.run(abs, 1))
    forgotten = asyncio.create_task(worker.run(os.mkdir, tmp_path / "done"))
    await asyncio.sleep(0)
    forgotten.cancel()
    await first
    assert await worker.run(os.listdir, tmp_path) == []


def test_the_worker_does_not_outlive_a_killed_server_even_in_the_middle_of_a_job():
    job = "import os, time; os.write(2, b'busy'); time.sleep(600)"
    script = f"import asyncio, cluck.server.worker as w; asyncio.run(w.Worker(1, 600).run(exec, {job!r}))"
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as server:
        assert server.stderr.read(4) == b"busy"
        server.kill()
        # The worker shares this pipe, so it ends only when both have gone.
        assert server.communicate(timeout=60)[1] == b""
