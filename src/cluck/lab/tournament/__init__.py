"""A round-robin among many bots, any of which may be broken.

`entrants.py` finds the bots, and `schedule.py` says who meets whom. `director.py` hands the meetings out to
other processes, where `meeting.py` plays them and `isolation.py` keeps the bots from upsetting each other.
`standings.py` turns the scores into a ranking, which `text.py`, `spreadsheet.py` and `page.py` write out.
"""
