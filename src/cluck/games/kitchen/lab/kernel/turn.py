"""One game, from any position to its end: the stages of each turn, as in the Kitchen's `turn.py`."""

from cluck.games.kitchen.lab.kernel.bits import index
from cluck.games.kitchen.lab.kernel.chance import by_chance, deal_what_is_owed, put, take
from cluck.games.kitchen.lab.kernel.conditions import seat_after, winner
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined
from cluck.games.kitchen.lab.kernel.layout import LONGEST_ROLL, NOBODY, WHEN, Game, Player
from cluck.games.kitchen.lab.kernel.scene import note_the_others
from cluck.games.kitchen.lab.kernel.tasks import do_tasks, play_moment, spend_extra

DICE = len(WHEN)
DONE = DICE + 1
"""Two more stages, which have no rules: the dice are to be rolled, and the turn or the game is over."""


@inlined
def play_on(game: Game) -> None:
    """To a winner, or to the beginning of the turn after the last."""
    stage = _resume(game)
    while game.turns <= game.turn_limit:
        me = game.players[index(game.turn)]
        _play_turn(game, me, stage)
        if game.winner != NOBODY:
            return
        _hand_on(game, me)
        stage = WHEN.START


@inlined
def _resume(game: Game) -> int:
    """Do what the position was waiting for, and give the stage that is next."""
    if game.winner != NOBODY:
        return DONE
    for _ in range(game.unseen_discards):
        put(game.discards, take(game, game.deck))
    deal_what_is_owed(game)
    if game.waits_for_lot:
        _begin(game, by_chance(game, game.seats), False)
        return int(WHEN.START)
    note_the_others(game)
    me = game.players[game.turn]
    if not game.waits_for_dice:
        do_tasks(game)
        return _stage_after(game, me, game.stage)
    if not game.first_die:
        return DICE
    _finish_roll(game, me)
    return int(WHEN.ROLL)


@inlined
def _play_turn(game: Game, me: Player, stage: int) -> None:
    """From the beginning of a stage. It goes round the loop once more for each further roll."""
    if stage == WHEN.START:
        stage = _play_stage(game, me, WHEN.START)
    while stage != DONE:
        if stage == DICE:
            game.first_die = by_chance(game, game.first_sides) + 1
            _finish_roll(game, me)
            stage = WHEN.ROLL
        if stage == WHEN.ROLL:
            stage = _play_stage(game, me, WHEN.ROLL)
        if stage == WHEN.PASS:
            stage = _walk(game, me)
        if stage == WHEN.LAND:
            stage = _play_stage(game, me, WHEN.LAND)
        if stage == WHEN.AFTER_MOVE:
            stage = _play_stage(game, me, WHEN.AFTER_MOVE)
        if stage == WHEN.END:
            stage = _play_stage(game, me, WHEN.END)


@inlined
def _play_stage(game: Game, me: Player, stage: int) -> int:
    play_moment(game, stage, me)
    return _stage_after(game, me, stage)


@inlined
def _stage_after(game: Game, me: Player, stage: int) -> int:
    if game.winner != NOBODY:
        return DONE
    if stage == WHEN.START:
        return DICE
    if stage == WHEN.PASS:
        return stage
    if game.rolls_again:
        game.rolls_again = False
        is_free = (stage == WHEN.LAND) & (me.space == game.aim) & (me.space != 0)
        if is_free or spend_extra(game):
            return DICE
    if stage == WHEN.ROLL and game.steps:
        return int(WHEN.PASS)
    if stage == WHEN.ROLL or stage == WHEN.LAND:
        return int(WHEN.AFTER_MOVE)
    return int(WHEN.END) if stage == WHEN.AFTER_MOVE else DONE


@inlined
def _finish_roll(game: Game, me: Player) -> None:
    """The first die has been rolled."""
    steps = game.first_die
    if game.second_sides:
        game.second_die = by_chance(game, game.second_sides) + 1
        steps += game.second_die
    game.steps = steps
    game.aim = game.spaces[index(me.space)].walk_end[index(LONGEST_ROLL + steps)]
    game.rolls_again = False


@inlined
def _walk(game: Game, me: Player) -> int:
    """In one stride, where the spaces on the way only pay, and that cannot win. Gives the next stage."""
    if abs(game.steps) <= LONGEST_ROLL and not game.near_goal:
        start = game.spaces[index(me.space)]
        walk = index(LONGEST_ROLL + game.steps)
        eggs = me.eggs + start.walk_eggs[walk]
        if eggs < game.goal_eggs:
            me.eggs = eggs
            me.space = start.walk_end[walk]
            game.steps = 0
            return int(WHEN.LAND)
    _walk_space_by_space(game, me)
    return int(WHEN.LAND) if game.winner == NOBODY else DONE


@compiled
def _walk_space_by_space(game: Game, me: Player) -> None:
    while game.steps and game.winner == NOBODY:
        way = 1 if game.steps > 0 else -1
        game.steps -= way
        me.space = game.spaces[index(me.space)].walk_end[LONGEST_ROLL + way]
        play_moment(game, WHEN.PASS if way > 0 else WHEN.PASS_BACK, me)
    if game.near_goal:
        game.winner = winner(game)


@inlined
def _hand_on(game: Game, me: Player) -> None:
    is_extra_turn = me.plays_again and not game.is_extra_turn
    me.plays_again = False
    _begin(game, me.seat if is_extra_turn else seat_after(game, me.seat, 1), is_extra_turn)


@inlined
def _begin(game: Game, seat: int, is_extra_turn: bool) -> None:
    while game.players[index(seat)].misses_turn:
        game.players[index(seat)].misses_turn = False
        seat = seat_after(game, seat, 1)
        is_extra_turn = False
    game.turn = seat
    game.turns += 1
    game.is_extra_turn = is_extra_turn
    game.extras = 0
    game.first_die = 0
    game.second_die = 0
    note_the_others(game)
