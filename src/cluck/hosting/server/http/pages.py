"""Serves the page and all that it loads. A file is compressed once, and again if it changes on disk."""

import gzip
import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from cluck import assets
from cluck.hosting.errors import RequestError
from cluck.hosting.minify import read_minified, source_files
from cluck.hosting.page_files import bundles, web_file
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import is_visitor
from cluck.hosting.server.lazy_modules import lazy_modules

# Not from `mimetypes`: on Windows that asks the registry, which may call a script plain text.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
HTML = "text/html; charset=utf-8"
VISITORS_SCRIPT = '<script src="static/web/lobby/visitor_retry.js"></script>'
# A pasted link may bring the end of its sentence along. The page takes that off.
_TAIL = "{tail:[^/a-zA-Z0-9]*}"
PAGES = (
    "/",
    f"/replay{_TAIL}",
    f"/lab{_TAIL}",
    f"/playtest{_TAIL}",
    "/t/{code}",
    "/t/{code}/" + _TAIL,
    "/t/{code}/games/{number}",
)
_NEAR_MISS = re.compile(
    r"/+(t/*|t/\w.*|(lab|replay|playtest)\b.*|index\.html?|[^\W\daeiouy]{5}\W*|)", re.I | re.S
)
"""Addresses that no route has, but whose meaning the page can tell, such as a table's code alone."""
_PLAIN_PATH = re.compile(r"([\w-]+/)+[\w-]+(\.\w+)+", re.ASCII)
"""It cannot lead out of its folder, on any system."""

routes = web.RouteTableDef()


class Compressed(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


def compress(body: bytes) -> Compressed:
    digest = sha256(body).hexdigest()[:12]
    return Compressed(plain=body, zipped=gzip.compress(body, mtime=0), etag=f'W/"{digest}"')


def respond(request: web.Request, file: Compressed, content_type: str) -> web.Response:
    headers = {"ETag": file.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if file.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = content_type
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.plain, headers=headers)
    return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})


async def page(request: web.Request) -> web.Response:
    return respond(request, _index(request), HTML)


def is_from_address_bar(request: web.Request) -> bool:
    """Whether a browser will show the answer as a page. No script or program asks for HTML by name."""
    return request.method == "GET" and "text/html" in request.headers.get("Accept", "")


def page_for_error(request: web.Request, status: int) -> web.Response:
    """The page reads its own address, and shows what was meant, or else the way home."""
    if request.match_info.http_exception and _NEAR_MISS.fullmatch(request.path):
        status = 200
    return web.Response(body=_index(request).plain, status=status, headers={"Content-Type": HTML})


for _path in PAGES:
    routes.get(_path)(page)


@routes.get("/static/{path:.+}", name="static")
async def static(request: web.Request) -> web.Response:
    path = request.match_info["path"]
    content_type = TYPES.get(Path(path).suffix)
    if content_type is None or not _PLAIN_PATH.fullmatch(path):
        raise RequestError("not_found")
    return respond(request, _file(path), content_type)


@routes.get("/{path:art.json|art/.+}", name="art")
@routes.get("/{path:locales/.+}", name="texts")
async def bundle(request: web.Request) -> web.Response:
    return respond(request, _bundle(request.match_info["path"], assets.folders()), "application/json")


@routes.get("/parts.json")
async def parts(request: web.Request) -> web.Response:
    return reply(lazy_modules())


def _index(request: web.Request) -> Compressed:
    # The base is relative, so the server need not know under which path a proxy has put it.
    depth = request.rel_url.raw_path.count("/") - 1
    head = ""
    if is_visitor(request):
        depth -= 1  # The invitation's key is part of the base.
        head = VISITORS_SCRIPT
    base = "../" * depth or "./"
    return _file("web/index.html", f'<base href="{base}">{head}')


def _file(path: str, base_tag: str | None = None) -> Compressed:
    try:
        file = web_file(path)
        modified = max(source.stat().st_mtime_ns for source in source_files(file))
        return _read(file, base_tag, modified)
    except OSError:
        raise RequestError("not_found") from None


@lru_cache(maxsize=1024)
def _read(file: Path, base_tag: str | None, modified: int) -> Compressed:
    """`modified` is only for the cache's key."""
    body = read_minified(file)
    if base_tag is not None:
        body = body.replace(b'<base href="./">', base_tag.encode())
    return compress(body)


@cache
def _bundle(path: str, folders: tuple[Path, ...]) -> Compressed:
    """`folders`, which it is made from, is only for the cache's key."""
    make = bundles().get(path)
    if make is None:
        raise RequestError("not_found")
    return compress(make())
