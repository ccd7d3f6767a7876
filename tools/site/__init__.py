"""Builds the static site: Cluck as plain files, whose backend runs in the visitor's browser.

    build.py       the command, which gathers all the files and writes them
    page.py        the page, with its manifest, icons and service worker
    runtime.py     Pyodide, and the Python that runs in it; `in_pyodide.py` finds and compiles the modules
    servers.py     the signalling, STUN and TURN servers that it names
    on_demand.py   typst, and the other large libraries that are fetched only when they are needed
    downloads.py   pins and fetches what is not ours
    licences.py    the terms of all that is shipped

This folder runs only at build time. What runs on the site is `cluck.hosting.browser` in Python, and
`web/transport/` and `web/offline/` in JavaScript.
"""
