"""The optional password, for whatever makes something new on the server. Joining a table needs none."""

from hmac import compare_digest

from aiohttp import web
from msgspec import Struct

from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.bodies import read_json, reply
from cluck.hosting.server.http.callers import is_visitor, quota_of, scheme_of
from cluck.hosting.server.options import OPTIONS
from cluck.routes.index import ROUTES

OPEN_TO_ALL = (
    "/api/login",
    "/api/luggage",
    "/api/luggage/collect",
    *(f"/{route.path}" for route in ROUTES if route.guests),
)
COOKIE = "cluck_login"
COOKIE_SECONDS = 30 * 86_400
LOGIN_SECRET = web.AppKey("login_secret", str)
"""The cookie's value. It is random, and new at each start, so it says nothing of the password."""

routes = web.RouteTableDef()


class Login(Struct):
    password: str


@routes.post("/api/login")
async def login(request: web.Request) -> web.Response:
    given = await read_json(request, Login)
    _try_password(request, given.password)
    response = reply({"ok": True})
    # With no path, the browser keeps it to this folder, wherever a proxy has put that.
    response.set_cookie(
        COOKIE,
        request.app[LOGIN_SECRET],
        max_age=COOKIE_SECONDS,
        path="",
        secure=scheme_of(request) == "https",
        httponly=True,
        samesite="Strict",
    )
    return response


def check_password(request: web.Request) -> None:
    """The page logs in, and a program sends the password as a bearer token."""
    if request.app[OPTIONS].password is None or request.path in OPEN_TO_ALL:
        return
    if is_visitor(request):  # No password would open anything more to them.
        return
    if _same(request.cookies.get(COOKIE, ""), request.app[LOGIN_SECRET]):
        return
    kind, _, given = request.headers.get("Authorization", "").partition(" ")
    if kind.lower() != "bearer":
        raise RequestError("needs_password")
    _try_password(request, given)


def _try_password(request: web.Request, given: str) -> None:
    password = request.app[OPTIONS].password
    if password is not None:
        # A phone's keyboard adds a space after a word.
        quota_of(request).try_password(_same(given.strip(), password))


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
