"""Finds a Chromium, and starts it so that it can reach nothing but this machine."""

import os
import shutil

HOST = "cluck.test"
"""Mapped to loopback. Unlike `localhost` it is no secure context, just as a home network is none."""

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def launch(playwright):
    """CLUCK_CHROMIUM, then the PATH, then Playwright's own."""
    path = os.environ.get("CLUCK_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(
        executable_path=path,
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--disable-background-networking",
            "--no-proxy-server",
        ],
    )
