"""What every request passes through: the origin check, limits, the password, error bodies and headers."""

import logging
import re

from aiohttp import web
from aiohttp.typedefs import Handler

from cluck.engine.errors import BadInput, Refusal
from cluck.hosting.errors import RequestError, error_response
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import check_origin, quota_of
from cluck.hosting.server.http.pages import is_from_address_bar, page_for_error
from cluck.hosting.server.http.password import check_password
from cluck.hosting.server.options import OPTIONS, REGISTRY

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
POLICY_HOST = re.compile(r"[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?", re.ASCII | re.IGNORECASE)
"""What a policy can name. An IPv6 address is not among them."""
UNCOUNTED = ("static", "art", "texts", "health", "socket")
"""A class loads thousands of files in its first minute. A WebSocket counts itself, to say `bye`."""
UPLOAD_MS = 30_000
CODES_BY_STATUS = {404: "not_found", 413: "too_big"}
"""For the errors that aiohttp raises by itself."""

log = logging.getLogger("cluck")


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await _answer(request, handler)
    if response.status >= 400 and is_from_address_bar(request):
        return page_for_error(request, response.status)
    return response


async def _answer(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        route = request.match_info.route.name
        if request.method == "POST" or route == "socket":
            check_origin(request)
        if route in UNCOUNTED:
            return await handler(request)
        return await _within_quota(request, handler)
    except (RequestError, Refusal, BadInput) as error:
        return _error(error)
    except web.HTTPClientError as error:
        if error.content_type == "application/json":
            raise
        code = CODES_BY_STATUS.get(error.status, "bad_request")
        return reply({"code": code}, error.status)
    except (ConnectionError, web.RequestPayloadError):
        return _error(BadInput("The request did not arrive whole."))
    except web.HTTPException:
        raise
    except Exception:
        log.exception("A request for %s failed.", request.rel_url.raw_path)
        return _error(RequestError("server_error"))


async def _within_quota(request: web.Request, handler: Handler) -> web.StreamResponse:
    quota = quota_of(request)
    quota.count_request()
    if request.method != "POST":
        return await handler(request)
    if request.transport is None:
        raise ConnectionError
    check_password(request)
    upload_deadline = request.app[REGISTRY].services.network.after(UPLOAD_MS, request.transport.close)
    request.content.on_eof(upload_deadline.cancel)
    with quota.connections:
        return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    headers = response.headers
    headers.pop("Server", None)
    if response.status == 101:  # These would mean nothing, and stay in memory for as long as the socket.
        return
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "no-store")
    # A policy means nothing on a script or a style sheet, and a first visit loads dozens of them.
    if not headers.get("Content-Type", "").startswith(("text/javascript", "text/css")):
        headers["Content-Security-Policy"] = _policy(request)
        headers["Referrer-Policy"] = "same-origin"


def _policy(request: web.Request) -> str:
    """Before 15.4, Safari does not count the page's own WebSocket as 'self', so its address is named too."""
    public = request.app[OPTIONS].public_url
    public_host = public.host_port_subcomponent if public else None
    policy = POLICY
    for hostname in dict.fromkeys([request.host, public_host]):
        if hostname and POLICY_HOST.fullmatch(hostname):
            policy += f" ws://{hostname} wss://{hostname}"
    return policy


def _error(error: RequestError | Refusal | BadInput) -> web.Response:
    status, body = error_response(error)
    return reply(body, status)
