"""The list of requests: the shared ones, and then each game's own."""

from cluck.catalog import GAMES
from cluck.engine.variant import MOST_BYTES as VARIANT_BYTES
from cluck.engine.variant import MOST_BYTES_WITH_PICTURES
from cluck.routes.route import Route

_SHARED = (
    Route("GET", "api/games", "cluck.routes.tables:offer", fixed=True, invited=True),
    Route("POST", "api/tables", "cluck.routes.tables:open_table"),
    Route("POST", "api/next_table", "cluck.routes.tables:sit_at_next_table", guests=True, invited=True),
    Route("POST", "api/history", "cluck.routes.history:history", guests=True, invited=True),
    Route("GET", "t/{code}/games/{number}/record", "cluck.routes.records:public_record"),
    Route("POST", "api/record", "cluck.routes.records:record", guests=True, invited=True),
    Route("POST", "api/record/rights", "cluck.routes.records:rights", guests=True, invited=True),
    Route("POST", "api/delete_game", "cluck.routes.deleting:delete_game", guests=True),
    Route("POST", "api/delete_table", "cluck.routes.deleting:delete_table", guests=True),
    Route(
        "POST", "api/replay", "cluck.routes.records:replay", slow=True, guests=True, upload=True, invited=True
    ),
    Route("POST", "api/answers", "cluck.routes.playtest:answers", guests=True, invited=True),
    Route("POST", "api/real_games", "cluck.routes.playtest:real_games", slow=True, guests=True),
    Route("POST", "api/playtest/link", "cluck.routes.testers:to_link", guests=True),
    Route("POST", "api/playtest/read_link", "cluck.routes.testers:from_link", guests=True),
    Route("POST", "api/playtest/read_file", "cluck.routes.testers:from_file", guests=True, upload=True),
    Route("POST", "api/playtest/result", "cluck.routes.testers:result", guests=True, invited=True),
    Route(
        "POST",
        "api/playtest/read_result",
        "cluck.routes.testers:read_result",
        slow=True,
        guests=True,
        upload=True,
    ),
    Route("POST", "api/playtest/summary", "cluck.routes.testers:sum_up_results", slow=True, guests=True),
    Route("POST", "api/rules", "cluck.routes.rules:rules", guests=True, invited=True),
    Route(
        "POST",
        "api/variant",
        "cluck.routes.rules:variant",
        slow=True,
        guests=True,
        upload=True,
        most_bytes=MOST_BYTES_WITH_PICTURES,
    ),
    Route("POST", "api/picture", "cluck.routes.pictures:name_picture", guests=True),
    Route("POST", "api/table_pictures", "cluck.routes.pictures:of_table", guests=True, invited=True),
    Route("POST", "api/draft", "cluck.routes.workshop:draft", guests=True),
    Route("POST", "api/workshop/starts", "cluck.routes.workshop:starts", guests=True),
    Route("POST", "api/workshop/table", "cluck.routes.workshop:from_table", guests=True),
    Route("POST", "api/workshop/read_link", "cluck.routes.workshop:from_link", guests=True),
    Route("POST", "api/workshop/link", "cluck.routes.workshop:to_link", guests=True),
    Route("POST", "api/workshop/file", "cluck.routes.workshop:to_file", slow=True, guests=True),
    Route(
        "POST",
        "api/workshop/read_file",
        "cluck.routes.workshop:from_file",
        slow=True,
        guests=True,
        upload=True,
        most_bytes=VARIANT_BYTES,
    ),
    Route(
        "POST",
        "api/workshop/source",
        "cluck.routes.workshop:source_of",
        slow=True,
        guests=True,
        upload=True,
        most_bytes=MOST_BYTES_WITH_PICTURES,
    ),
    Route("POST", "api/print", "cluck.routes.printing:print_kit", slow=True),
    Route("POST", "api/report", "cluck.routes.report:report", slow=True),
    Route("POST", "api/sweep", "cluck.routes.sweep:sweep", slow=True),
    Route("GET", "api/report.css", "cluck.routes.report:report_css", fixed=True),
)


def _all_routes() -> tuple[Route, ...]:
    routes: list[Route] = list(_SHARED)
    for game in GAMES.values():
        if game.routes:
            routes += game.routes.load()
    return tuple(routes)


ROUTES = _all_routes()
