"""A real PeerServer and a real coturn, on loopback, and a site whose page names them."""

import json
import re
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.other_browsers.drivers import wait_for
from tools.site.page import entry_files
from tools.site.servers import read_servers

ROOT = Path(__file__).parents[4]
PEER_SERVER = """
const options = { host: "127.0.0.1", port: Number(process.argv[1]), path: "/" };
require("peer")
    .PeerServer(options, (server) => console.log(server.address().port))
    .on("connection", (client) => console.log(client.getId()));
"""


class Signalling:
    def __init__(self, folder):
        self.port = 0
        self._log = folder / "signalling.log"
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def ids(self):
        """Of all who have connected since it last started."""
        return self._log.read_text().split()[1:]

    def start(self):
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                ["node", "-e", PEER_SERVER, str(self.port)], cwd=ROOT, stdout=log
            )
        wait_for(lambda: self._log.read_text().endswith("\n") or self._process.poll(), "the PeerServer")
        assert self._process.poll() is None, "The PeerServer did not start. Run npm ci."
        self.port = int(self._log.read_text().split()[0])

    def kill(self):
        self._process.kill()
        self._process.wait()


class Turn:
    """It relays to loopback alone."""

    is_installed = shutil.which("turnserver") is not None

    def __init__(self, folder):
        self._folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self):
        options = [
            "-n",
            f"--listening-port={self.port}",
            "--listening-ip=127.0.0.1",
            "--relay-ip=127.0.0.1",
            "--allow-loopback-peers",
            "--denied-peer-ip=0.0.0.0-126.255.255.255",
            "--denied-peer-ip=128.0.0.0-255.255.255.255",
            "--lt-cred-mech",
            "--user=hen:egg",
            "--realm=cluck",
            "--no-tls",
            "--no-dtls",
            "--no-cli",
            "--log-file=stdout",
            f"--pidfile={self._folder / 'turn.pid'}",
            f"--userdb={self._folder / 'turn.db'}",
        ]
        with (self._folder / "turn.log").open("w") as log:
            self._process = subprocess.Popen(["turnserver", *options], stdout=log, stderr=log)
        wait_for(self._listens, "coturn")
        return self

    def __exit__(self, *error):
        self._process.kill()
        self._process.wait()

    @property
    def url(self):
        return f"turn:hen:egg@127.0.0.1:{self.port}"

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


def name_servers(files, signalling, *ice):
    """Have a file server send the site as if it had been built with these addresses."""
    index = (files.folder / "index.html").read_text(encoding="utf-8")
    contents = json.loads(re.search(r'id="contents">(.*?)</script>', index)[1])
    servers = read_servers(signalling, ice)
    # In a thread of its own, since Playwright has this one's event loop.
    with ThreadPoolExecutor(1) as aside:
        changed = aside.submit(entry_files, contents["runtimeBytes"], contents["wheel"], servers).result()
    for path, body in changed.items():
        files.changed[path.removesuffix("index.html")] = body
