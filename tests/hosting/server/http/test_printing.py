import sys

import pytest
from aiohttp import ClientSession

from cluck.hosting.server.options import read_public_url
from cluck.printing import typesetter
from tests.platforms import needs_typst
from tests.printing.paper import sheets_of


async def ask(server, **body):
    async with ClientSession() as session, session.post(server.url + "api/print", **body) as response:
        return response, await response.read()


@needs_typst
async def test_the_worker_prints_the_rules_that_are_asked_for_or_else_the_servers(serve, monkeypatch):
    # Only the server's own process is broken, so a kit that arrives was made in the other.
    monkeypatch.setattr(typesetter, "order_for", None)
    public_url = read_public_url("https://example.org/cluck")
    server = serve(settings={"chicken": {"bonus": ["dog"]}}, public_url=public_url)

    playtest = {"playtest": True, "workshop": "https://elsewhere.example/"}
    response, usual = await ask(server, json={"game": "chicken", "lang": "de", **playtest})
    assert response.content_type == "application/pdf"
    assert response.content_disposition.filename == "cluck-chicken-de-a4.pdf"
    assert sheets_of(usual)[0].says("37 Karten")
    assert sheets_of(usual)[-1].says("https://example.org/cluck/lab")

    title = 'Ours"\\; x=../é'
    response, own = await ask(server, json={"game": "chicken", "settings": {"variant": {"title": title}}})
    assert response.content_disposition.filename == "cluck-chicken-en-a4.pdf"
    assert sheets_of(own)[0].says(title)

    _, refused = await ask(server, json={"game": "chicken", "settings": {"variant": {"title": "\U000e1234"}}})
    assert b'"no_font"' in refused


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{}", "game"),
        (b'{"game": "chess"}', "chess"),
        (b'{"game": "trainer"}', "not a game with a kit"),
        (b'{"game": "chicken", "lang": "../en"}', "language"),
        (b'{"game": "chicken", "offset_mm": [0, 9]}', "offset_mm"),
        (b'{"game": "kitchen", "settings": {"board": ["front_hall"]}}', "8 to 60"),
        (b'{"game": "chicken", "settings": {"variant": {"targt": 3}}}', "targt"),
        (b'{"game": "kitchen", "settings": 3}', "settings"),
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
