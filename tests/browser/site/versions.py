"""Other versions of the built site, for its file server to send."""

import json
import re

from tools.site.page import SERVICE_WORKER, service_worker


def kept_files(files):
    """Those that the service worker names, by path."""
    script = files.changed.get(SERVICE_WORKER) or (files.folder / SERVICE_WORKER).read_bytes()
    listed = json.loads(re.search(rb"\{.*?\}", script, re.DOTALL)[0])
    return {path: (files.folder / path).read_bytes() for path in listed}


def keep_fewer_files(files):
    """Leave the page's 300 scripts and styles out of the offline copy, for a test that never goes offline."""
    fewer = {path: body for path, body in kept_files(files).items() if not path.startswith("static/")}
    files.changed[SERVICE_WORKER] = service_worker(fewer)


def next_version(files):
    """Its changed files: two of them, and the service worker that names them."""
    kept = kept_files(files)
    texts = json.loads(kept["locales/en.json"]) | {"table.home.tagline": "New and improved"}
    changed = {"locales/en.json": json.dumps(texts).encode(), "licences.txt": kept["licences.txt"] + b"\n"}
    return changed | {SERVICE_WORKER: service_worker(kept | changed)}
