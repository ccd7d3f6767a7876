from tests.games.kitchen.lab.report.small import TINY


async def test_a_board_file_is_read_or_refused_in_the_readers_language(server, http):
    async def read(data, lang="en"):
        response = await http.post(f"{server.url}api/board?lang={lang}", data=data)
        return response.status, await response.json()

    status, said = await read(("My house\r\n" + "\r\n".join(TINY.board)).encode("utf-16"))
    assert (status, said["spaces"]) == (200, list(TINY.board))
    assert "My house" in said["notes"][0]
    status, said = await read(b"Diele\nBad\nKuehe\n" + b"Flur\n" * 8, "de")
    assert (status, said["code"]) == (400, "bad_board")
    assert "Zeile 3" in said["message"]
    status, said = await read(b"Kitchen\n" * 10_000)
    assert (status, said["code"]) == (400, "bad_board")
    assert "64" in said["message"]
