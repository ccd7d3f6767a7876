"""A round-robin among many bots, any of which may be broken.

`entrants.py` finds the bots, and `schedule.py` says who meets whom. `director.py` has the lab's runner play
each `meeting.py`, and `journal.py` writes its scores down, so that a stopped tournament can be resumed.
`standings.py` turns the scores into a ranking, which `text.py`, `spreadsheet.py` and `page.py` write out.
"""
