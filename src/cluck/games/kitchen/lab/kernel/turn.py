"""One game, from any position to its end: the stages of each turn, as in the Kitchen's `turn.py`."""

from cluck.games.kitchen.lab.kernel.bits import index
from cluck.games.kitchen.lab.kernel.chance import by_chance, deal_what_is_owed, put, take
from cluck.games.kitchen.lab.kernel.conditions import winner
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined, pasted
from cluck.games.kitchen.lab.kernel.layout import LONGEST_ROLL, NOBODY, WHEN, Game, Player
from cluck.games.kitchen.lab.kernel.scene import note_the_others
from cluck.games.kitchen.lab.kernel.tasks import begin_moment, do_tasks, may_matter, spend_extra

# Three more stages, which have no rules.
DICE = len(WHEN)
HAND_ON = DICE + 1
OVER = DICE + 2
NOT_BEGUN = DICE + 3
"""In place of a stage: the position is in the middle of `game.stage`."""


@pasted
def play_on(game: Game) -> None:
    """To a winner, or to the beginning of the turn after the last."""
    stage = _resume(game)
    while True:
        if stage != NOT_BEGUN:
            when = _next_moment(game, stage)
            if when == OVER:
                break
            begin_moment(game, when, game.players[index(game.turn)])
        if game.depth:
            do_tasks(game)
        if game.winner != NOBODY:
            break
        stage = _stage_after(game, game.stage)


@compiled
def _resume(game: Game) -> int:
    """Draw what the position was waiting for, and give the stage that is next."""
    for _ in range(game.unseen_discards):
        put(game.discards, take(game, game.deck))
    deal_what_is_owed(game)
    if game.waits_for_lot:
        _begin(game, game.players[by_chance(game, game.seats)], False)
        return int(WHEN.START)
    note_the_others(game)
    if not game.waits_for_dice:
        return NOT_BEGUN
    if not game.first_die:
        return DICE
    _finish_roll(game, game.players[game.turn])
    return int(WHEN.ROLL)


@inlined
def _next_moment(game: Game, stage: int) -> int:
    """Go on from the beginning of a stage, through as many turns as it takes, until a rule may matter."""
    me = game.players[index(game.turn)]
    while True:
        if stage == WHEN.START:
            if may_matter(game, WHEN.START, me):
                return int(WHEN.START)
            stage = DICE
        if stage == DICE:
            game.first_die = by_chance(game, game.first_sides) + 1
            _finish_roll(game, me)
            stage = WHEN.ROLL
        if stage == WHEN.ROLL:
            if game.has_rules[WHEN.ROLL] and may_matter(game, WHEN.ROLL, me):
                return int(WHEN.ROLL)
            stage = WHEN.PASS
        if stage == WHEN.PASS:
            if not _walk_in_one_stride(game, me):
                when = _walk_to_a_rule(game, me)
                if when != WHEN.LAND:
                    return when
            stage = WHEN.LAND
        if stage == WHEN.LAND:
            if may_matter(game, WHEN.LAND, me):
                return int(WHEN.LAND)
            stage = _stage_after(game, WHEN.LAND)
        if stage == WHEN.AFTER_MOVE:
            if may_matter(game, WHEN.AFTER_MOVE, me):
                return int(WHEN.AFTER_MOVE)
            stage = WHEN.END
        if stage == WHEN.END:
            if game.has_rules[WHEN.END] and may_matter(game, WHEN.END, me):
                return int(WHEN.END)
            stage = HAND_ON
        if stage == HAND_ON:
            me = _hand_on(game, me)
            if game.turns > game.turn_limit:
                return OVER
            stage = WHEN.START


@inlined
def _stage_after(game: Game, stage: int) -> int:
    if stage == WHEN.START:
        return DICE
    if stage == WHEN.PASS or stage == WHEN.PASS_BACK:
        return int(WHEN.PASS)
    if game.rolls_again:
        game.rolls_again = False
        space = game.players[index(game.turn)].space
        is_free = (stage == WHEN.LAND) & (space == game.aim) & (space != 0)
        if is_free or spend_extra(game):
            return DICE
    if stage == WHEN.ROLL and game.steps:
        return int(WHEN.PASS)
    if stage == WHEN.ROLL or stage == WHEN.LAND:
        return int(WHEN.AFTER_MOVE)
    return int(WHEN.END) if stage == WHEN.AFTER_MOVE else HAND_ON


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
def _walk_in_one_stride(game: Game, me: Player) -> bool:
    """It can be done where the spaces on the way only pay, and that cannot win the game."""
    if game.near_goal or not -LONGEST_ROLL <= game.steps <= LONGEST_ROLL:
        return False
    start = game.spaces[index(me.space)]
    walk = index(LONGEST_ROLL + game.steps)
    eggs = me.eggs + start.walk_eggs[walk]
    if eggs >= game.goal_eggs:
        return False
    me.eggs = eggs
    me.space = start.walk_end[walk]
    game.steps = 0
    return True


@compiled
def _walk_to_a_rule(game: Game, me: Player) -> int:
    """Space by space. Gives the moment at which it stops."""
    way = 1 if game.steps > 0 else -1
    when: int = WHEN.PASS if way > 0 else WHEN.PASS_BACK
    while game.steps:
        game.steps -= way
        me.space = game.spaces[index(me.space)].walk_end[LONGEST_ROLL + way]
        if may_matter(game, when, me):
            return when
    if game.near_goal:
        game.winner = winner(game)
    return int(WHEN.LAND) if game.winner == NOBODY else OVER


@inlined
def _hand_on(game: Game, me: Player) -> Player:
    if me.plays_again:
        me.plays_again = False
        if not game.is_extra_turn:
            return _begin(game, me, True)
    return _begin(game, game.players[me.next], False)


@inlined
def _begin(game: Game, player: Player, is_extra_turn: bool) -> Player:
    """Gives the player whose turn it then is."""
    while player.misses_turn:
        player.misses_turn = False
        player = game.players[player.next]
        is_extra_turn = False
    game.turn = player.seat
    game.turns += 1
    game.is_extra_turn = is_extra_turn
    game.extras = 0
    game.first_die = 0
    game.second_die = 0
    note_the_others(game)
    return player
