"""A table's row. Formats 1 and 2 knew of one `lender` of the crown, where format 3 has a list."""

import msgspec

from cluck.engine.record import decode_versioned
from cluck.protocol import DeviceId
from cluck.table.saved import FORMAT, SavedTable


class _OneLender(msgspec.Struct):
    lender: DeviceId | None = None


def parse_table(row: bytes) -> SavedTable:
    """A table of any release, in today's format. Raises `RecordError`."""
    saved = decode_versioned(row, SavedTable, FORMAT, "table")
    if saved.format < 3:
        lender = msgspec.json.decode(row, type=_OneLender).lender
        if lender:
            saved.lenders = [lender]
    saved.format = FORMAT
    return saved
