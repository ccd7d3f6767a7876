"""One game of the Kitchen among bots, on the real rules, with no table and no clock."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from cluck.core.bot import Bot, StudyingBot
from cluck.core.match import Match
from cluck.core.pawns import PAWNS
from cluck.core.record import Input, Player
from cluck.core.rules import Event, seen_by
from cluck.games.kitchen.game import RULES
from cluck.games.kitchen.state import Settings, State
from cluck.lab.blame import blame, raised
from cluck.lab.dice import streams
from cluck.lab.minding import checked

TURN_LIMIT = 1000


def play_kitchen(
    settings: Settings,
    bots: Sequence[type[Bot]],
    seed: int,
    number: int = 0,
    *,
    turn_limit: int = TURN_LIMIT,
    names: Sequence[str] = (),
    watch: Callable[[State, tuple[Event, ...]], None] | None = None,
) -> Match[State]:
    """Play game `number` of a seed. One that outlasts the turn limit is left with no outcome.

    `watch` is given the state after each input, and that input's events, secrets included.
    """
    match = Match(RULES, settings, seated(names or [bot.__name__ for bot in bots]))
    dice, *hands = streams(seed, number, len(bots))
    players: list[Bot] = []
    for seat, bot in enumerate(bots):
        try:
            players.append(make_bot(bot, hands[seat], settings, len(bots)))
        except (Exception, SystemExit) as error:
            raise blame(match, seat, seed, number, raised(error)) from error
    listeners = [seat for seat, bot in enumerate(bots) if bot.observe is not Bot.observe]

    while (state := match.state).phase != "over":
        if chance := RULES.chance(state):
            entry = Input("chance", dice.choice(chance.options))
        elif state.turns > turn_limit:
            break
        else:
            view = RULES.view(state, state.turn)
            try:
                action = checked(players[state.turn].choose(view), view.legal)
            except (Exception, SystemExit) as error:
                raise blame(match, state.turn, seed, number, raised(error)) from error
            entry = Input(state.turn, action)
        events = match.apply(entry)
        for seat in listeners:
            try:
                for event in seen_by(events, (seat,)):
                    players[seat].observe(event)
            except (Exception, SystemExit) as error:
                raise blame(match, seat, seed, number, raised(error)) from error
        if watch:
            watch(match.state, events)
    return match


def make_bot(kind: type[Bot], rng: Random, settings: Any, players: int) -> Bot:
    bot = kind(rng)
    if isinstance(bot, StudyingBot):
        bot.learn(notes(bot.study, settings, players))
    return bot


def seated(names: Sequence[str]) -> list[Player]:
    return [Player(pawn=PAWNS[seat % len(PAWNS)], bot=name) for seat, name in enumerate(names)]


@lru_cache(maxsize=16)
def notes(study: Callable[[Any, int], Any], settings: Any, players: int) -> Any:
    """What a scholar's `study` finds, worked out once in each process and shared with its subclasses."""
    return study(settings, players)
