"""A released database opens whole, and a released program is told what it was told then."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.server.live import Live, VirtualClock
from tests.hosting.server.party import catch_up, play_out
from tests.release.conversation import Conversation
from tests.release.pinned import FIXTURES, narrowed, pinned
from tools.benchmarks.device import open_table

SAVED = pinned("database.json")


def assert_heard(today, released):
    """A later release may add messages of new kinds, and fields."""
    kinds = ("welcome", "table", "play", "done", "refused", "bye", "hint")
    today = {name: [m for m in messages if m["type"] in kinds] for name, messages in today.items()}
    today = {name: messages for name, messages in today.items() if messages}
    assert today.keys() == released.keys()
    assert narrowed(today, released) == released


def without_quickest_slap(heard):
    """Every slap of the recorded game is wrong, and only a right one now earns the award."""
    for messages in heard.values():
        for ending in filter(None, (message.get("ending") for message in messages)):
            ending["facts"] = [fact for fact in ending["facts"] if fact["kind"] != "quickest_slap"]
    return heard


@pytest.mark.parametrize("game", ["kitchen", "chicken"])
async def test_a_recorded_conversation(tmp_path, http, game):
    with Live(tmp_path, network=VirtualClock()) as server:
        code, token = await open_table(http, server.url, game)
        conversation = Conversation(http, server, code, {"ann": token})
        for step in pinned(f"conversation-{game}.json"):
            assert_heard(await conversation.step(step), without_quickest_slap(step["heard"]))


@pytest.mark.parametrize("name", SAVED)
async def test_a_stored_table_opens_whole_and_plays_on(tmp_path, http, name):
    saved = SAVED[name]
    with closing(sqlite3.connect(shutil.copy(FIXTURES / "cluck.db", tmp_path))) as db, db:
        db.execute("UPDATE tables SET expires = 1e12")  # The fixture only gets older.
    with Live(tmp_path, network=VirtualClock()) as server:
        conversation = Conversation(http, server, saved["code"], saved["tokens"])
        for step in saved["steps"]:
            assert_heard(await conversation.step(step), step["heard"])
        for number, record in enumerate(saved["records"], 1):
            response = await http.get(f"{server.url}t/{saved['code']}/games/{number}/record")
            assert narrowed(await response.json(), record) == record
        host, _ = devices = list(conversation.devices.values())
        if host.table["phase"] != "playing":
            assert await host.ask("start") is None
            await catch_up(*devices)
        if host.table["game"] == "kitchen":
            await play_out(devices)
            assert host.table["ending"]
        else:
            farmer = devices[host.view["farmer"]]
            assert await farmer.act("start") is None
