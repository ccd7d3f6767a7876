"""Firefox, WebKit and Chromium 94 behind one interface. Each speaks its own remote protocol, on loopback."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websocket import create_connection

from tests.browser.chromium import HOST
from tests.browser.party import PATIENCE_MS, PHONE, REPORT_BREACHES

PATIENCE = PATIENCE_MS / 1000
QT_PYTHON = Path(__file__).parents[2] / ".tools" / "chromium-94" / "bin" / "python"
TV = (1280, 720)

COLLECT_ERRORS = f"""window.errors = [];
console.error = (error) => errors.push(String(error));
addEventListener("error", (event) => console.error(event.message));
addEventListener("unhandledrejection", (event) => console.error(event.reason));
{REPORT_BREACHES}"""
"""WebDriver cannot read WebKit's console, so a page keeps its own list from the moment that it has loaded."""


class Unavailable(Exception):
    """This machine does not have the engine."""


def wait_for(find, what):
    """The first answer of `find` that is true."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return found


class Driver(ABC):
    """One window of one browser, which runs until `close`."""

    host = "127.0.0.1"

    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "output.log"
        self._cleanup = ExitStack()

    @abstractmethod
    def start(self): ...

    @abstractmethod
    def open(self, url): ...

    @abstractmethod
    def evaluate(self, expression):
        """The value of a JavaScript expression, as JSON has it. A promise is awaited."""

    @abstractmethod
    def click(self, x, y):
        """With the browser's own mouse, so that the page gets trusted events."""

    @abstractmethod
    def take_errors(self):
        """Exceptions, console errors and breaches of the content security policy, since the last call."""

    def close(self):
        self._cleanup.close()

    def _spawn(self, *command, **environment):
        inherited = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                command,
                env=inherited | {"HOME": str(self.folder), "LANGUAGE": "en"} | environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._cleanup.callback(_end_group, process)

    def _logged(self, pattern):
        try:
            return wait_for(lambda: re.search(pattern, self.log.read_text()), "the browser to start")[1]
        except AssertionError as error:
            error.add_note(self.log.read_text())
            raise


class SocketDriver(Driver):
    """WebDriver BiDi and the DevTools protocol frame their commands and events alike."""

    def _connect(self, url):
        self._socket = create_connection(url, PATIENCE, suppress_origin=True, http_no_proxy=["127.0.0.1"])
        self._cleanup.callback(self._socket.shutdown)
        self._ids = count(1)
        self._errors = []

    def send(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv())).get("id") != asked:
            if self._is_error(message["method"], message["params"]):
                self._errors.append(message["params"])
        assert "error" not in message, message
        return message["result"]

    def take_errors(self):
        self.evaluate("0")
        errors, self._errors = self._errors, []
        return errors

    @abstractmethod
    def _is_error(self, method, params): ...


class Firefox(SocketDriver):
    def start(self):
        firefox = _program("firefox-esr", "firefox")
        # With no names to look up, it can reach nothing but this machine.
        preferences = {"network.dns.disabled": True, "network.proxy.type": 0, "intl.accept_languages": "en"}
        preferences |= {
            "permissions.default.microphone": 1,
            "media.navigator.permission.disabled": True,
            "media.peerconnection.ice.loopback": True,
            "media.peerconnection.ice.obfuscate_host_addresses": False,
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        (self.folder / "user.js").write_text("".join(lines))
        self._spawn(firefox, "--headless", "--profile", self.folder, "--remote-debugging-port", "0")
        self._connect(self._logged(r"BiDi listening on (ws://\S+)\n") + "/session")
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.add_init_script(REPORT_BREACHES)
        self._tab = {"context": self.send("browsingContext.create", type="tab")["context"]}
        self.send(
            "browsingContext.setViewport", **self._tab, viewport={"width": PHONE[0], "height": PHONE[1]}
        )

    def add_init_script(self, script):
        self.send("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}")

    def open(self, url):
        self.send("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self.send(
            "script.evaluate", expression=_as_json(expression), target=self._tab, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self.send("input.performActions", **self._tab, actions=_click_actions(x, y))

    def _is_error(self, method, params):
        return params["level"] == "error"


class Chromium94(SocketDriver):
    """The engine of a television of 2023, as Qt WebEngine 6.3 ships it."""

    host = HOST

    def start(self):
        if not QT_PYTHON.exists():
            raise Unavailable("Qt WebEngine 6.3 is not installed")
        trial = subprocess.run([QT_PYTHON, "-c", "import PyQt6.QtWebEngineWidgets"], capture_output=True)
        if trial.returncode:
            raise Unavailable(f"Qt WebEngine 6.3 does not load: {trial.stderr.decode().splitlines()[-1]}")
        port = _free_port()
        flags = [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--disable-gpu",
            "--lang=en",
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
        ]
        self._spawn(
            *(QT_PYTHON, Path(__file__).with_name("qt_window.py"), *map(str, TV), *flags),
            QT_QPA_PLATFORM="offscreen",
            QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
        )
        self._logged(r"DevTools listening on (\S+)")
        (page,) = wait_for(lambda: _request(f"http://127.0.0.1:{port}/json"), "its window")
        self._connect(page["webSocketDebuggerUrl"])
        for domain in ("Page", "Runtime", "Log"):
            self.send(f"{domain}.enable")
        assert "Chrome/94." in self.evaluate("navigator.userAgent")

    def add_init_script(self, script):
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, url):
        self.send("Page.navigate", url=url)

    def evaluate(self, expression):
        answer = self.send("Runtime.evaluate", expression=_as_json(expression), awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def _is_error(self, method, params):
        level = params.get("entry", {}).get("level", params.get("type"))
        return method == "Runtime.exceptionThrown" or level == "error"


class WebKit(Driver):
    """Safari's engine, in WebKitGTK's own small browser, on a virtual screen."""

    def start(self):
        driver, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
        self._spawn(xvfb, "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp")
        self.display = ":" + self._logged(r"(?m)^(\d+)\n")
        port = _free_port()
        self._spawn(
            driver,
            f"--port={port}",
            DISPLAY=self.display,
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            NO_AT_BRIDGE="1",
        )
        wait_for(lambda: _listens(port), "WebKitWebDriver to start")
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self.send("", capabilities={})["sessionId"]
        self.send("/window/rect", x=0, y=0, width=1024, height=768)

    def send(self, path, **body):
        return _request(self._url + path, body)["value"]

    def open(self, url):
        self.send("/url", url=url)
        self.send("/execute/sync", script=COLLECT_ERRORS, args=[])

    def evaluate(self, expression):
        return json.loads(self.send("/execute/sync", script=f"return {_as_json(expression)}", args=[]))

    def click(self, x, y):
        self.send("/actions", actions=_click_actions(x, y))

    def take_errors(self):
        return self.evaluate("errors.splice(0)")


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise Unavailable(f"{names[-1]} is not on the PATH")


def _end_group(process):
    """A browser is many processes. Asked first, Xvfb tidies its socket away."""
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _request(url, body=None):
    request = Request(url, None if body is None else json.dumps(body).encode())
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)
    except HTTPError as error:
        raise AssertionError(error.read().decode()) from None


def _as_json(expression):
    return f"(async () => JSON.stringify((await ({expression})) ?? null))()"


def _click_actions(x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y, "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]
