"""The Kitchen's own requests: reading a board file, and searching for a board."""

from cluck.games.kitchen.board.cells import MAX_BYTES
from cluck.routes.route import Route

ROUTES = (
    Route("POST", "api/board", f"{__name__}.board:read_board", slow=True, upload=True, most_bytes=MAX_BYTES),
    Route("POST", "api/search", f"{__name__}.search:search", slow=True, background=True),
)
