"""The backend on a computer: aiohttp for HTTP and WebSockets, and SQLite for storage.

launch.py        `cluck serve`: the port, the greeting and Ctrl-C
app.py           puts the server together, from the operator's `options.py`
websocket.py     a device's connection, which feeds its session
http/            every other request
storage/         the database
tunnel/          lets in someone far away
limits.py        what the server will put up with; `address_usage.py` counts what each address has used
worker.py        slow work, in other processes
addresses.py     where phones can reach this machine
keep_awake.py    stops the computer from sleeping during a game
listening.py     accepts connections, with `windows_loop.py` on Windows
"""
