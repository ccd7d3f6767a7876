"""Check that the `cluck` installed beside this Python serves every file of the given package's page."""

import json
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from cluck.catalog import GAMES
from cluck.hosting.minify import read_minified


def check(package: Path, port: int) -> None:
    def get(path: str) -> bytes:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}", timeout=30) as response:
            return bytes(response.read())

    assert b"<script" in get("")
    art = json.loads(get("art.json"))
    for game in GAMES:
        art |= json.loads(get(f"art/{game}.json"))
    for file in package.glob("**/web/**/*.*"):
        name = file.relative_to(package).as_posix()
        if "web/art/" in name and file.suffix == ".svg":
            assert name.partition("web/art/")[2].removesuffix(".svg") in art, name
        elif file.suffix in (".js", ".css", ".json"):
            assert get(f"static/{name}") == read_minified(file), name
    assert json.loads(get("locales/de.json"))["table.rules"] == "Regeln"


def main() -> None:
    cluck = Path(sys.executable).with_name("cluck")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        options = ["--host", "127.0.0.1", "--port", str(port), "--data", data, "--no-browser"]
        with subprocess.Popen([cluck, *options], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                assert any(f":{port}" in line for line in server.stdout), "the server did not start"
                check(Path(sys.argv[1]), port)
            finally:
                server.terminate()
        # These need files of the package, and must work without any extra.
        subprocess.run([cluck, "print", "chicken", "-o", f"{data}/kit.pdf"], check=True)
        subprocess.run([cluck, "simulate", "kitchen", "--bots", "expert,wary", "--games", "20"], check=True)


if __name__ == "__main__":
    main()
