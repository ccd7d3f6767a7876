"""Writes a position of the rules, at any point of a turn, as the kernel holds it."""

from ctypes import addressof, sizeof, string_at

from cluck.engine.rules import Action, Seat
from cluck.games.kitchen import progress, questions
from cluck.games.kitchen.lab.kernel import layout
from cluck.games.kitchen.lab.kernel.bits import set_of
from cluck.games.kitchen.lab.kernel.layout import (
    BOT_DECIDES,
    DECLINE,
    NOBODY,
    NONE,
    STAGE,
    TASK,
    Game,
    number_of,
)
from cluck.games.kitchen.lab.kernel.tables import Tables, write_deck, write_piles
from cluck.games.kitchen.sampling import Undealt
from cluck.games.kitchen.state import State

WORD_SIZE = 8


def position_bytes(game: Game, tables: Tables, start: Undealt, action: Action | None) -> bytes:
    """The beginning of a record, in whole words, with this position. `action` answers its question."""
    state = start.state
    game.seats = len(state.players)
    game.unseen_discards = start.unseen_discards
    _write_players(game, tables, state)
    _write_table(game, tables, state)
    _write_progress(game, tables, state)
    game.answer = _answer(state, action)
    size = Game.tasks.offset + game.depth * sizeof(layout.Task)
    return string_at(addressof(game), size + -size % WORD_SIZE)


def _write_players(game: Game, tables: Tables, state: State) -> None:
    game.players[NOBODY].seat = NOBODY
    for seat, player in enumerate(state.players):
        record = game.players[seat]
        record.seat = seat
        record.next = (seat + 1) % len(state.players)
        record.eggs = player.eggs
        record.space = player.space
        record.card = tables.cards[player.card] if player.card else NONE
        record.known_to = set_of((seat, *player.seen_by))
        record.shown = player.shown
        record.given_away = player.given_away
        record.misses_turn = player.misses_turn
        record.plays_again = player.plays_again
    game.owed = set_of(seat for seat, player in enumerate(state.players) if player.card is None)
    game.near_goal = any(player.eggs >= game.goal_eggs for player in state.players)
    game.winner = _seat(state.won_by)


def _write_table(game: Game, tables: Tables, state: State) -> None:
    write_deck(game.deck, [tables.cards[card] for card in state.deck])
    write_deck(game.discards, [tables.cards[card] for card in state.discards])
    write_deck(game.surprises, [tables.surprises[id] for id in state.surprises])
    game.surprise = tables.surprises.get(state.surprise or "", NONE)
    for token, piles in enumerate(state.tokens):
        write_piles(game.piles[token], piles)


def _write_progress(game: Game, tables: Tables, state: State) -> None:
    so_far = state.progress
    game.turn = state.turn
    game.turns = state.turns
    game.stage = number_of(so_far.stage, STAGE)
    game.first_die, game.second_die = (*so_far.dice, 0, 0)[:2]
    game.steps = so_far.steps
    game.rolled_to = so_far.rolled_to
    game.rolls_again = so_far.rolls_again
    game.is_extra_turn = so_far.is_extra_turn
    # The kernel counts a surprise as it draws it. The rules have counted it before they wait.
    game.extras = so_far.extras - (state.phase == "surprise")
    game.waits_for_lot = state.phase == "lot"
    game.waits_for_dice = state.phase == "rolling"
    game.question = len(so_far.question)
    game.depth = len(so_far.question) + len(so_far.tasks)
    for at, task in enumerate(reversed((*so_far.question, *so_far.tasks))):
        game.tasks[at] = _task(tables, task)


def _task(tables: Tables, task: progress.Task) -> layout.Task:
    match task:
        case progress.Meet():
            return layout.Task(TASK.MEET, tables.rules[task.rule], task.me, _seat(task.them), task.visitor)
        case progress.Use():
            kind = TASK.OTHERWISE if task.otherwise else TASK.USE
            return layout.Task(kind, tables.rules[task.rule], task.me, _seat(task.them), done=task.done)
        case progress.Act():
            return layout.Task(TASK.ACT, me=task.seat, them=NOBODY)
        case progress.TurnOver():
            return layout.Task(TASK.TURN_OVER, me=task.seat, them=NOBODY)
        case progress.Accuse():
            return layout.Task(TASK.ACCUSE, me=task.by, them=task.seat)
        case progress.Settle():
            return layout.Task(TASK.SETTLE, me=task.by, them=task.seat)


def _answer(state: State, action: Action | None) -> int:
    if action is None or not state.progress.question:
        return BOT_DECIDES
    if action == questions.declining(state):
        return DECLINE
    card = state.hand(state.asked)
    usable = [option.action for option in questions.options(state) if option.rule.condition.allows(card)]
    return usable.index(action)


def _seat(seat: Seat | None) -> int:
    return NOBODY if seat is None else seat
