"""One evening at one table: its devices, its seats, its host and its game. It names no game.

A `Table` is a state machine with no I/O and no clock. Each call brings one input (a device arrives, a command
comes, a timer rings) and the time. It returns an `Output`: what to store, what to send, and when to wake the
table next. `cluck.hosting` carries that out for real, and `virtual.py` does so on a virtual clock.

    table.py           the inputs, and the beginning and end of each game
    output.py          what an input returns
    commands.py        who may give each command, and what it does
    door.py            devices that arrive, wait outside a lock, leave or are sent away
    devices.py         which devices are known and connected
    lobby.py           who sits where, and what they will play; `names.py` checks their names
    crown.py           who is the host
    seat_transfers.py  how a seat goes from one device to another
    live_game.py       the game under way, with `bot_seats.py`, `stand_ins.py` and `hints.py`
    game_log.py        its public events, for devices that missed them
    table_info.py      the `table` message; `play_messages.py` makes the `play` messages
    saved.py           what is kept across a restart; `access.py` keeps who may see which past game
    replay.py          a finished game, step by step
"""
