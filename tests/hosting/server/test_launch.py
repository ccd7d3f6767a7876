import asyncio
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from cluck import cli
from cluck.engine.errors import BadInput
from cluck.hosting.server import launch
from cluck.hosting.server.options import Options, read_public_url
from cluck.hosting.server.storage.sqlite_store import SqliteStore
from tools.benchmarks.device import Device, seat_players
from tools.benchmarks.process import serving

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and resource limits")


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield holder.getsockname()[1]


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["cluck", "--host=127.0.0.1", f"--data={tmp_path}", *flags])
        with pytest.raises(SystemExit, match="2"):
            cli.main()
        return capsys.readouterr().err

    return run


def test_when_the_default_port_is_taken_a_later_one_is_used(taken, monkeypatch):
    monkeypatch.setattr(launch, "DEFAULT_PORT", taken)
    with launch.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > taken


def test_a_data_folder_keeps_its_port_and_says_so_when_that_is_taken(tmp_path, monkeypatch):
    def port_of_a_run():
        with closing(SqliteStore(tmp_path)) as store, launch.listen_for(store, "127.0.0.1") as listener:
            return listener.getsockname()[1]

    with socket.create_server(("127.0.0.1", 0)) as other_program:
        monkeypatch.setattr(launch, "DEFAULT_PORT", other_program.getsockname()[1])
        own = port_of_a_run()
    assert port_of_a_run() == own != launch.DEFAULT_PORT
    with socket.create_server(("127.0.0.1", own)), pytest.raises(BadInput, match=f"is using port {own}"):
        port_of_a_run()
    assert port_of_a_run() == own


def test_a_port_that_was_asked_for_is_not_swapped(taken):
    with pytest.raises(BadInput, match=f"Port {taken} is already in use"):
        launch.listen("127.0.0.1", taken)


@pytest.mark.parametrize(
    ("flag", "said"),
    [
        ("--public-url=example.org", "needs an address such as"),
        ("--public-url=https://example.org:port", "needs an address such as"),
        ("--public-url=https://example.org/?a=b", "needs an address such as"),
        ("--trust-proxy=nginx", "needs an address or a network"),
        ("--limit=chairs=4", "is not a limit"),
        ("--board=nowhere.txt", "nowhere.txt"),
        ("--keep-days=0", "--keep-days"),
        ("--port=70000", "--port"),
    ],
)
def test_a_bad_option_is_named_before_anything_is_written(refusal, tmp_path, flag, said):
    assert said in refusal(flag)
    assert not list(tmp_path.iterdir())


def test_the_greeting_has_the_address_for_phones_and_its_qr_code(tmp_path):
    options = Options(tmp_path, public_url=read_public_url("https://example.org/cluck"))
    greeting = launch.greeting(options, 8558, draw=True)
    assert "http://127.0.0.1:8558/" in greeting
    assert "On phones:         https://example.org/cluck/" in greeting
    assert greeting.count("█") > 100
    assert "Phones cannot join" in launch.greeting(Options(tmp_path, host="127.0.0.1"), 8558, draw=True)


@posix
async def test_it_serves_the_operators_board_and_ctrl_c_stops_it_cleanly(tmp_path, http):
    rooms = ["front_hall", *["kitchen"] * 8]
    (tmp_path / "board.txt").write_text("\n".join(rooms))
    with serving(tmp_path / "data", f"--board={tmp_path / 'board.txt'}", stderr=subprocess.PIPE) as served:
        (host,) = await seat_players(http, served.url, "kitchen", 1)
        assert host.table["settings"]["board"] == rooms
        await http.post(f"{served.url}api/replay")
        served.process.send_signal(signal.SIGINT)
        assert await host.closed() is None
        out, err = served.process.communicate(timeout=60)
    assert (served.process.returncode, err) == (0, "")
    assert "Cluck has stopped" in out
    assert not list((tmp_path / "data").glob("*-wal"))


@posix
def test_it_opens_the_browser(tmp_path):
    command = [sys.executable, "-m", "cluck", "--host=127.0.0.1", "--port=0", f"--data={tmp_path}"]
    env = os.environ | {"BROWSER": "echo opened %s"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        opened = next(line for line in server.stdout if line.startswith("opened"))
        server.terminate()
        server.communicate(timeout=60)
    assert opened.startswith("opened http://127.0.0.1:")
    assert server.returncode == 0


@posix
async def test_a_disk_with_no_room_at_the_start_is_named_and_loses_nothing(server, http, tmp_path):
    (host,) = await seat_players(http, server.url, "kitchen", 1)
    server.stop()
    script = "import resource as r; from cluck.cli import main; r.setrlimit(r.RLIMIT_FSIZE, (0, 0)); main()"
    for data in (server.options.data, tmp_path / "new"):
        command = [sys.executable, "-B", "-c", script, "--host=127.0.0.1", "--port=0", f"--data={data}"]
        ended = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=60)
        assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
        assert "is full" in ended.stderr
    assert not list((tmp_path / "new").glob("*.db*"))
    server.start()
    assert (await Device(host.token).connect(http, server.url, host.table["code"])).id == host.id
