"""The page and all that it loads. Files are packed once, and again if they change on disk."""

import gzip
import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from cluck.hosting.errors import RequestError
from cluck.hosting.files import PACKAGE, drawings, page_texts
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.late_parts import late_parts
from cluck.locales import LANGUAGES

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
# A pasted link may bring the end of its sentence along. The page takes that off.
_TAIL = "{tail:[^/a-zA-Z0-9]*}"
PAGES = (
    "/",
    f"/replay{_TAIL}",
    f"/lab{_TAIL}",
    "/t/{code}",
    "/t/{code}/" + _TAIL,
    "/t/{code}/games/{number}",
)
_NEAR_MISS = re.compile(r"/+(t/*|t/\w.*|(lab|replay)\b.*|index\.html?|[^\W\daeiouy]{5}\W*|)", re.I | re.S)
"""No route has these, but the page can tell what they mean."""
_PLAIN_PATH = re.compile(r"(games/\w+/)?web/([\w-]+/)*[\w-]+(\.\w+)+", re.ASCII)
_JSDOC = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)

routes = web.RouteTableDef()


class Packed(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


def pack(body: bytes) -> Packed:
    return Packed(body, gzip.compress(body, mtime=0), f'W/"{sha256(body).hexdigest()[:12]}"')


def respond(request: web.Request, packed: Packed, content_type: str) -> web.Response:
    headers = {"ETag": packed.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if packed.etag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = content_type
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=packed.plain, headers=headers)
    return web.Response(body=packed.zipped, headers=headers | {"Content-Encoding": "gzip"})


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


@routes.get("/art.json", name="art")
async def art(request: web.Request) -> web.Response:
    return respond(request, _art(), "application/json")


@routes.get("/parts.json")
async def parts(request: web.Request) -> web.Response:
    return reply(late_parts())


@routes.get("/locales/{language}.json", name="texts")
async def texts(request: web.Request) -> web.Response:
    if request.match_info["language"] not in LANGUAGES:
        raise RequestError("not_found")
    return respond(request, _texts(request.match_info["language"]), "application/json")


def _index(request: web.Request) -> Packed:
    # The base is relative, so the server need not know under which path a proxy has put it.
    depth = request.rel_url.raw_path.count("/") - 1
    return _file("web/index.html", "../" * depth or "./")


def _file(path: str, base: str | None = None) -> Packed:
    try:
        return _read(path, base, (PACKAGE / path).stat().st_mtime_ns)
    except OSError:
        raise RequestError("not_found") from None


@lru_cache(maxsize=1024)
def _read(path: str, base: str | None, changed: int) -> Packed:
    body = (PACKAGE / path).read_bytes()
    if path.endswith(".js"):
        # Type comments would be a tenth of a first visit. Their lines stay, for the numbers in an error.
        body = _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)
    return pack(body if base is None else body.replace(b'<base href="./"', f'<base href="{base}"'.encode()))


@cache
def _art() -> Packed:
    return pack(drawings())


@cache
def _texts(language: str) -> Packed:
    return pack(page_texts(language))
