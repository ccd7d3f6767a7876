"""Many games on from one position, for a bot that looks ahead."""

from collections.abc import Iterable, Sequence
from functools import partial
from secrets import randbits
from typing import Any

from cluck import catalog
from cluck.api.arguments import game_of_view, seen_in_view, whole_number
from cluck.api.game import Game
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, Refusal, either, pick_name, quote
from cluck.engine.rules import Action, Event, View
from cluck.engine.spec import GameSpec
from cluck.lab.play_outs import PlayOuts, Request


def play_out(
    position: Game[Any] | View,
    bots: str | Sequence[str] = "wary",
    *,
    events: Iterable[Event] = (),
    action: str | None = None,
    games: int = 1000,
    seed: int | None = None,
) -> tuple[float, ...]:
    """Each seat's share of the wins, in many games that built-in bots play on from a Kitchen position.

    A `Game` keeps its secrets, and is not changed. From a view and its seat's `events`, they are drawn afresh
    for each game. `bots` is a name for each seat, or one for all. `action` is played first, by the seat that
    is being waited for, which must be a view's own. Give the same `seed` for each action, so that they
    meet the same luck.

    >>> game = Game("kitchen", seed=7)
    >>> shares = play_out(game.view(0), ["wary", "random"], events=game.events(0), games=200, seed=1)
    >>> shares[0] > 0.7
    True
    """
    if isinstance(position, Game):
        spec = catalog.GAMES[position.name]
        players = position.players
        legal = position.legal(position.waiting[0]) if position.waiting else ()
        count_wins = partial(_play_outs_of(spec).from_state, position._match.state)
    else:
        spec = game_of_view(position)
        play_outs = _play_outs_of(spec)
        players = play_outs.players_in(position)
        legal = position.legal
        count_wins = partial(play_outs.from_view, position, seen_in_view(spec, position, events))

    games = whole_number("games", games)
    if games < 1:
        raise BadInput(f"games: {games} will not do. Give 1 or more.")
    seed = randbits(64) if seed is None else whole_number("seed", seed)
    wins = count_wins(Request(_seated(spec, bots, players), _checked(action, legal), games, seed))
    return tuple(won / games for won in wins)


def _play_outs_of(spec: GameSpec[Any]) -> PlayOuts:
    if spec.play_outs is None:
        raise BadInput(f"A game of {spec.name} cannot be played out. Play on a `copy` of it.")
    return spec.play_outs.load()


def _seated(spec: GameSpec[Any], bots: str | Sequence[str], players: int) -> list[type[Bot]]:
    names = list(bots) if isinstance(bots, Iterable) and not isinstance(bots, str) else [bots] * players
    if len(names) != players:
        raise BadInput(f"bots: give one name, or one for each of the {players} seats.")
    return [spec.bots[pick_name(str(name), spec.bots, "a built-in bot")] for name in names]


def _checked(action: str | None, legal: tuple[Action, ...]) -> Action | None:
    if action is None:
        return None
    if action not in legal:
        none_is_due = "no action is due, or this view is not of the seat that is waited for"
        instead = f"it can be {quote(either(legal), 300)}" if legal else none_is_due
        raise Refusal("illegal", f"{quote(repr(action))} cannot be played here: {instead}")
    return legal[legal.index(action)]
