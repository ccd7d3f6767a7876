from threading import Event

import pytest
import wakepy

from cluck.hosting.server import keep_awake
from cluck.hosting.server.keep_awake import GRACE_CHECKS, kept_awake, stay_awake


@pytest.fixture(autouse=True)
def desktop_left_alone(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


def is_awake():
    return any(mode.active for mode in wakepy.global_modes())


def awake_after_each(connected):
    seen = []

    def checks():
        for anyone in connected:
            yield anyone
            seen.append(is_awake())

    stay_awake(checks())
    assert not is_awake()
    return seen


def test_the_computer_stays_awake_from_the_first_guest_until_a_minute_after_the_last():
    blip, gone = [False] * (GRACE_CHECKS - 1), [False] * (GRACE_CHECKS + 1)
    seen = awake_after_each([False, True, *blip, True, *gone, True])
    assert seen == [False, *[True] * (2 * GRACE_CHECKS), False, False, True]


def test_a_computer_that_cannot_be_kept_awake_plays_on_quietly(monkeypatch, recwarn, caplog):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    assert awake_after_each([True, True]) == [False, False]
    monkeypatch.setattr(wakepy.keep, "running", lambda on_fail: 1 / 0)
    assert awake_after_each([True, True]) == [False, False]
    assert (recwarn.list, caplog.records) == ([], [])


def test_stopping_the_server_lets_the_computer_sleep(monkeypatch):
    monkeypatch.setattr(keep_awake, "CHECK_SECONDS", 0)
    awake = Event()

    def connected():
        if is_awake():
            awake.set()
        return True

    with kept_awake(connected):
        assert awake.wait(30)
    assert not is_awake()
