"""One game, from any position to its end: the stages of each turn, as in the Kitchen's `turn/`."""

from cluck.games.kitchen.lab.kernel.bits import index
from cluck.games.kitchen.lab.kernel.chance import by_chance, deal_what_is_owed, put, roll_die, take
from cluck.games.kitchen.lab.kernel.conditions import winner
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined, pasted
from cluck.games.kitchen.lab.kernel.layout import (
    LONGEST_ROLL,
    NOBODY,
    NONE,
    STAGE,
    WHEN,
    Game,
    Moment,
    Player,
)
from cluck.games.kitchen.lab.kernel.scene import note_the_others
from cluck.games.kitchen.lab.kernel.tasks import begin_moment, do_tasks, may_matter, moment_at, spend_extra


@pasted
def play_on(game: Game) -> None:
    """To a winner, or to the beginning of the turn after the last."""
    stage = _resume(game)
    me = game.players[game.turn]
    while True:
        if stage != NONE:
            stage, moment, me = _next_moment(game, stage, me)
            if stage == STAGE.OVER:
                break
            game.stage = stage
            begin_moment(game, moment, me)
        if game.depth:
            do_tasks(game)
        if game.winner != NOBODY:
            break
        stage = _stage_after(game, game.stage, me)


@compiled
def _resume(game: Game) -> int:
    """Draw what the position was waiting for. Gives the next stage, or `NONE` in the middle of one."""
    for _ in range(game.unseen_discards):
        put(game.discards, take(game, game.deck))
    deal_what_is_owed(game)
    if game.waits_for_lot:
        _begin(game, by_chance(game, game.seats), False)
        return int(STAGE.START)
    note_the_others(game, game.players[game.turn])
    if not game.waits_for_dice:
        return NONE
    if not game.first_die:
        return int(STAGE.DICE)
    _finish_roll(game, game.players[game.turn].space, game.first_die)
    return int(STAGE.ROLL)


@pasted
def _next_moment(game: Game, stage: int, me: Player) -> tuple[int, Moment, Player]:
    """Go on from the beginning of a stage, through as many turns as it takes, until a rule may matter."""
    while True:
        # Held here as well, so that no branch on the dice waits for memory.
        space = me.space
        steps = game.steps
        if stage == STAGE.START:
            moment = moment_at(game, WHEN.START, space)
            if may_matter(game, moment, me):
                return STAGE.START, moment, me
        if stage <= STAGE.DICE:
            steps = _finish_roll(game, space, roll_die(game, game.first_sides))
        if stage <= STAGE.ROLL and game.has_rules[WHEN.ROLL]:
            moment = moment_at(game, WHEN.ROLL, space)
            if may_matter(game, moment, me):
                return STAGE.ROLL, moment, me
        if stage <= STAGE.PASS:
            space = _walk_in_one_stride(game, me, space, steps)
            if space == NONE:
                when = _walk_to_a_rule(game, me)
                space = me.space
                if when != WHEN.LAND:
                    return (
                        STAGE.PASS if game.winner == NOBODY else STAGE.OVER,
                        moment_at(game, when, space),
                        me,
                    )
        if stage <= STAGE.LAND:
            moment = moment_at(game, WHEN.LAND, space)
            if may_matter(game, moment, me):
                return STAGE.LAND, moment, me
            if moment.only_rolls | game.rolls_again and _may_roll_again(game, STAGE.LAND, me):
                stage = STAGE.DICE
                continue
        if stage <= STAGE.AFTER_MOVE:
            moment = moment_at(game, WHEN.AFTER_MOVE, space)
            if may_matter(game, moment, me):
                return STAGE.AFTER_MOVE, moment, me
        if game.has_rules[WHEN.END] and stage <= STAGE.END:
            moment = moment_at(game, WHEN.END, space)
            if may_matter(game, moment, me):
                return STAGE.END, moment, me
        me = game.players[index(_hand_on(game, me))]
        if game.turns > game.turn_limit:
            return STAGE.OVER, moment_at(game, WHEN.START, me.space), me
        stage = STAGE.START


@inlined
def _stage_after(game: Game, stage: int, me: Player) -> int:
    if stage == STAGE.PASS:
        return stage  # The walk goes on.
    if game.rolls_again and stage != STAGE.START and _may_roll_again(game, stage, me):
        return int(STAGE.DICE)
    if stage == STAGE.ROLL and not game.steps:
        return int(STAGE.AFTER_MOVE)
    return stage + 1


@inlined
def _may_roll_again(game: Game, stage: int, me: Player) -> bool:
    game.rolls_again = False
    is_free = (stage == STAGE.LAND) & (me.space == game.rolled_to) & (me.space != 0)
    return is_free or spend_extra(game)


@inlined
def _finish_roll(game: Game, space: int, first_die: int) -> int:
    """Gives the steps."""
    game.first_die = steps = first_die
    if game.second_sides:
        game.second_die = roll_die(game, game.second_sides)
        steps += game.second_die
    game.steps = steps
    game.rolled_to = _space_after(game, space, steps)
    game.rolls_again = False
    return steps


@inlined
def _space_after(game: Game, start: int, steps: int) -> int:
    return index(game.track[index(LONGEST_ROLL + start + steps)])


@inlined
def _walk_in_one_stride(game: Game, me: Player, start: int, steps: int) -> int:
    """Gives its end. It gives `NONE` unless the spaces on the way only pay, and that cannot win the game."""
    if game.near_goal or not -LONGEST_ROLL <= steps <= LONGEST_ROLL:
        return NONE
    end = _space_after(game, start, steps)
    eggs = me.eggs + game.walks[index(start)].eggs[index(LONGEST_ROLL + steps)]
    if eggs >= game.goal_eggs:
        return NONE
    me.eggs = eggs
    me.space = end
    game.steps = 0
    return end


@compiled
def _walk_to_a_rule(game: Game, me: Player) -> int:
    """Space by space. Gives the moment at which it stops. A player who wins by arriving does not land."""
    way = 1 if game.steps > 0 else -1
    when: int = WHEN.PASS if way > 0 else WHEN.PASS_BACK
    while game.steps:
        game.steps -= way
        me.space = _space_after(game, me.space, way)
        if may_matter(game, moment_at(game, when, me.space), me):
            return when
    if game.near_goal:
        game.winner = winner(game)
    return int(WHEN.LAND) if game.winner == NOBODY else when


@inlined
def _hand_on(game: Game, me: Player) -> int:
    if me.plays_again:
        me.plays_again = False
        if not game.is_extra_turn:
            return _begin(game, me.seat, True)
    return _begin(game, index(me.next), False)


@inlined
def _begin(game: Game, seat: int, is_extra_turn: bool) -> int:
    """Gives the seat whose turn it then is."""
    while game.players[index(seat)].misses_turn:
        game.players[index(seat)].misses_turn = False
        seat = index(game.players[index(seat)].next)
        is_extra_turn = False
    game.turn = seat
    game.turns += 1
    game.is_extra_turn = is_extra_turn
    game.extras = 0
    game.first_die = 0
    game.second_die = 0
    note_the_others(game, game.players[index(seat)])
    return seat
