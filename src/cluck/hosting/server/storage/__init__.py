"""Tables and games in SQLite."""
