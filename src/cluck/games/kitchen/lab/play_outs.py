"""Many games on from one position. A seed gives the same games in the kernel and on the real rules."""

from collections.abc import Sequence
from operator import add
from random import Random

from msgspec.structs import replace

from cluck.bots.random_streams import streams
from cluck.bots.setup import make_bot
from cluck.engine.bot import Bot
from cluck.engine.rules import Event, Seat, seen_by
from cluck.games.kitchen import rules, sampling
from cluck.games.kitchen.bots.reference import Wary
from cluck.games.kitchen.lab.run import KERNEL_BATCH_TURNS, REFERENCE_BOTS, TURN_LIMIT
from cluck.games.kitchen.sampling import Undealt
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import KitchenView, view
from cluck.lab.play_outs import PlayOuts, Request
from cluck.lab.run import WHOLE_WIN, batches, has_kernel

MOST_GUESSES = 64
"""At cards that were held unseen over a reshuffle. The games share these, since each takes Python to make."""


def from_state(state: State, request: Request) -> list[int]:
    return _wins([Undealt(state)], request)


def from_view(seen: KitchenView, heard: Sequence[Event], request: Request) -> list[int]:
    guesses = min(request.games, MOST_GUESSES)
    return _wins(sampling.undealt(seen, heard, Random(request.seed), guesses), request)


def prepare() -> None:
    if has_kernel():
        from_state(rules.start(Settings(), 2), Request((Wary, Wary), None, games=1, seed=0))


def _wins(starts: Sequence[Undealt], request: Request) -> list[int]:
    turn_limit = starts[0].state.turns + TURN_LIMIT
    if set(request.bots) <= set(REFERENCE_BOTS.values()) and has_kernel():
        return _wins_in_kernel(starts, request, turn_limit)
    numbers = range(request.games)
    winners = [_winner(starts[number % len(starts)], request, number, turn_limit) for number in numbers]
    return [winners.count(seat) for seat in range(len(request.bots))]


def _wins_in_kernel(starts: Sequence[Undealt], request: Request, turn_limit: int) -> list[int]:
    from cluck.games.kitchen.lab.kernel import play_from

    wins = [0] * len(request.bots)
    for numbers in batches(request.games, KERNEL_BATCH_TURNS // TURN_LIMIT):
        totals, _ = play_from(starts, request.bots, request.seed, numbers, turn_limit, action=request.action)
        wins = list(map(add, wins, totals.seat_wins))
    return [won // WHOLE_WIN for won in wins]


def _winner(start: Undealt, request: Request, number: int, turn_limit: int) -> Seat | None:
    players = len(request.bots)
    dice, *bot_dice = streams(request.seed, number, players)
    state = _with_unseen_discards(start, dice)
    bots = [make_bot(bot, bot_dice[seat], state.settings, players) for seat, bot in enumerate(request.bots)]
    listeners = [seat for seat, bot in enumerate(bots) if type(bot).observe is not Bot.observe]
    action = request.action
    while state.phase != "over" and state.turns <= turn_limit:
        if chance := rules.chance(state):
            step = rules.draw(state, dice.choice(chance.options))
        else:
            if action is None:
                action = bots[state.asked].choose(view(state, state.asked))
                assert action is not None  # A bot that is asked always answers.
            step = rules.act(state, state.asked, action)
            action = None
        state = step.state
        for seat in listeners:
            for event in seen_by(step.events, (seat,)):
                bots[seat].observe(event)
    return state.won_by if state.turns <= turn_limit else None


def _with_unseen_discards(start: Undealt, dice: Random) -> State:
    deck = list(start.state.deck)
    drawn = [deck.pop(dice.choice(range(len(deck)))) for _ in range(start.unseen_discards)]
    return replace(start.state, deck=tuple(deck), discards=(*start.state.discards, *drawn))


PLAY_OUTS = PlayOuts(from_state, from_view, players_in=lambda seen: len(seen.players), prepare=prepare)
