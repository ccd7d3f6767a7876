"""From a bot's view to an environment's observation, and from an action's number back to an action."""

from functools import lru_cache
from typing import Any

from cluck.api.arguments import game_of_view
from cluck.engine.rules import Action, View
from cluck.engine.variant import Variant
from cluck.rl.environment import Environment, Observation, environment_type, new_environment


def observation(view: View) -> Observation:
    """What the environments give an agent that has this view: its `observation` and `action_mask`."""
    return _environment_for(view).observation_of(view)


def action(view: View, number: int) -> Action:
    """What that number means for the view's seat, as `Bot.choose` returns it."""
    return _environment_for(view).action_of(view.seat or 0, number)


def _environment_for(view: View) -> Environment[Any, Any]:
    """A view repeats, under the same names, every setting that shapes an observation."""
    game = game_of_view(view)
    shown = [name for name in game.rules.settings.__struct_fields__ if hasattr(view, name)]
    settings = {name: getattr(view, name) for name in shown}
    if "variant" in settings:
        settings["variant"] = Variant.of(view.variant)
    players = _environment_type(game.name).players_in(view)
    return _cached_environment(game.name, players, **settings)


_environment_type = lru_cache(environment_type)


@lru_cache(maxsize=16)
def _cached_environment(game: str, players: int, /, **settings: object) -> Environment[Any, Any]:
    return new_environment(game, players, max_steps=0, render_mode=None, settings=settings)
