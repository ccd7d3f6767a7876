import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from cluck.cli import all_commands
from tests.cli.running import cluck


def test_version():
    assert cluck("--version") == (0, f"cluck {version('cluck')}\n", "")


@pytest.mark.parametrize("command", [[], *([name] for name in all_commands())], ids=str)
def test_help_shows_examples(command):
    ran = cluck(*command, "--help")
    assert ran.status == 0
    assert "cluck " in ran.out.partition("Example")[2]


def test_a_misspelt_command_gets_a_suggestion():
    ran = cluck("simulat")
    assert (ran.status, "simulate" in ran.err) == (2, True)


@pytest.mark.parametrize("command", [name for name in all_commands() if name not in ("serve", "join")])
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


@pytest.mark.parametrize("code_page", ["cp1252", "cp437", "utf-8"])
def test_json_is_the_same_in_any_code_page(tmp_path, code_page):
    bot = tmp_path / "Zoë李🐔.py"
    source = "from cluck.api import Bot\nclass Mine(Bot):\n    def choose(self, view): return view.legal[0]"
    bot.write_text(source)
    line = [sys.executable, "-m", "cluck", "simulate", "kitchen", f"--bots={bot},random", "--games=1"]
    env = os.environ | {"PYTHONIOENCODING": code_page}
    told = subprocess.run([*line, "--json"], capture_output=True, env=env, cwd=tmp_path)
    assert told.returncode == 0, told.stderr
    assert "Zoë李🐔" in json.loads(told.stdout)["bots"][0]
    assert json.loads(told.stdout.decode(code_page)) == json.loads(told.stdout)


def test_with_neither_typst_nor_numba_only_printing_and_the_kernel_say_so(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.setitem(sys.modules, "numba", None)
    printed = cluck("print", "chicken", "-o", tmp_path / "kit.pdf")
    assert (printed.status, "needs typst" in printed.err, list(tmp_path.iterdir())) == (2, True, [])
    played = cluck("simulate", "kitchen", "--bots=wary,random", "--games=500", "--jobs=1", "--json")
    assert (json.loads(played.out)["games"], "Intel Macs" in played.err) == (500, True)


def test_ctrl_c_while_a_command_loads_is_no_traceback(monkeypatch):
    def interrupted(module):
        raise KeyboardInterrupt

    monkeypatch.setattr("cluck.cli.import_module", interrupted)
    assert cluck("odds") == (130, "", "")


@pytest.mark.parametrize(
    ("line", "option"),
    [
        ("report kitchen --against a.toml --against=b.toml --json", "--against"),
        ("report kitchen --board a.txt --board b.txt --json", "--board"),
        ("simulate --variant funfair --variant pantry-raid", "--variant"),
        ("print chicken -o a.pdf --output b.pdf", "--output"),
    ],
)
def test_an_option_that_is_given_twice_is_refused_and_not_dropped(line, option):
    ran = cluck(*line.split())
    assert (ran.status, ran.out) == (2, "")
    assert f"{option} is given 2 times" in ran.err
