import sys

import pytest
from aiohttp import ClientSession

from cluck.hosting.server.options import read_public_url
from cluck.printing import pdf
from tests.games.variants import example
from tests.hosting.server.live import Live
from tests.platforms import needs_typst
from tests.printing.paper import board_of, sheets_of


async def ask(server, **body):
    async with ClientSession() as session, session.post(server.url + "api/print", **body) as response:
        return response, await response.read()


@needs_typst
async def test_the_worker_prints_the_editors_board_or_else_the_servers(tmp_path, monkeypatch):
    # Only the server's own process is broken, so a kit that arrives was made in the other.
    monkeypatch.setattr(pdf, "contents", None)
    with Live(tmp_path, settings={"kitchen": {"board": list(board_of(12))}}) as server:
        response, usual = await ask(server, json={"game": "kitchen"})
        _, edited = await ask(server, json={"game": "kitchen", "lang": "de", "board": board_of(9)})
        variant = example("pantry-raid") | {"title": 'Raid"\\; x=../é'}
        titled, own = await ask(
            server, json={"game": "kitchen", "settings": {"variant": variant}, "blank": 2}
        )
        _, refused = await ask(
            server, json={"game": "chicken", "settings": {"variant": {"title": "\U000e1234"}}}
        )
    assert titled.content_disposition.filename == "cluck-kitchen-en-a4.pdf"
    assert all(sheets_of(own)[0].says(words) for words in (variant["title"], "of 8 spaces", "2 blank rooms"))
    assert b'"no_font"' in refused
    assert response.content_type == "application/pdf"
    assert response.content_disposition.filename == "cluck-kitchen-en-a4.pdf"
    assert sheets_of(usual)[0].says("A house of 12 spaces")
    assert sheets_of(edited)[0].says("Ein Haus mit 9 Feldern")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{}", "game"),
        (b'{"game": "chess"}', "chess"),
        (b'{"game": "chicken", "lang": "../en"}', "language"),
        (b'{"game": "chicken", "offset_mm": [0, 9]}', "offset_mm"),
        (b'{"game": "kitchen", "board": ["front_hall"]}', "8 to 60"),
        (b'{"game": "chicken", "settings": {"variant": {"targt": 3}}}', "targt"),
        (b'{"game": "kitchen", "settings": 3, "board": []}', "settings"),
        (b'{"game": "chicken", "blank": 121}', "blank"),
        (b'{"game": "\xff"}', "UTF-8"),
        (b"print it", "malformed"),
        pytest.param(b'{"game":' + b"[" * 100_000, "", id="nested"),
    ],
)
async def test_a_kit_that_cannot_be_is_refused_with_the_cause(server, body, cause):
    response, answer = await ask(server, data=body)
    assert response.status == 400
    assert b'"bad_request"' in answer
    assert cause.encode() in answer


async def test_without_typst_the_page_is_told_what_is_missing(server, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    response, answer = await ask(server, json={"game": "chicken"})
    assert (response.status, b'"no_printing"' in answer) == (501, True)


@needs_typst
async def test_a_playtest_sheets_code_leads_to_this_servers_workshop(serve, http):
    server = serve(public_url=read_public_url("https://example.org/cluck"))
    asked = {"game": "kitchen", "playtest": True, "workshop": "https://elsewhere.example/"}
    pdf = await (await http.post(f"{server.url}api/print", json=asked)).read()
    assert sheets_of(pdf)[-1].says("https://example.org/cluck/lab")
