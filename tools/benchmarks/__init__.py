"""The benchmarks. docs/develop/performance.md has their methods and figures.

`scripts/bench NAME` runs the `measure` function of NAME.py: slaps, crashes, server, page, site, lab, odds,
wishes, boards or classroom. `command_line.py` gives each its flags, and prints what it returns.

Some have a part in another file. The server's are `joins.py` and the Node programs in `peers/`, the lab's is
`python_api.py`, the page's is `bare_page.py`, and the slaps' slow network is `lag.py`.

The tests also use `process.py`, which starts a real server, and `device.py`, which plays at one.
"""
