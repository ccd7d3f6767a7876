"""Chicken Chicken's own request: counting a pile of a variant's cards, for the editor."""

from cluck.routes.route import Route

ROUTES = (Route("POST", "api/pile", "cluck.games.chicken.editor:count_pile", guests=True),)
