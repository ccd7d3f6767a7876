"""The plainest file server, on loopback: no compression, no rewrites, and few types that it knows."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

PREFIX = "/family/lab/cluck/"
"""A part of it looks like one of the page's own paths."""
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class FileServer:
    def __init__(self, folder):
        self.folder = folder
        self.host, self.port = "127.0.0.1", 0
        self.sent = []
        """The path and size of each file."""
        self.changed = {}
        """Bytes to send in place of a file's, by its path."""
        self.failing = set()
        """The paths that get an error."""
        self.types = dict(TYPES)
        self.headers = {}
        """Sent with every answer."""
        self.runtime = threading.Event()
        """While this is clear, Python is held back."""
        self.runtime.set()
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def url(self):
        return f"http://{self.host}:{self.port}{PREFIX}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.files, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.runtime.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *request):
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    @property
    def name(self):
        return self.path.partition("?")[0].removeprefix(PREFIX)

    def translate_path(self, path):
        self.directory = str(self.server.files.folder)
        return super().translate_path(f"/{self.name}" if path.startswith(PREFIX) else "/nowhere")

    def guess_type(self, path):
        return self.server.files.types.get(Path(path).suffix, "application/octet-stream")

    def end_headers(self):
        for name, value in self.server.files.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def send_head(self):
        files = self.server.files
        if self.name.endswith("python.bin"):
            files.runtime.wait()
        if self.name in files.failing:
            return self.send_error(503)
        if self.name not in files.changed:
            return super().send_head()
        self.send_response(200)
        is_folder = self.name == "" or self.name.endswith("/")
        self.send_header("Content-Type", self.guess_type("index.html" if is_folder else self.name))
        self.end_headers()
        return BytesIO(files.changed[self.name])

    def copyfile(self, source, target):
        body = source.read()
        self.server.files.sent.append((self.name, len(body)))
        target.write(body)

    def log_message(self, *message):
        pass
