"""Running tables for real: what every backend shares.

A backend is the program that runs tables. There are two: `server/` on a computer, and `browser/` in a web
worker on the static site. Each brings its own connections and its own store, and the rest is here. ("Host"
means only the player with the crown.)

A device's message is read by its `Session`, and goes to its `HostedTable`. That puts a call on the table in
the `CallQueue`, which makes the call, saves its output in the `Store`, and only then has the messages sent.

    session.py       one device's messages, within the limits of `limits.py`; `heartbeat.py` pings it
    hosted_table.py  a table in memory, with its sessions and its timer
    call_queue.py    call, store, send, in that order
    store.py         what every store keeps, and how its rows are read
    registry.py      all the tables: opens them, brings them back, and deletes them
    next_tables.py   where a newcomer sits when a table is full
    studies.py       bots' slow preparation, done away from the tables
    codes.py         tables' codes and devices' tokens
    errors.py        how a backend says no
    page_files.py    the page's files, for a server and for the site's build; `minify.py` shrinks them

The requests that every backend answers are in `cluck.routes`.
"""
