"""Runs a program until standard input is closed, and exits as the program does.

Cluck holds the other end of that pipe, and every system closes it when Cluck ends, however it ends.
This runs as a script of its own, so it imports nothing of Cluck's.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread

PARTING_SECONDS = 1


def main(command: list[str]) -> int:
    # On Windows, Ctrl-C reaches every program in the terminal. This one must outlast the one that it runs.
    signal.signal(signal.SIGINT, lambda *_: None)
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    Thread(target=_stop_at_end_of_input, args=(program,), daemon=True).start()
    return program.wait()


def _stop_at_end_of_input(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    # Asked first, since what is on the PATH may be a wrapper that has to pass the word on.
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(PARTING_SECONDS)
    program.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
