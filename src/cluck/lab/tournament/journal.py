"""The scores so far, on disk, from which a tournament goes on however it was stopped.

It is lines of JSON: a `Header`, and then an `_Entry` for each meeting and a `_Saved` for each file of
standings so far. Forfeits are not written down, since they happen again.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import FileIO
from pathlib import Path

import msgspec
from msgspec import Struct

from cluck.engine.errors import BadInput, quote
from cluck.engine.rules import JsonObject
from cluck.lab.tournament.entrants import Entrant
from cluck.lab.tournament.meeting import Meeting, Scores

FORMAT = 1
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class Header(Struct, kw_only=True):
    kind: str = "tournament_journal"
    format: int = FORMAT
    game: str
    rules: int
    settings: JsonObject
    """As they were given, with any variant whole."""
    seed: int


class _Version(Struct):
    format: int


class _Key(Struct, frozen=True):
    table: tuple[str, ...]
    """Each bot's name, with the fingerprint of its files."""
    first_deal: int
    deals: int


class _Entry(Struct):
    meeting: _Key
    wins: list[list[int]]
    unfinished: int


class _Saved(Struct):
    sha256: str


class Journal:
    def __init__(self, path: Path, header: Header, fingerprints: Mapping[Entrant, str]) -> None:
        """Reads what is at `path`. If that is by the same rules, its seed takes the place of `header`'s."""
        self.path = path
        self.header = header
        self.resumed = False
        self._fingerprints = fingerprints
        self._scores: dict[_Key, Scores] = {}
        self._saved: set[str] = set()
        self._file: FileIO | None = None
        with self._naming_faults(), suppress(FileNotFoundError):
            self._read(path.read_bytes().splitlines())

    def scores_of(self, meeting: Meeting) -> Scores | None:
        """None if it was not played, or one of its bots has changed since."""
        return self._scores.get(self._key(meeting)) if self._scores else None

    def add(self, meeting: Meeting, scores: Scores) -> None:
        self._append(_Entry(self._key(meeting), scores.wins, scores.unfinished))

    def add_standings(self, content: bytes) -> None:
        """Note a file of the standings so far, so that later ones can take its place."""
        self._append(_Saved(sha256(content).hexdigest()))

    def has_standings(self, file: Path) -> bool:
        """Whether it is such a file, and nobody has changed it."""
        with suppress(OSError):
            return bool(self._saved) and sha256(file.read_bytes()).hexdigest() in self._saved
        return False

    def close(self) -> None:
        if self._file:
            self._file.close()

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _append(self, line: Struct) -> None:
        """A line starts with its line break, and so is whole even after one that was cut short."""
        with self._naming_faults():
            if self._file is None:
                self._file = FileIO(self.path, "a" if self.resumed else "w")
                if not self.resumed:
                    self._file.write(msgspec.json.encode(self.header))
            self._file.write(b"\n" + msgspec.json.encode(line))

    def _read(self, lines: list[bytes]) -> None:
        try:
            if msgspec.json.decode(lines[0], type=_Version).format > FORMAT:
                name = quote(self.path, 300)
                raise BadInput(f"A newer Cluck began this tournament. Use that one, or delete {name}.")
            stored = msgspec.json.decode(lines[0], type=Header)
        except (IndexError, *UNREADABLE):
            return
        wanted = msgspec.json.decode(msgspec.json.encode(self.header), type=Header)
        if (stored.game, stored.rules, stored.settings) != (wanted.game, wanted.rules, wanted.settings):
            return
        self.header = stored
        self.resumed = True
        for line in lines[1:]:
            with suppress(*UNREADABLE):
                entry = msgspec.json.decode(line, type=_Entry)
                if _is_whole(entry):
                    self._scores[entry.meeting] = Scores(entry.wins, entry.unfinished)
                continue
            with suppress(*UNREADABLE):
                self._saved.add(msgspec.json.decode(line, type=_Saved).sha256)

    def _key(self, meeting: Meeting) -> _Key:
        table = (f"{each.name} {self._fingerprints.get(each, 'built-in')}" for each in meeting.table)
        return _Key(tuple(table), meeting.deals.start, len(meeting.deals))

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise BadInput(f"Cannot keep the scores in {quote(self.path, 300)}: {error.strerror}.") from None


def _is_whole(entry: _Entry) -> bool:
    players = len(entry.meeting.table)
    return len(entry.wins) == entry.meeting.deals and all(len(wins) == players for wins in entry.wins)
