"""Keeping bots that share a process from upsetting each other by accident. This is no sandbox.

A `Compartment` swaps one bot's modules, path and random seed in for the length of each call to it.
`SharedState` notices what the call changed that other bots rely on, and puts it back.
"""

import io
import os
import random
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from cluck.bots.errors import BadChoice
from cluck.bots.random_streams import Dice
from cluck.bots.watch import OBSERVE, Watch
from cluck.engine.bot import Bot
from cluck.engine.errors import quote

T = TypeVar("T")

CACHES = {"__slotnames__", "__annotations__", "__annotations_cache__", "__annotate_func__"}
"""What Python itself adds to a class that is copied or inspected."""


class _UnclosableOutput(io.TextIOWrapper):
    def close(self) -> None:
        """The next bot prints here too."""


class SharedState:
    """What all the bots in a job's process have in common, as it was before any of them ran."""

    def __init__(self, built_in: Iterable[type[Bot]]) -> None:
        owners: set[ModuleType | type] = {random, *(base for bot in built_in for base in bot.__mro__[:-1])}
        self.namespaces = [(owner, vars(owner), dict(vars(owner))) for owner in owners]
        self.folder = Path.cwd()
        self.path = list(sys.path)
        self.recursion_limit = sys.getrecursionlimit()
        self.output = _UnclosableOutput(
            io.FileIO(2, "w", closefd=False), errors="replace", line_buffering=True
        )
        sys.dont_write_bytecode = True

    def reset(self) -> None:
        os.chdir(self.folder)
        sys.setrecursionlimit(self.recursion_limit)

    def undo_changes(self) -> list[str]:
        """The names that a bot has set on `random`, or on a class that others inherit from or play as."""
        changed = []
        for owner, now, before in self.namespaces:
            if now != before:
                for name in sorted({*now, *before}):
                    if name in CACHES:
                        before[name] = now.get(name)
                    elif name not in before or now.get(name) is not before[name]:
                        setattr(owner, name, before[name]) if name in before else delattr(owner, name)
                        changed.append(f"{owner.__name__}.{name}")
        return changed


class Compartment:
    """One bot file for one meeting. It has its own copy of the modules beside it, and its own `random`."""

    def __init__(self, file: Path, place: int, watch: Watch, shared: SharedState, dice: Dice) -> None:
        self.place = place
        self.watch = watch
        self.shared = shared
        self.dice = dice
        """Seeds the global generators."""
        self.file = Path(shared.folder, file).resolve()
        self.path = [*shared.path, str(self.file.parent)]
        self.modules: dict[str, ModuleType] = {}

    def call(self, step: int, method: Callable[..., T], *args: object) -> T:
        if step != OBSERVE:
            self._seed()
        sys.path, sys.stdout, sys.stderr = self.path, self.shared.output, self.shared.output
        sys.modules.update(self.modules)
        known = len(sys.modules)
        try:
            result = self.watch.call(self.place, step, method, *args)
        finally:
            self.path, sys.path = sys.path, self.shared.path
            if len(sys.modules) > known:
                self._keep_own_modules(list(islice(sys.modules.items(), known, None)))
            for name in self.modules:
                sys.modules.pop(name, None)
            changed = self.shared.undo_changes()
        if changed:
            raise BadChoice(f"changed {quote(changed[0])}, which the other bots rely on")
        return result

    def _seed(self) -> None:
        bits = self.dice.getrandbits(32)
        random.seed(bits)
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(bits)

    def _keep_own_modules(self, imported: list[tuple[str, ModuleType]]) -> None:
        """Those that came from the bot's folder, or from one that it put on the path, and no library."""
        added = (Path(each).resolve() for each in self.path if each not in self.shared.path)
        folders = {self.file.parent, *added}
        for name, module in imported:
            spec, package = getattr(module, "__spec__", None), name.partition(".")[0]
            places = [spec.origin or "", *(spec.submodule_search_locations or ())] if spec else []
            homes = [folder / each for folder in folders for each in (package, f"{package}.py")]
            if any(Path(place).resolve().is_relative_to(home) for place in places for home in homes):
                self.modules[name] = module
