"""The requests that every host answers. A line here is all that a new one needs.

A handler takes its body, and may take a `Context` after it. It returns a `File`, or anything that can be
JSON. It says no by raising `RequestError`, `Refusal` or `BadInput`. It is named, not imported, so that a
browser loads it only when it is asked for.
"""

from cluck.engine.variant import MOST_BYTES as VARIANT_BYTES
from cluck.games.kitchen.board.cells import MAX_BYTES as BOARD_BYTES
from cluck.routes.route import Route

ROUTES = (
    Route("GET", "api/games", "tables:offer", fixed=True),
    Route("POST", "api/tables", "tables:open_table"),
    Route("POST", "api/history", "history:history", guests=True),
    Route("GET", "t/{code}/games/{number}/record", "records:public_record"),
    Route("POST", "api/record", "records:record", guests=True),
    Route("POST", "api/record/rights", "records:rights", guests=True),
    Route("POST", "api/delete_game", "deleting:delete_game", guests=True),
    Route("POST", "api/delete_table", "deleting:delete_table", guests=True),
    Route("POST", "api/replay", "records:replay", slow=True, guests=True, upload=True),
    Route("POST", "api/answers", "playtest:answers", guests=True),
    Route("POST", "api/real_games", "playtest:real_games", slow=True, guests=True),
    Route("POST", "api/texts", "texts:texts", guests=True),
    Route("POST", "api/rules", "rules:rules", guests=True),
    Route(
        "POST", "api/variant", "rules:variant", slow=True, guests=True, upload=True, most_bytes=VARIANT_BYTES
    ),
    Route("POST", "api/draft", "editor:draft", guests=True),
    Route("POST", "api/pile", "editor:pile", guests=True),
    Route("POST", "api/board", "lab:read_board", slow=True, upload=True, most_bytes=BOARD_BYTES),
    Route("POST", "api/workshop/starts", "workshop:starts", guests=True),
    Route("POST", "api/workshop/table", "workshop:from_table", guests=True),
    Route("POST", "api/workshop/read_link", "workshop:from_link", guests=True),
    Route("POST", "api/workshop/link", "workshop:to_link", guests=True),
    Route("POST", "api/workshop/file", "workshop:to_file", slow=True, guests=True),
    Route(
        "POST",
        "api/workshop/read_file",
        "workshop:from_file",
        slow=True,
        guests=True,
        upload=True,
        most_bytes=VARIANT_BYTES,
    ),
    Route("POST", "api/report", "lab:report", slow=True),
    Route("POST", "api/search", "search:search", slow=True),
    Route("GET", "api/report.css", "lab:report_css", fixed=True),
)
