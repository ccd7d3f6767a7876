"""The small changes to a position that effects, tasks and turns all make."""

from cluck.games.kitchen.effects.eggs import MOST_EGGS
from cluck.games.kitchen.lab.kernel.bits import only
from cluck.games.kitchen.lab.kernel.chance import put
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined
from cluck.games.kitchen.lab.kernel.layout import NONE, TASK, Game, Player, Task


@inlined
def gain_eggs(game: Game, player: Player, n: int) -> None:
    player.eggs = min(player.eggs + n, MOST_EGGS)
    game.near_goal |= player.eggs >= game.goal_eggs


@inlined
def note_the_others(game: Game, roller: Player) -> None:
    """Keeps `game.others` true, as a turn begins and when a rule has moved a pawn."""
    player = game.players[roller.next]
    others = only(player.space)
    if game.seats > 2:
        while player.next != roller.seat:
            player = game.players[player.next]
            others |= only(player.space)
    game.others = others


@inlined
def give_away(player: Player) -> None:
    player.given_away = not player.shown


@inlined
def discard(game: Game, player: Player) -> None:
    put(game.discards, player.card)
    player.shown = False
    player.given_away = False
    player.known_to = only(player.seat)
    game.owed |= only(player.seat)


@compiled
def exchange_cards(one: Player, other: Player) -> None:
    one.card, other.card = other.card, one.card
    one.shown, other.shown = other.shown, one.shown
    one.given_away, other.given_away = other.given_away, one.given_away
    one.known_to, other.known_to = other.known_to, one.known_to


# The stack of tasks


@inlined
def push(game: Game, kind: int, rule: int, me: int, them: int, visitor: int) -> None:
    """The players are given by their seats."""
    task = game.tasks[game.depth]
    game.depth += 1
    task.kind = kind
    task.rule = rule
    task.me = me
    task.them = them
    task.visitor = visitor
    task.done = 0


@inlined
def copy_task(game: Game, source: int, target: int) -> None:
    task: Task = game.tasks[source]
    copy: Task = game.tasks[target]
    copy.kind = task.kind
    copy.rule = task.rule
    copy.me = task.me
    copy.them = task.them
    copy.visitor = task.visitor
    copy.done = task.done


@compiled
def remove_task(game: Game, at: int) -> None:
    game.depth -= 1
    for later in range(at, game.depth):
        copy_task(game, later + 1, later)


@compiled
def reverse_tasks(game: Game, how_many: int) -> None:
    """Those on top of the stack."""
    spare = game.depth
    for offset in range(how_many // 2):
        low = game.depth - how_many + offset
        high = game.depth - 1 - offset
        copy_task(game, low, spare)
        copy_task(game, high, low)
        copy_task(game, spare, high)


@compiled
def pending_accusation(game: Game) -> int:
    """Where the innermost one that is not yet settled stands among the tasks."""
    for at in range(game.depth - 1, -1, -1):
        if game.tasks[at].kind == TASK.SETTLE:
            return at
    return NONE
