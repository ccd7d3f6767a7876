import pytest

from cluck.routes import sweep as route
from cluck.routes.sweep import SweepRequest, sweep


class Here:
    """A backend that does its work at once."""

    async def work(self, job, *args, background):
        assert background, "a first look or a print must not wait behind a sweep"
        return job(*args)


@pytest.fixture(autouse=True)
def no_kernel(monkeypatch):
    monkeypatch.setattr(route, "has_kernel", lambda: False)


async def test_a_value_gets_sure_answers_for_its_size_of_table():
    told = await sweep(SweepRequest("kitchen", {"eggs_to_win": 3}, players=3), Here())
    assert [
        verdict.word for verdict in told["verdicts"] if verdict.amount is None or "maybe" in verdict.word
    ] == []
    assert told["verdicts"][0].sentence.startswith("With 3 players")
    assert "guesses 10 seconds" in told["pace"]


async def test_a_value_that_cannot_be_played_or_hardly_ends_says_so():
    assert (await sweep(SweepRequest("kitchen", {"start_eggs": 5}), Here()))["verdicts"] == []
    few_eggs = {"cards": {"egg": {"copies": 5}, "fox": {"copies": 0}}}
    assert (await sweep(SweepRequest("chicken", few_eggs), Here()))["verdicts"][0].word == "Endless"
