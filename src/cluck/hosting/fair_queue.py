"""A queue in which addresses take turns, and the devices of an address take its turns among them.

A device says who it is, and could lie. That gains it only turns of its own address.
"""

from collections.abc import Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
K = TypeVar("K")


class Asker(NamedTuple):
    address: Hashable = None
    device: str = ""


class FairQueue(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._waiting: dict[Hashable, dict[str, list[T]]] = {}
        """By address, and then by device. Whoever is first in a dict has the turn."""
        self._taken: list[T] = []

    def __iter__(self) -> Iterator[T]:
        for devices in self._waiting.values():
            for items in devices.values():
                yield from items

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def take(self) -> T | None:
        """The next that has not been taken. It keeps its place, and the turn, until it is removed."""
        for item in self:
            if item not in self._taken:
                self._taken.append(item)
                return item
        return None

    def add(self, item: T, asker: Asker) -> T | None:
        """Where there is no room, whoever has most loses their newest item, and that is returned.

        An address may have half of the places.
        """
        devices = self._waiting.setdefault(asker.address, {})
        devices.setdefault(asker.device, []).append(item)
        counts = {address: sum(map(len, own.values())) for address, own in self._waiting.items()}
        if 2 * (counts[asker.address] - 1) >= self._size:
            return self._push_out(asker.address, asker.device)
        if sum(counts.values()) > self._size:
            return self._push_out(_has_most(counts, asker.address), asker.device)
        return None

    def remove(self, item: T, asker: Asker) -> None:
        """If it was taken, the turn passes on. One that is not there is no error."""
        devices = self._waiting.get(asker.address, {})
        items = devices.get(asker.device, [])
        if item not in items:
            return
        if item in self._taken:
            self._taken.remove(item)
            devices[asker.device] = devices.pop(asker.device)
            self._waiting[asker.address] = self._waiting.pop(asker.address)
        items.remove(item)
        if not items:
            del devices[asker.device]
        if not devices:
            del self._waiting[asker.address]

    def _push_out(self, address: Hashable, newcomer: str) -> T:
        devices = self._waiting[address]
        device = _has_most({device: len(items) for device, items in devices.items()}, newcomer)
        newest = devices[device][-1]
        self.remove(newest, Asker(address, device))
        return newest


def _has_most(counts: dict[K, int], newcomer: K) -> K:
    """Among equals it is the newcomer, or else whoever has longest to wait."""
    return max(reversed(counts), key=lambda key: (counts[key], key == newcomer))
