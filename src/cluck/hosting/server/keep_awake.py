"""Keeps the computer from going to sleep while people are connected. Its screen may still turn off."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

import wakepy

CHECK_SECONDS = 5
GRACE_CHECKS = 12
"""When the Wi-Fi drops for a moment, everyone is gone, and a computer that slept then would stay asleep."""

log = logging.getLogger("cluck")


@contextmanager
def kept_awake(connected: Callable[[], bool]) -> Iterator[None]:
    """Asking the system can block, and one thread must both ask and let go, so this has its own."""
    stop = Event()

    def checks() -> Iterator[bool]:
        while not stop.wait(CHECK_SECONDS):
            yield connected()

    thread = Thread(target=stay_awake, args=(checks(),), name="keep-awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(timeout=5)


def stay_awake(checks: Iterator[bool]) -> None:
    """Each check says whether anyone is connected. A computer that cannot be kept awake just plays on."""
    # `any` reads checks until somebody is connected, and is false only when there are no more.
    while any(checks):
        try:
            with wakepy.keep.running(on_fail="pass"):
                idle = 0
                for connected in checks:
                    idle = 0 if connected else idle + 1
                    if idle == GRACE_CHECKS:
                        break
        except Exception as error:
            log.debug("The computer cannot be kept awake. %s", error)
