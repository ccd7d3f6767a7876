import asyncio

import pytest

from cluck.hosting.shared_work import SharedWork


class Work:
    def __init__(self):
        self.started = 0
        self.result = None

    async def __call__(self):
        self.started += 1
        self.result = asyncio.get_running_loop().create_future()
        return await self.result


async def settle():
    for _ in range(3):
        await asyncio.sleep(0)


async def ask(shared, work, key="same"):
    asking = asyncio.create_task(shared.get(key, work))
    await settle()
    return asking


async def test_work_goes_on_for_as_long_as_anybody_waits():
    shared, work = SharedWork(), Work()
    first, second = await ask(shared, work), await ask(shared, work)
    first.cancel()
    await settle()
    work.result.set_result(7)
    assert (await second, work.started) == (7, 1)

    last = await ask(shared, work)
    last.cancel()
    await settle()
    assert work.result.cancelled()


async def test_the_latest_results_are_kept_but_no_failure():
    shared, work = SharedWork(results_kept=1), Work()
    failing = await ask(shared, work)
    work.result.set_exception(OSError())
    with pytest.raises(OSError):  # noqa: PT011
        await failing
    for key in ("same", "other", "same"):
        asking = await ask(shared, work, key)
        work.result.set_result(key)
        assert await asking == key
    assert (await shared.get("same", work), work.started) == ("same", 4)
