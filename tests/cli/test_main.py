import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from cluck.cli import COMMANDS
from tests.cli.running import cluck


def test_version():
    assert cluck("--version") == (0, f"cluck {version('cluck')}\n", "")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_shows_examples(command):
    ran = cluck(*command, "--help")
    assert ran.status == 0
    assert "cluck " in ran.out.partition("Example")[2]


def test_a_misspelt_command_gets_a_suggestion():
    ran = cluck("simulat")
    assert (ran.status, "simulate" in ran.err) == (2, True)


@pytest.mark.parametrize("command", [name for name in COMMANDS if name not in ("serve", "join")])
def test_a_command_that_needs_no_server_starts_without_the_slow_imports(command):
    line = [sys.executable, "-X", "importtime", "-m", "cluck", command, "--help"]
    imported = {
        row.split()[-1] for row in subprocess.run(line, capture_output=True, text=True).stderr.splitlines()
    }
    assert "typer" in imported
    assert not imported & {"aiohttp", "numba", "numpy"}


def test_a_terminal_that_cannot_show_a_name_gets_no_traceback():
    record = Path(__file__).parents[1] / "release" / "fixtures" / "kitchen-format-1.json"
    line = [sys.executable, "-m", "cluck", "replay", record]
    told = subprocess.run(line, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (told.returncode, told.stderr) == (0, b"")
