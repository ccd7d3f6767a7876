"""No way into Cluck passes a picture on as it came, and a table's messages do without them."""

import json
import tomllib

from cluck.engine.own_pictures import MOST_PHOTO_BYTES, stored_photo
from cluck.engine.variant import Variant
from cluck.engine.variant.link import write_link
from cluck.engine.variant.writer import write_variant
from tests.engine.own_pictures.samples import (
    DRAWING,
    SECRET,
    bytes_of,
    is_clean,
    is_upright,
    opened,
    photo,
    strangers_variant,
    with_pictures,
)
from tests.hosting.server.party import answer, catch_up, play_out, start_game
from tools.benchmarks.device import seat_players

FULL = [f"drawing:#{number:06x} 6" + " 100 200" * 3000 for number in range(15)]


async def post(http, server, path, **body):
    async with http.post(server.url + path, **body, raise_for_status=True) as response:
        return await response.json()


async def test_a_strangers_link_or_file_is_written_afresh(server, http):
    variant = strangers_variant()
    linked = await post(http, server, "api/workshop/read_link", json={"fragment": write_link(variant)})
    opened_file = await post(http, server, "api/variant", data=write_variant(variant).encode())
    saved = await http.post(f"{server.url}api/workshop/file", json={"variant": variant})
    for passed_on in (linked["variant"], opened_file["variant"], tomllib.loads(await saved.text())):
        assert is_clean(passed_on["pictures"])
        assert passed_on["format"] == 2


async def test_a_chosen_variants_pictures_are_fetched_by_those_who_are_told_their_ids(server, http):
    host, guest = await seat_players(http, server.url, "chicken", 2)
    assert await host.ask("choose", game="chicken", settings={"variant": strangers_variant()}) is None
    await catch_up(guest)
    id = guest.table["settings"]["variant"]["cards"]["own0"]["picture"].removeprefix("own:")
    asked = {"code": guest.table["code"], "ids": [id]}
    assert is_clean(await post(http, server, "api/table_pictures", json=asked))
    assert await post(http, server, "api/table_pictures", json=asked | {"ids": ["0" * 16]}) == {}


async def test_with_all_the_pictures_that_fit_a_tables_messages_stay_small(server, http):
    host, guest = await seat_players(http, server.url, "chicken", 2)
    assert await host.ask("choose", game="chicken", settings={"variant": with_pictures(*FULL)}) is None
    assert await host.ask("start") is None
    await catch_up(guest)
    assert len(json.dumps([guest.table, guest.play])) < 6000


async def test_a_record_holds_its_pictures_and_a_replay_writes_them_afresh(server, http):
    variant = with_pictures(DRAWING, game="kitchen", table="rooms")
    devices = await start_game(http, server, variant=variant, eggs_to_win=3)
    await play_out(devices)
    record = await (await http.get(f"{server.url}t/{devices[0].table['code']}/games/1/record")).json()
    assert record["settings"]["variant"] == Variant.of(variant)

    record["settings"]["variant"] = variant | {"pictures": strangers_variant()["pictures"]}
    replay = await post(http, server, "api/replay", json=record)
    assert is_clean(replay["settings"]["variant"]["pictures"])
    assert json.dumps(replay).count("base64") == 1


async def test_a_new_picture_is_named_if_it_is_sound_and_there_is_room(server, http):
    url = f"{server.url}api/picture"
    named = await post(http, server, "api/picture", json={"text": stored_photo(photo(size=(96, 64)))})
    assert {named["id"]: named["text"]} == Variant.of(strangers_variant())["pictures"]
    assert await answer(http.post(url, json={"text": "<svg/>"})) == (400, "bad_picture")
    crowded = {"text": FULL[0], "beside": with_pictures(*FULL)["pictures"]}
    assert await answer(http.post(url, json=crowded)) == (400, "too_many_pictures")


async def test_the_server_shrinks_a_photo_that_a_browser_cannot_open(server, http):
    url = f"{server.url}api/photo"
    shrunk = await post(http, server, "api/photo", data=photo("HEIF", (96, 64)))
    assert is_upright(opened(shrunk["text"]))
    assert SECRET not in bytes_of(shrunk["text"])
    assert await answer(http.post(url, data=b"no photo")) == (400, "bad_picture")
    claim = {"Content-Length": str(MOST_PHOTO_BYTES + 1)}
    assert await answer(http.post(url, data=b"", headers=claim)) == (413, "photo_too_large")
