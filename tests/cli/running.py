"""Runs the command line in this process."""

import sys
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, TextIOWrapper
from typing import NamedTuple
from unittest.mock import patch

import pytest

from cluck.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def cluck(*args):
    out, err = (
        TextIOWrapper(BytesIO(), encoding="utf-8", newline="\n", write_through=True) for _ in range(2)
    )
    argv = patch.object(sys, "argv", ["cluck", *map(str, args)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stop:
        main()
    return Ran(stop.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
