"""All that can be reached through the tunnel: what it takes to join a table, and to play there.

Each path begins with an invitation's key. The page's addresses are relative, so it needs to know nothing of
that, just as behind a proxy. `callers.look_up` holds a visitor to the tables of that invitation.
"""

from html import escape

from aiohttp import web
from aiohttp.typedefs import Handler

from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import invited_to
from cluck.hosting.server.http.pages import HTML, is_from_address_bar
from cluck.locales import LANGUAGES, text

CLOSED_DOOR = """<!doctype html>
<html lang="{language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cluck</title>
<h1>Cluck</h1>
<p>{advice}</p>
"""
"""Without an invitation there are no styles or scripts to be had."""


def routes_behind_key(routes: list[web.AbstractRouteDef]) -> list[web.RouteDef]:
    """These routes under an invitation's key, and a refusal for every other path there."""
    keyed = []
    for route in routes:
        assert isinstance(route, web.RouteDef)
        keyed.append(web.route(route.method, "/{invitation}" + route.path, route.handler, **route.kwargs))
    return [*keyed, web.route("*", "/{invitation}/{rest:.*}", _refuse)]


@web.middleware
async def require_invitation(request: web.Request, handler: Handler) -> web.StreamResponse:
    if invited_to(request):
        return await handler(request)
    if not is_from_address_bar(request):
        return reply({"code": "not_invited"}, 403)
    language = _language(request)
    page = CLOSED_DOOR.format(language=language, advice=escape(text(language, "refusal.not_invited")))
    return web.Response(body=page.encode(), status=403, headers={"Content-Type": HTML})


async def _refuse(request: web.Request) -> web.Response:
    raise RequestError("not_for_visitors")


def _language(request: web.Request) -> str:
    """Browsers list the languages that their user reads, the best first."""
    for tag in request.headers.get("Accept-Language", "").split(","):
        language = tag.strip()[:2].lower()
        if language in LANGUAGES:
            return language
    return "en"
