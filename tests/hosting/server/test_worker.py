import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from cluck.hosting.errors import RequestError
from cluck.hosting.fair_queue import Asker
from cluck.hosting.server import worker as module
from cluck.hosting.server.limits import ServerLimits
from cluck.hosting.server.worker import Worker


@pytest.fixture
async def worker():
    worker = Worker(jobs=6, job_seconds=60)
    yield worker
    await worker.close()


def children():
    return [child.pid for child in multiprocessing.active_children()]


async def test_one_process_starts_when_needed_and_does_all_the_jobs(worker):
    assert not worker.started
    pids = await asyncio.gather(worker.run(os.getpid), worker.run(os.getpid))
    assert pids[0] == pids[1] != os.getpid()
    if sys.platform != "win32":
        assert await worker.run(os.nice, 0) == min(19, os.nice(0) + 10)
    else:
        priority = "(c := __import__('ctypes')).windll.kernel32.GetPriorityClass(c.c_void_p(-1))"
        assert await worker.run(eval, priority, {}) == subprocess.IDLE_PRIORITY_CLASS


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
    assert not worker.started
    await worker.close()


async def test_a_process_that_dies_between_jobs_is_replaced(worker):
    first = await worker.run(os.getpid)
    os.kill(first, signal.SIGTERM)
    with suppress(RequestError):  # The pool may not have noticed yet.
        await worker.run(abs, 1)
    assert await worker.run(os.getpid) != first


async def test_an_idle_process_goes(worker, monkeypatch):
    stopped = asyncio.Event()
    loop, stop_pool = asyncio.get_running_loop(), module.stop_pool
    monkeypatch.setattr(module, "IDLE_SECONDS", 0)
    monkeypatch.setattr(
        module, "stop_pool", lambda pool: (stop_pool(pool), loop.call_soon_threadsafe(stopped.set))
    )
    pid = await worker.run(os.getpid)
    await stopped.wait()
    assert pid not in children()


async def test_a_job_with_no_place_is_refused_as_busy(worker):
    jobs = [worker.run(abs, number, asker=Asker("home")) for number in range(4)]
    *done, refused = await asyncio.gather(*jobs, return_exceptions=True)
    assert (done, refused.code) == ([0, 1, 2], "busy")


async def test_a_class_behind_one_address_all_get_a_place_by_default():
    worker = Worker(ServerLimits().jobs, ServerLimits().job_seconds)
    jobs = [worker.run(abs, job, asker=Asker("school", str(job % 35))) for job in range(3 * 35)]
    assert await asyncio.gather(*jobs) == list(range(3 * 35))
    await worker.close()


async def test_a_backlog_of_first_looks_gets_another_core(monkeypatch):
    monkeypatch.setattr(module, "cores", lambda: 2)
    worker = Worker(jobs=20, job_seconds=60)
    stuck = asyncio.create_task(worker.run(time.sleep, 600))
    assert await asyncio.gather(*(worker.run(abs, number) for number in range(3))) == [0, 1, 2]
    assert stuck.cancel()
    await worker.close()


async def test_equal_jobs_in_flight_are_done_once(worker):
    assert len(set(await asyncio.gather(*(worker.run(os.urandom, 16) for _ in range(30))))) == 1
    assert await worker.run(os.urandom, 16) != await worker.run(os.urandom, 16)


async def test_a_first_look_and_a_print_wait_neither_for_each_other_nor_for_a_search(worker):
    search = asyncio.create_task(worker.run(time.sleep, 600, lane="background"))
    assert await worker.run(abs, -1, lane="print") == 1
    printing = asyncio.create_task(worker.run(time.sleep, 600, lane="print"))
    assert await worker.run(abs, -2) == 2
    assert search.cancel()
    assert printing.cancel()


async def test_a_live_table_does_not_wait_for_a_long_job_and_cancelling_stops_one(worker, monkeypatch):
    monkeypatch.setattr(module, "GRACE_SECONDS", 0)
    pid = await worker.run(os.getpid)
    endless = asyncio.create_task(worker.run(time.sleep, 600))
    assert await worker.run(os.getpid, lane="live") != pid
    assert not endless.done()
    endless.cancel()
    assert await worker.run(os.getpid) != pid
    assert pid not in children()


async def test_a_cancelled_job_that_ends_soon_keeps_its_process(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(module, "GRACE_SECONDS", 60)
    pid, go = await worker.run(os.getpid), tmp_path / "go"
    short = asyncio.create_task(
        worker.run(exec, f"import os\nwhile not os.path.exists({str(go)!r}): pass", {})
    )
    await worker.run(abs, 1, lane="live")
    short.cancel()
    await worker.run(os.mkdir, go, lane="live")
    assert await worker.run(os.getpid) == pid


async def test_a_job_that_nobody_waits_for_any_more_is_not_started(worker, tmp_path):
    first = asyncio.create_task(worker.run(abs, 1))
    forgotten = asyncio.create_task(worker.run(os.mkdir, tmp_path / "done"))
    await asyncio.sleep(0)
    forgotten.cancel()
    await first
    assert await worker.run(os.listdir, tmp_path) == []


async def test_a_file_in_the_servers_folder_is_not_taken_for_one_of_pythons_own(
    worker, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pickle.py").write_text("1 / 0")
    assert await worker.run(abs, -1) == 1


def test_the_worker_does_not_outlive_a_killed_server_even_in_the_middle_of_a_job():
    job = "import os, time; os.write(2, b'busy'); time.sleep(600)"
    script = (
        f"import asyncio, cluck.hosting.server.worker as w; asyncio.run(w.Worker(1, 600).run(exec, {job!r}))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as server:
        assert server.stderr.read(4) == b"busy"
        server.kill()
        # The worker shares this pipe, so it ends only when both have gone.
        assert server.communicate(timeout=60)[1].count(b"Traceback") == 0
