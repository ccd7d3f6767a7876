"""A bot from a file runs in a process of its own, and is sent only its seat's views and events.

    launcher    starts the processes, lends them out and ends them, all from the command's own process
    folder      the temporary copy of its own folder in which a bot works
    channel     a referee's end of a connection: a bot that stands in for the one in the process
    stopwatch   the limit on the CPU time that an answer may take
    messages    what goes over the connection
    child       the process's own end, which answers the messages
    loader      loads the bot there, each time as if for the first time

A process takes a third of a second to start, and a table is over in a fiftieth. So one process serves its bot
at table after table, and the referee of each table connects to it, from whichever job. They talk over a
socket on loopback, which every system has, and which nothing that a bot prints can disturb.

A referee believes nothing that it is sent: a reply is JSON of a fixed shape and a limited size.
"""
