"""What a rule can ask, as in `parts/conditions.py`. A new kind of test is one more case in `_holds`."""

from cluck.games.kitchen.lab.kernel.bits import has, index
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined
from cluck.games.kitchen.lab.kernel.layout import COUNT, NOBODY, ON, TEST, WORD, Condition, Game, Player, Test


@inlined
def may_hold(game: Game, condition: Condition, player: Player, other: Player) -> bool:
    """As far as the whole table can see."""
    return condition.size == 0 or _all_hold(game, condition, player, other)


@compiled
def _all_hold(game: Game, condition: Condition, player: Player, other: Player) -> bool:
    for at in range(condition.size):  # noqa: SIM110 (Numba has no `all` for this)
        if not _holds(game, condition.tests[at], player, other):
            return False
    return True


@inlined
def _holds(game: Game, test: Test, player: Player, other: Player) -> bool:
    kind = test.kind
    if kind == TEST.INROOM:
        return has(test.first, player.space)
    if kind == TEST.SEATED:
        is_there = player.seat == (other.seat + test.first) % game.seats
        return bool(is_there == test.second)
    if kind == TEST.ALONE:
        return bool(_is_alone(game, player) == test.first)
    if kind == TEST.DOUBLE:
        return bool(0 < game.first_die == game.second_die)
    if kind == TEST.FACEUP:
        return bool((player.shown or player.given_away) == test.first)
    if kind == TEST.FACEUPCARD:
        return (player.shown or player.given_away) and has(test.first, player.card)

    mine = count(game, test.count, player)
    if kind == TEST.COUNTED:
        return bool(test.first <= mine <= test.second)
    if kind == TEST.PARITY:
        return bool(mine % 2 == test.first)
    if kind == TEST.COMPARED:
        return _compares(test.first, mine - count(game, test.count, other))
    if kind == TEST.RANKED:
        for seat in range(game.seats):
            lead = mine - count(game, test.count, game.players[seat])
            if seat != player.seat and not _compares(test.first, lead):
                return False
        return True
    return False


@inlined
def _compares(word: int, lead: int) -> bool:
    if lead > 0:
        return word in (WORD.MORE, WORD.MOST, WORD.JOINT_MOST, WORD.DIFFERENT)
    if lead < 0:
        return word in (WORD.FEWER, WORD.FEWEST, WORD.JOINT_FEWEST, WORD.DIFFERENT)
    return word in (WORD.SAME, WORD.JOINT_MOST, WORD.JOINT_FEWEST)


@inlined
def _is_alone(game: Game, player: Player) -> bool:
    for seat in range(game.seats):
        if seat != player.seat and game.players[seat].space == player.space:
            return False
    return True


@compiled
def count(game: Game, what: int, player: Player) -> int:
    if what == COUNT.EGGS:
        return int(player.eggs)
    if what == COUNT.SPACE:
        return int(player.space)
    if what == COUNT.ROLL:
        return int(game.first_die + game.second_die)
    token = index(what - COUNT.FIRST_TOKEN)
    return int(game.piles[token].each[pile_of(game, token, player)])


@inlined
def pile_of(game: Game, token: int, player: Player) -> int:
    on = game.tokens[token].on
    if on == ON.SPACES:
        return index(player.space)
    return index(player.seat) if on == ON.PLAYERS else 0


@inlined
def seat_after(game: Game, seat: int, places: int) -> int:
    """So many places clockwise, which must be less than a full round."""
    later = seat + places
    return index(later if later < game.seats else later - game.seats)


@compiled
def winner(game: Game) -> int:
    """Whoever has won, or meets the goal. Of several, the first from the player whose turn it is."""
    if game.winner != NOBODY or not game.has_goal:
        return int(game.winner)
    for places in range(game.seats):
        player = game.players[seat_after(game, game.turn, places)]
        if may_hold(game, game.goal, player, player):
            return int(player.seat)
    return NOBODY
