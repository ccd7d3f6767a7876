"""The requests that any backend answers, on a computer or in a browser.

`index.py` lists them, and a line there is all that a new one needs. `route.py` takes a request's bytes to its
handler, and `context.py` is what a backend lends to a handler. The other modules hold the handlers.

A handler takes its body, and may take a `Context` after it. It returns a `File`, or anything that can be
JSON. It says no by raising `RequestError`, `Refusal` or `BadInput`. It is named, not imported, so that a
browser loads it only when it is asked for.
"""
