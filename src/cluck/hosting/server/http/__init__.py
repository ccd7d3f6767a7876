"""The server's HTTP routes. Every request first passes through `middleware.py`.

shared_routes.py  serves `cluck.routes`, the requests that every backend answers
pages.py          the page and its files
links.py          links and QR codes that work on other devices
far_away.py       opens and closes the tunnel
visitors.py       the routes that lead through the tunnel
printing.py       print-and-play kits
photos.py         shrinks a photo that a browser cannot open
password.py       the optional password
one_address.py    keeps this machine's own browser at one address
callers.py        who is asking, behind any proxies or the tunnel
bodies.py         JSON in requests and responses
"""
