"""Finding finished games, in a server's folder, in records and in testers' files."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from cluck import catalog
from cluck.engine.errors import BadInput, quote
from cluck.engine.match import read_settings
from cluck.engine.playtest import Feedback
from cluck.engine.record import MOST_BYTES, Record, RecordError
from cluck.engine.user_files import read_whole
from cluck.hosting.server.storage.database import FILE
from cluck.hosting.server.storage.sqlite_store import SqliteReader
from cluck.lab.playtests.real_game import NotPlayed, RealGame, real_game
from cluck.lab.playtests.result import GameFile, parse_game_file, tested_as
from cluck.lab.playtests.versions import is_same_game, merged

_IN_A_FOLDER = re.compile(r".*\.json(.*\.txt)?", re.IGNORECASE | re.DOTALL)
"""A phone's share sheet sends a tester's file as text, and a second download adds a number."""


class FoundGame(NamedTuple):
    source: str
    """A file's name, or a table's code and the game's number there."""
    when: datetime | None
    """When it began or, for a server's game with no times, when it was won."""
    game: RealGame
    settings: Struct


class Skipped(Struct):
    source: str
    reason: str
    bad: bool
    """False for a sound record of a lesson, or of a game with no end."""


class Collection:
    """What cannot be read is named on standard error, and the rest is read all the same."""

    def __init__(self, wanted: Callable[[Record, datetime | None], bool] = lambda record, when: True) -> None:
        self.skipped: list[Skipped] = []
        self.repeated = 0
        self._wanted = wanted
        self._games: dict[str, list[FoundGame]] = {}

    @property
    def games(self) -> list[FoundGame]:
        """The earliest first, after those with no date."""
        games = [each for alike in self._games.values() for each in alike]
        return sorted(games, key=lambda each: each.when.timestamp() if each.when else 0)

    def read(self, data: Path | None, files: Sequence[Path]) -> None:
        """Servers come first, since they have the players' names and latest answers."""
        servers = [data] if data else []
        records = []
        for file in files:
            folder = file.parent if file.name == FILE else file
            if _is_file(folder / FILE):
                servers.append(folder)
            else:
                records.append(file)
        for folder in servers:
            with self._trying(str(folder)):
                self._read_server(folder)
        for path in records:
            with self._trying(str(path)):
                self._read_records(path)

    def _read_records(self, path: Path) -> None:
        """One file, or a folder of them."""
        files = [path]
        if path.is_dir():
            files = sorted(file for file in path.iterdir() if _IN_A_FOLDER.fullmatch(file.name))
        for file in files:
            with self._trying(str(file)):
                self._add(str(file), parse_game_file(read_whole(file, MOST_BYTES)))

    def _read_server(self, folder: Path) -> None:
        if not (folder / FILE).is_file():
            raise BadInput(f"{folder} is not a Cluck server's folder: it has no {FILE}.")
        with closing(SqliteReader(folder)) as store:
            for code, number, finished in store.finished_games():
                source = f"{code}/{number}"
                with self._trying(source, mention_lessons=False):
                    saved = store.game(code, number)
                    # The server may have cleared it out since the list was made.
                    if not saved or not saved.finished:
                        continue
                    feedback = store.feedback(code, number)
                    won = datetime.fromtimestamp(int(finished), UTC)
                    self._add(source, _as_file(saved.record, feedback), won)

    def _add(self, source: str, file: GameFile, won: datetime | None = None) -> None:
        record = file.record
        began = record.times.began if record.times else None
        when = began or won
        if not self._wanted(record, when):
            return
        spec = catalog.game_of(record)
        game = real_game(spec, record, file.answers, file.tested)
        self._keep_once(FoundGame(source, when, game, read_settings(spec.rules, record.settings)))

    def _keep_once(self, new: FoundGame) -> None:
        """Of two copies of one game, the fuller is kept, with any answers that only the other has."""
        alike = self._games.setdefault(new.game.id, [])
        for index, old in enumerate(alike):
            if is_same_game(old.game, new.game):
                self.repeated += 1
                fuller, other = sorted((old, new), key=_fullness, reverse=True)
                alike[index] = fuller._replace(game=merged(fuller.game, other.game))
                return
        alike.append(new)

    @contextmanager
    def _trying(self, source: str, *, mention_lessons: bool = True) -> Iterator[None]:
        """A server's lessons are passed over in silence: nobody asked for them by name."""
        try:
            yield
        except (BadInput, OSError) as error:
            bad = not isinstance(error, NotPlayed)
            if bad or mention_lessons:
                reason = str(error.strerror if isinstance(error, OSError) else error)
                # The other errors name their file already.
                message = f"{source}: {reason}" if isinstance(error, RecordError | OSError) else reason
                print(f"cluck: Left out. {quote(message, 800)}", file=sys.stderr)
                self.skipped.append(Skipped(quote(source, 300), quote(reason, 800), bad))


def _as_file(record: Record, feedback: Feedback | None) -> GameFile:
    if feedback is None:
        return GameFile(record)
    tested = tested_as(feedback.playtest, record) if feedback.playtest else None
    return GameFile(record, feedback.answers, tested)


def _fullness(found: FoundGame) -> tuple[int, bool]:
    return len(found.game.answers), found.game.began is not None


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False
