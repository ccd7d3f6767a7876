import pytest

from tests.games.variants import example


async def test_a_pile_is_counted_by_the_drafts_rules(server, http):
    asked = {"variant": example("badger-night"), "pile": ["egg", "egg", "egg", "badger"]}
    response = await http.post(f"{server.url}api/pile", json=asked)
    assert [beat["count"] for beat in await response.json()] == [1, 2, 3, 1]


@pytest.mark.parametrize(("pile", "cause"), [(["badger"], '"badger" is not a card'), (["egg"] * 121, "120")])
async def test_a_pile_that_cannot_be_is_refused_with_the_cause(server, http, pile, cause):
    response = await http.post(f"{server.url}api/pile", json={"pile": pile})
    assert response.status == 400
    assert cause in (await response.json())["message"]
