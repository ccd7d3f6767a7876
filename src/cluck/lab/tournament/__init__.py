"""A round-robin among many bots, any of which may be broken."""
