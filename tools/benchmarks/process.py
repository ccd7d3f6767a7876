"""A real `cluck serve` in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

LIMITS = (
    "messages_per_second",
    "address_messages_per_second",
    "connections",
    "connections_per_address",
    "tables",
    "new_tables_per_hour",
    "requests_per_minute",
)
NO_LIMITS = [f"--limit={name}=1000000" for name in LIMITS]
"""For when one address plays the part of thousands."""


class Served(NamedTuple):
    process: subprocess.Popen[str]
    url: str
    port: int


@contextmanager
def serving(data: Path, *flags: str, port: int = 0, **popen: Any) -> Iterator[Served]:
    """Yields once the server is ready, and kills it afterwards."""
    command = [sys.executable, "-m", "cluck", "serve", "--host=127.0.0.1", "--no-browser"]
    command += [f"--port={port}", f"--data={data}", *flags]
    # With no bytecode, every start spends two seconds compiling the libraries.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    env["WAKEPY_FAKE_SUCCESS"] = "1"  # The desktop is left alone.
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8", **popen) as process:
        try:
            url, taken_port = re.findall(r"(http://127\.0\.0\.1:(\d+)/)", _greeting(process))[0]
            yield Served(process, url, int(taken_port))
        finally:
            process.kill()


def _greeting(process: subprocess.Popen[str]) -> str:
    """All that the server prints as it starts, which ends with how to stop it."""
    assert process.stdout
    greeting = ""
    while "Ctrl-C" not in greeting:
        line = process.stdout.readline()
        if not line:
            raise RuntimeError(f"The server stopped with status {process.wait()}.")
        greeting += line
    return greeting
