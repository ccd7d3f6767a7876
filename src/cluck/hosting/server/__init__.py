"""HTTP, WebSockets, SQLite and limits: turns bytes and timers into calls on a table."""
