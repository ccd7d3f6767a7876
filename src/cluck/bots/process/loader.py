"""Loading a bot in its own process, with nothing left of its last table and nothing left to luck."""

import os
import random
import sys
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from cluck.bots.loading import BotFile, load_class
from cluck.bots.process.folder import WorkingCopy
from cluck.engine.bot import Bot


class GlobalDice:
    """Seeds `random` and NumPy's global generator. As an import hook, it seeds NumPy's on arrival."""

    def __init__(self) -> None:
        self._seed = 0
        sys.meta_path.insert(0, self)

    def seed(self, seed: int) -> None:
        self._seed = seed % 2**32
        random.seed(seed)
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed(self._seed)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec is None:
            return None
        loader: Any = spec.loader
        run_module = loader.exec_module

        def run_and_seed(module: ModuleType) -> None:
            run_module(module)
            module.seed(self._seed)

        loader.exec_module = run_and_seed
        return spec


class Loader:
    def __init__(self, original: BotFile, copy: Path) -> None:
        self.folder = WorkingCopy(original.path.parent, copy)
        self.file = original._replace(path=copy / original.path.name)
        self.dice = GlobalDice()
        self._libraries = set(sys.modules)
        """The modules that stay loaded, since some take seconds to import."""

    def load(self) -> type[Bot]:
        self._forget_own_modules()
        self.folder.restore()
        os.chdir(self.folder.copy)
        invalidate_caches()
        self.dice.seed(0)
        return load_class(self.file)

    def _forget_own_modules(self) -> None:
        new = sys.modules.keys() - self._libraries
        own = [name for name in new if self._is_own(sys.modules[name])]
        self._libraries.update(new.difference(own))
        for name in own:
            # Emptied, it gives up its memory at once. That may be a network's weights.
            vars(sys.modules.pop(name)).clear()

    def _is_own(self, module: object) -> bool:
        members = getattr(module, "__dict__", {})
        file = members.get("__file__")
        places = [file] if file else members.get("__path__", ())
        copy = str(self.folder.copy)
        return any(str(place).startswith(copy) for place in places)
