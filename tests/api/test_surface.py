"""What programs may rely on. Entries may be added here, but none may be changed or removed."""

import dataclasses
import doctest
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

import cluck
from cluck.rl import chicken_v0, kitchen_v0

ROOT = Path(__file__).parents[2]
ENV = "(players=2, *, max_steps=5000, render_mode=None, **settings)"
SIGNATURES = {
    cluck.Game: "(name, players=2, *, seed=None, stop_at_chance=False, **settings)",
    cluck.Game.copy: "(self, seed=None)",
    cluck.Game.from_view: "(view, events, seed=None)",
    cluck.Game.draw: "(self, outcome=None)",
    cluck.Simulation.rows: "(self)",
    cluck.Game.load: "(path, *, seed=None)",
    cluck.Game.save: "(self, path)",
    cluck.Game.legal: "(self, seat)",
    cluck.Game.play: "(self, seat, action)",
    cluck.Game.timeout: "(self)",
    cluck.Game.view: "(self, seat=None)",
    cluck.Game.events: "(self, seat=None)",
    cluck.Bot: "(rng=None)",
    cluck.Bot.choose: "(self, view)",
    cluck.Bot.observe: "(self, event)",
    cluck.Bot.delay: "(self, view, action)",
    cluck.play_out: "(position, bots='wary', *, events=(), action=None, games=1000, seed=None)",
    cluck.simulate: "(name, bots, *, games=1000, seed=None, rotate=False, jobs=1, **settings)",
    chicken_v0.env: ENV,
    kitchen_v0.env: ENV,
    kitchen_v0.gym_env: "(opponents=('wary',), *, seat=None, max_steps=5000, render_mode=None, **settings)",
    chicken_v0.gym_env: "(opponents=('hard',), *, seat=None, max_steps=5000, render_mode=None, **settings)",
    kitchen_v0.observation: "(view)",
    kitchen_v0.action: "(view, number)",
}
MEMBERS = {
    cluck.Game: "chances copy draw events from_view legal load name outcome play players save "
    "stop_at_chance timeout view waiting",
    cluck.Bot: "choose delay observe",
    cluck.Outcome: "reason scores winners",
    cluck.KitchenView: "asked bathroom_redraw board cards_left eggs_to_win legal phase players progress "
    "rulebook seat surprise surprises to_dict tokens turn turns variant winner",
    cluck.ChickenView: "bonus cards_left dares farmer forgetful help house_rules legal lot number phase "
    "pieces quacks quacks_due result ritual round rulebook said scores sealed seat sitting_out slapper "
    "target tempo_ms to_dict top variant word",
}


def test_the_public_names():
    assert (
        " ".join(cluck.__all__)
        == "BadInput Bot ChickenView Game KitchenView Outcome Refusal Simulation play_out simulate"
    )
    assert all(getattr(cluck, name).__name__ == name for name in cluck.__all__)
    assert [name for name in dir(cluck) if not name.startswith("_")] == cluck.__all__
    fields = " ".join(field.name for field in dataclasses.fields(cluck.Simulation))
    assert fields == "games win_share win_interval mean_turns unfinished seed bots"
    assert Path(cluck.__file__).with_name("py.typed").exists()


@pytest.mark.parametrize("promised", SIGNATURES, ids=lambda promised: promised.__qualname__)
def test_the_public_signatures(promised):
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(promised).parameters.values()]
    assert str(inspect.Signature(bare)) == SIGNATURES[promised]


@pytest.mark.parametrize("promised", MEMBERS)
def test_the_public_members(promised):
    assert " ".join(name for name in dir(promised) if not name.startswith("_")) == MEMBERS[promised]


@pytest.mark.parametrize("page", ["python-api.md", "reinforcement-learning.md", "look-ahead.md"])
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = ROOT / "docs" / "program" / page
    failed, tried = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_examples_in_docstrings_run():
    modules = [import_module(found.name) for found in pkgutil.walk_packages(cluck.__path__, "cluck.")]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)
