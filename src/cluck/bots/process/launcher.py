"""Starting bots' processes, lending each to one table at a time, and ending them."""

import os
import secrets
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack, suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from cluck.bots.errors import LONGEST
from cluck.bots.loading import BotFile, with_class_name
from cluck.bots.process.folder import MEGABYTE, WHOLE_FOLDER, contents_for, copy_files
from cluck.bots.process.messages import COPY, PARENT_VARIABLE, TOKEN_VARIABLE, Address
from cluck.engine.errors import BadInput, quote

START = "import sys; sys.path += sys.argv[3:]; from cluck.bots.process.child import main; main()"
"""Its arguments are the bot's file, class and working copy, and then all that the command has on its path.

So it looks for a module among Python's own, then in the copy, and then wherever the command would.
"""
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    # A library's idle threads would use up the bot's CPU time.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}
MOST_PROCESSES = 300
SPARE_MEMORY = 300 * MEGABYTE
"""With less than this free, or more than so many processes, one is ended as soon as its table is over."""
ENDING_SECONDS = 5
STANDARD_ERROR = 2


class Terminal(Enum):
    """What a bot gets of the command's terminal. Standard output is always kept for the results."""

    NOTHING = auto()
    OUTPUT = auto()
    OUTPUT_AND_KEYBOARD = auto()


class BotProcess:
    def __init__(self, file: BotFile, files: list[Path], terminal: Terminal) -> None:
        """`file` has its whole path and its class. `files` are copied for it."""
        token = secrets.token_hex(16)
        with ExitStack() as undo:
            temporary = TemporaryDirectory(prefix="cluck-bot-", ignore_cleanup_errors=True)
            home = Path(undo.enter_context(temporary)).resolve()
            copy_files(files, file.path.parent, home / COPY)
            self._process = _start(file, home / COPY, token, terminal)
            self._folder = undo.pop_all()
        self.address = Address(self._process.pid, home, token)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def end(self) -> None:
        """With every process that it has started, and its folder."""
        descendants = []
        if self.alive:
            with suppress(psutil.Error):
                descendants = psutil.Process(self._process.pid).children(recursive=True)
        self._process.kill()
        for descendant in descendants:
            with suppress(psutil.Error):
                descendant.kill()
        self._process.wait()
        if sys.platform == "win32":  # It removes no folder that a process is still in.
            psutil.wait_procs(descendants, ENDING_SECONDS)
        self._folder.close()


def _start(file: BotFile, copy: Path, token: str, terminal: Terminal) -> subprocess.Popen[bytes]:
    unbuffered = [] if terminal is Terminal.NOTHING else ["-u"]
    own_path = [str(Path(entry).absolute()) for entry in sys.path]
    command = [sys.executable, "-P", *unbuffered, "-c", START, str(file.path), file.class_name, str(copy)]
    output = subprocess.DEVNULL if terminal is Terminal.NOTHING else STANDARD_ERROR
    return subprocess.Popen(
        command + own_path,
        env=os.environ | ENVIRONMENT | {TOKEN_VARIABLE: token, PARENT_VARIABLE: str(os.getpid())},
        stdin=None if terminal is Terminal.OUTPUT_AND_KEYBOARD else subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        # Ctrl-C is for the command, and must not look like a bot's fault. Each system ignores one of these.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


class Launcher:
    """A bot gets a second process only if it is wanted at two tables at once."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._prepared: dict[BotFile, tuple[BotFile, list[Path]]] = {}
        self._large_folders: set[Path] = set()
        self._running: dict[BotProcess, BotFile] = {}
        self._idle: dict[BotFile, list[BotProcess]] = defaultdict(list)

    def borrow(self, file: BotFile) -> BotProcess:
        """A new one may still be starting. Raises `BadBotFile`, with nothing run, if there is no such bot."""
        while self._idle[file]:
            process = self._idle[file].pop()
            if process.alive:
                return process
            self.end(process)
        if file not in self._prepared:
            self._prepared[file] = self._prepare(file)
        try:
            process = BotProcess(*self._prepared[file], self._terminal)
        except OSError as error:
            name = quote(file.path, LONGEST)
            raise BadInput(f"Cannot start {name} in a temporary folder: {error.strerror}.") from None
        self._running[process] = file
        return process

    def give_back(self, process: BotProcess) -> None:
        if len(self._running) > MOST_PROCESSES or psutil.virtual_memory().available < SPARE_MEMORY:
            self.end(process)
        else:
            self._idle[self._running[process]].append(process)

    def end(self, process: BotProcess) -> None:
        del self._running[process]
        process.end()

    def close(self) -> None:
        self._idle.clear()
        for process in list(self._running):
            self.end(process)

    def _prepare(self, file: BotFile) -> tuple[BotFile, list[Path]]:
        class_name = with_class_name(file).class_name
        path = file.path.resolve()
        files, whole = contents_for(path)
        if not whole and path.parent not in self._large_folders:
            self._large_folders.add(path.parent)
            too_large = f"{quote(path.parent, LONGEST)} holds more than {WHOLE_FOLDER}"
            print(f"{too_large}, so a bot there gets only the files that its code names.", file=sys.stderr)
        return BotFile(path, class_name), files
