"""Puts the stand-in for `cloudflared` on a PATH that has nothing else, so that the real one is never run."""

import json
import os
import shlex
import signal
import sys

import pytest

from tests.hosting.server.tunnel import stand_in

posix = pytest.mark.skipif(
    sys.platform == "win32", reason="the stand-in is a shell script, and takes signals"
)


class StandIn:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setenv("STAND_IN_FOLDER", str(folder))
        monkeypatch.setenv("TUNNEL_NAME", "a tunnel of the user's own")

    def install(self):
        program = self.folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, stand_in.__file__])} "$@"\n')
        program.chmod(0o755)
        return self

    def set(self, condition, on=True):
        """`offline` or `blocked`."""
        if on:
            (self.folder / condition).touch()
        else:
            (self.folder / condition).unlink()

    @property
    def runs(self):
        return sorted(self.folder.glob("*.json"), key=lambda file: file.stat().st_mtime_ns)

    @property
    def edge_port(self):
        return json.loads(self.runs[-1].read_text())["edge"]

    @property
    def origin(self):
        """The address that Cluck told it to lead to."""
        return json.loads(self.runs[-1].read_text())["origin"]

    def reachable(self, link, host="127.0.0.1"):
        """The link as a test can follow it."""
        assert link.startswith(f"https://{stand_in.HOSTNAME}/")
        return link.replace(f"https://{stand_in.HOSTNAME}", f"http://{host}:{self.edge_port}")

    def crash(self):
        os.kill(int(self.runs[-1].stem), signal.SIGKILL)
