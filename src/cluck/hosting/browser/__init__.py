"""The backend in a browser: Python under Pyodide, in a web worker of the static site.

`backend.py` takes the page's requests and its tables' messages. `indexeddb_store.py` has the page keep the
rows, and `page_channel.py` carries both. The JavaScript half is `web/transport/browser_backend/`.
"""
