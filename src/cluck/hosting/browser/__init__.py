"""The backend in a browser: Python under Pyodide, in a web worker of the static site.

`backend.py` takes requests and tables' messages, from the page and from its guests. `contexts.py` says what
each may reach, and `sleep_watch.py` stops the tables while the page sleeps. `indexeddb_store.py` has the page
keep the rows, and `page_channel.py` carries it all. The JavaScript half is `web/transport/browser_backend/`.
"""
