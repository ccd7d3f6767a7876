"""Hurrying a game past the pages. The site's tests run this file's source in their worker."""

from cluck.protocol import Play


def advance_unseen(hosted, clock, ms):
    """Move a table's clock, and send no move but a game's last: drawing hundreds of them takes seconds."""
    send = hosted._send

    def send_all_but_moves(outgoing):
        if hosted.table.saved.phase == "playing":
            outgoing = [(device, message) for device, message in outgoing if not isinstance(message, Play)]
        send(outgoing)

    hosted._send = send_all_but_moves
    try:
        clock.advance(ms)
    finally:
        hosted._send = send
