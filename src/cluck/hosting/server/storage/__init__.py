"""Tables and games in SQLite.

`database.py` opens the data folder and checks it. `sqlite_store.py` reads and writes rows, on the event loop,
without waiting for the disk. `maintenance.py` does all that does wait for the disk, in a thread.
"""
