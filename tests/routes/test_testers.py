import json

import msgspec
import pytest

from cluck.engine.playtest import FORMAT, Feedback, Playtest
from cluck.engine.record import decode_versioned
from cluck.engine.variant.link import write_link
from cluck.hosting.errors import RequestError
from cluck.routes.testers import (
    Games,
    NewHandout,
    Upload,
    from_file,
    from_link,
    read_result,
    sum_up_results,
    to_link,
)
from cluck.routes.workshop import Link
from tests.hosting.server.party import answer, catch_up, expire, play_out
from tests.lab.playtests.testers import FIXTURES, HANDOUT, HANDOUT_LINK, RESULT, result
from tests.routes.test_playtest import post
from tools.benchmarks.device import Device


def fault(handler, asked):
    with pytest.raises(RequestError) as refusal:
        handler(asked)
    return refusal.value.details["fault"]


def test_every_stored_format_of_a_playtest_opens():
    opened = from_link(Link(HANDOUT_LINK))
    assert opened == from_file(Upload(HANDOUT.read_bytes()))
    assert (opened["variant"]["eggs_to_win"], opened["playtest"].version) == (3, "Short")
    feedback = decode_versioned((FIXTURES / "feedback-2.json").read_bytes(), Feedback, FORMAT, "")
    game = read_result(Upload(RESULT.read_bytes())).game
    assert game.tested.questions == feedback.playtest.questions == opened["playtest"].questions
    assert (game.turns, game.answers[0].replies) == (24, ("The swap", ""))


def test_a_designers_words_are_made_fit_to_show_and_blank_questions_are_dropped():
    typed = Playtest(" v\u202e2 ", "Hi\x1b\nthere\n", ("", " Fun? ", "\t"))
    opened = from_link(Link(to_link(NewHandout(typed, {"game": "chicken"}))["fragment"]))["playtest"]
    assert (opened.version, opened.note, opened.questions) == ("v 2", "Hi\nthere", ("Fun?",))


def test_a_link_that_cannot_be_used_says_why():
    handout = json.loads(HANDOUT.read_bytes())
    for change, why in (
        ({"format": 2}, "newer"),
        ({"variant": {"game": "kitchen", "format": 9}}, "newer"),
        ({"variant": {"game": "chess"}}, "damaged"),
        ({"playtest": {"version": " "}}, "damaged"),
        ({"playtest": {"version": "1", "questions": ["?"] * 4}}, "damaged"),
    ):
        assert fault(from_link, Link(write_link(handout | change, "playtest"))) == why
    assert fault(from_link, Link(HANDOUT_LINK[:-9])) == "damaged"
    assert fault(from_file, Upload(RESULT.read_bytes())) == "damaged"


def test_a_file_that_cannot_be_counted_says_why():
    record = json.loads(RESULT.read_bytes())["record"]
    for data, why in (
        (b"\xff\xd8\xff", "damaged"),
        (b"[" * 100_000, "damaged"),
        (result(answers=[{"seat": 5}]), "damaged"),
        (result(answers=[{"seat": 0, "fun": "yes"}] * 2), "damaged"),
        (result(format=2), "newer"),
        (result(record=record | {"inputs": []}), "unfinished"),
        (HANDOUT.read_bytes(), "handout"),
    ):
        assert fault(read_result, Upload(data)) == why


def test_of_two_copies_the_fuller_answer_counts_in_either_order():
    early = read_result(Upload(result(answers=[{"seat": 0, "fun": "no"}]))).game
    late = read_result(Upload(result())).game
    for games in ([early, late], [late, early]):
        (version,) = sum_up_results(Games(games))["versions"]
        assert (version["games"], version["notes"]) == (1, ["More eggs"])


async def playtest_table(http, server):
    opened = msgspec.to_builtins(from_link(Link(HANDOUT_LINK)))
    settings = {"variant": opened["variant"]}
    table = await post(http, server, "tables", game="kitchen", settings=settings, playtest=opened["playtest"])
    ann = await Device(table["token"]).connect(http, server.url, table["code"])
    ben = await Device().connect(http, server.url, table["code"])
    await ann.ask("sit", name="Annabel")
    await ben.ask("sit", name="Benedict")
    return ann, ben


async def play(devices):
    assert await devices[0].ask("start") is None
    await catch_up(*devices)
    await play_out(devices)


def game_of(device, number=1):
    return {"code": device.table["code"], "number": number, "tokens": [device.token]}


async def test_a_game_goes_back_with_everyones_answers_and_nobodys_name(server, http):
    ann, ben = devices = await playtest_table(http, server)
    watcher = await Device().connect(http, server.url, ann.table["code"])
    await play(devices)
    await post(
        http, server, "answers", **game_of(ben), answer={"seat": 1, "replies": ["", "Loo\n", "Unasked"]}
    )
    refused = await answer(http.post(f"{server.url}api/playtest/result", json=game_of(watcher)))
    assert refused[1] == "private_record"

    expire(server, ann.table["code"])
    sent = json.dumps((await post(http, server, "playtest/result", **game_of(ann)))["file"])
    assert not any(private in sent for private in ("Annabel", "Benedict", ann.table["code"], ann.token))
    game = read_result(Upload(sent.encode())).game
    assert (game.tested.version, game.tested.rules_changed) == ("Short", False)
    assert [(each.seat, each.replies) for each in game.answers] == [(1, ("", "Loo"))]


async def test_changed_rules_are_marked_and_another_variant_is_no_playtest(server, http):
    ann, _ = devices = await playtest_table(http, server)
    await ann.ask("choose", game="kitchen", settings={"eggs_to_win": 4})
    await play(devices)
    assert ann.table["playtest"]
    assert (await post(http, server, "playtest/result", **game_of(ann)))["file"]["rules_changed"]

    await ann.ask("choose", game="kitchen", settings={"variant": {"game": "kitchen", "eggs_to_win": 3}})
    await play(devices)
    assert not ann.table.get("playtest")
    refused = await answer(http.post(f"{server.url}api/playtest/result", json=game_of(ann, 2)))
    assert refused == (404, "unknown_record")
