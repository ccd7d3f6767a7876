"""What the device that sends a request may do with one table's games."""

from collections.abc import Iterable
from hmac import compare_digest
from typing import Annotated

from msgspec import Meta

from cluck.hosting.codes import hash_token
from cluck.protocol import Word
from cluck.routes.context import Context
from cluck.table.access import is_deserted

Tokens = Annotated[list[Word], Meta(max_length=10)]
"""All that a device has had at one table. It is given a new one each time that it leaves and comes back."""


class Permissions:
    """Every method raises `RecordError` where what is stored cannot be read."""

    def __init__(self, context: Context, code: str, tokens: Iterable[str] = (), key: str = "") -> None:
        """`key` is that of a shared link."""
        self._store = context.store
        self._owns_all = context.owns_everything
        self._code = code
        self._hashes = {hash_token(token) for token in tokens}
        self._key = key
        self._access = self._store.access(code)

    def may_open(self, number: int) -> bool:
        return not self._access.is_private(number) or self._is_invited(number)

    def key_to_share(self, number: int) -> str:
        """An open table's games have keys too, so that their links outlast a lock."""
        needed = number > self._access.public_until
        return self._access.key(number) if needed and self._is_invited(number) else ""

    def may_delete_game(self, number: int) -> bool:
        if self._owns_all or (self._is_owner and self._was_let_in(number)):
            return True
        feedback = self._store.feedback(self._code, number)
        return feedback is not None and not self._hashes.isdisjoint(feedback.hosts)

    def may_send_to_designers(self, number: int) -> bool:
        feedback = self._store.feedback(self._code, number)
        return feedback is not None and feedback.playtest is not None and feedback.is_for(self._hashes)

    def may_delete_table(self) -> bool:
        """It takes all of its games along. Once everyone has left, their host may delete it too."""
        if self._owns_all:
            return True
        games = self._store.finished_numbers(self._code)
        table = self._store.table(self._code)
        deserted = table is None or is_deserted(table)
        in_charge = self._is_owner or (deserted and bool(games))
        return in_charge and all(self.may_delete_game(number) for number in games)

    @property
    def _is_owner(self) -> bool:
        return self._access.owner in self._hashes

    def _was_let_in(self, number: int) -> bool:
        stays = self._access.stays
        return any(stays[token].covers(number) for token in self._hashes & stays.keys())

    def _is_invited(self, number: int) -> bool:
        has_key = compare_digest(self._key.encode(), self._access.key(number).encode())
        if self._owns_all or has_key or self._was_let_in(number):
            return True
        feedback = self._store.feedback(self._code, number)
        return feedback is not None and feedback.is_for(self._hashes)
