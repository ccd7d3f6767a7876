"""A bot at someone else's table, which is what `cluck join` runs. Its code runs here, never on the server.

`connection.py` keeps a WebSocket open. `conversation.py` answers the table's messages, with no I/O of its
own. `seat_record.py` runs the bot, and writes down what it was given, so that a fault can be shown again.
"""
