"""The inside of the worker process: it reads pickled calls from its parent, and writes their results."""

import os
import pickle
import struct
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import BinaryIO

HEADER = struct.Struct("!Q")


def pack(value: object) -> bytes:
    data = pickle.dumps(value)
    return HEADER.pack(len(data)) + data


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
        # A group of its own does not hear the terminal's Ctrl-C. The server stops it.
        os.setpgid(0, 0)
    # Move the pipes aside, where nothing that a job prints or reads can disturb them.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    queue: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls, queue), daemon=True).start()
    while True:
        answer = _attempt(queue.get())
        try:
            answers.write(answer)
            answers.flush()
        except OSError:
            os._exit(0)


def _listen(calls: BinaryIO, queue: SimpleQueue[bytes]) -> None:
    """The pipe closes however the server ends, SIGKILL included. Then stop, even in the middle of a job."""
    while len(header := calls.read(HEADER.size)) == HEADER.size:
        queue.put(calls.read(HEADER.unpack(header)[0]))
    os._exit(0)


def _attempt(data: bytes) -> bytes:
    try:
        call, args = pickle.loads(data)
        return pack((call(*args), None))
    except Exception as error:
        error.add_note("In the worker process:\n" + "".join(traceback.format_tb(error.__traceback__)))
        return pack((None, error))


if __name__ == "__main__":
    main()
