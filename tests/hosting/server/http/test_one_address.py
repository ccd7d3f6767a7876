import pytest

from tests.hosting.server.party import answer


@pytest.mark.parametrize(
    ("headers", "moves"),
    [
        ({"Host": "localhost:PORT"}, True),
        ({"Host": "127.0.0.1:PORT"}, False),
        ({"Host": "localhost:1"}, False),
        ({"Host": "example.org"}, False),
        ({"Host": "localhost:PORT", "X-Forwarded-For": "192.0.2.7"}, False),
    ],
)
async def test_only_this_machines_other_names_move(server, http, headers, moves):
    headers = {name: value.replace("PORT", str(server.port)) for name, value in headers.items()}
    offer = await (await http.get(f"{server.url}api/games", headers=headers)).json()
    assert offer["home"] == (server.url if moves else "")
    left = await http.post(f"{server.url}api/luggage", json={"path": "/", "items": {}}, headers=headers)
    assert left.status == (200 if moves else 404)


async def test_a_full_storage_is_taken_without_a_password_and_collected_once(serve, http):
    server = serve(password="sesame")
    luggage = {"path": "/lab#x", "items": {"draft.1": "é" * 2_500_000}}
    headers = {"Host": f"localhost:{server.port}"}
    ticket = await (await http.post(f"{server.url}api/luggage", json=luggage, headers=headers)).json()
    collected = await (await http.post(f"{server.url}api/luggage/collect", json=ticket)).json()
    assert (collected["path"], collected["items"]) == (luggage["path"], luggage["items"])
    assert await answer(http.post(f"{server.url}api/luggage/collect", json=ticket)) == (404, "not_found")
