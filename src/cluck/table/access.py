"""Who has been let in at a table, and for which of its games. It outlives the table, as those games do.

Locking a table makes all of its games so far private, for good. Unlocking it, or leaving it empty, starts a
new party: whoever comes after that has no part in the earlier games, even with the crown.
"""

import hmac
import secrets

from msgspec import Struct, field
from msgspec.structs import replace

from cluck.engine.record import Versioned
from cluck.table.saved import SavedTable

FORMAT = 1
REMEMBERED_LEAVERS = 100
"""A game's own players and hosts are not forgotten: its `Feedback` has them."""


class Stay(Struct, frozen=True, omit_defaults=True):
    """The numbers of the games that a device was let in for."""

    first: int
    last: int | None = None
    """None while the table knows the device."""

    def covers(self, number: int) -> bool:
        return self.first <= number and (self.last is None or number <= self.last)


class Access(Versioned, kw_only=True):
    format: int = FORMAT
    secret: str = field(default_factory=lambda: secrets.token_hex(16))
    """The keys of shared links are made from it."""
    public_until: int = 0
    """The games up to this one ended before any were private. Their links have no key, and still work."""
    private_until: int = 0
    locked: bool = False
    party_from: int = 1
    """The first game of the present party, and so the first that a newcomer is let in for."""
    owner: str | None = None
    """The hash of the last host's token. One who has only borrowed the role does not count."""
    stays: dict[str, Stay]
    """By the hash of each device's token."""

    def is_private(self, number: int) -> bool:
        return self.public_until < number <= self.private_until

    def key(self, number: int) -> str:
        """The key of a shared link, which opens that one game."""
        return hmac.new(self.secret.encode(), str(number).encode(), "sha256").hexdigest()[:32]

    def updated(self, table: SavedTable) -> "Access":
        """What it becomes when the table is saved like this."""
        party_from = self.party_from
        if is_deserted(table):
            party_from = table.number + 1
        elif self.locked and not table.locked:
            party_from = _games_ended(table) + 1
        return replace(
            self,
            private_until=table.number if table.locked else self.private_until,
            locked=table.locked,
            party_from=party_from,
            owner=_owner(table) or self.owner,
            stays=self._stays(table, party_from),
        )

    def _stays(self, table: SavedTable, party_from: int) -> dict[str, Stay]:
        # One who has left a next table may come back to it with the same token, and is a newcomer then.
        unbroken = {token: stay for token, stay in self.stays.items() if stay.last is None}
        present = {token: unbroken.get(token, Stay(party_from)) for token in _tokens_let_in(table)}
        leavers = []
        for token, stay in self.stays.items():
            saw_a_game = stay.first <= table.number
            if token in present or not saw_a_game:
                continue
            if stay.last is None:
                stay = replace(stay, last=table.number)
            leavers.append((token, stay))
        return dict(leavers[-REMEMBERED_LEAVERS:]) | present


def first_access(table: SavedTable) -> Access:
    """That of a table that has none yet. Any games that it has ended stay public."""
    stays = dict.fromkeys(_tokens_let_in(table), Stay(1))
    return Access(public_until=_games_ended(table), stays=stays).updated(table)


def is_deserted(table: SavedTable) -> bool:
    return all(seat.device is None for seat in table.seats)


def _games_ended(table: SavedTable) -> int:
    return table.number - 1 if table.phase == "playing" else table.number


def _tokens_let_in(table: SavedTable) -> list[str]:
    return [device.token_hash for device in table.devices if not device.waiting]


def _owner(table: SavedTable) -> str | None:
    """The token's hash of the earliest lender who is no screen, or else of the host."""
    devices = {device.id: device for device in table.devices}
    for lender in table.lenders:
        if lender in devices and devices[lender].kind != "screen":
            return devices[lender].token_hash
    if table.host in devices:
        return devices[table.host].token_hash
    return None
