"""All that turns an older stored format into today's, one module a format.

What people stored with any release must open in every later one. Stored data passes through here as it is
read, so the rest of Cluck knows only today's formats.

    database      the server's SQLite file: the tables that later formats added
    saved_table   a table's row, whose one `lender` became a list
    moves         a row of moves, which was a bare list before there were times
    access        a table that was stored before there were private games, and so has no access row
    board_link    a link to a board, from before there were variants
    seat_record   what `cluck join` saves of one seat's game, with the events and views of its day

The page has one migration of its own, `web/workshop/migrations.js`, which makes a draft of the board link
that an early release kept in the browser.

This file imports nothing, since the static site ships only the modules that it needs, and has no sqlite3.
"""
