"""A bot at someone else's table. Its code runs here, never on the server."""
