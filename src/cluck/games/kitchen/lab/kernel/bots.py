"""The three reference bots, as in `bots/reference.py`."""

from cluck.games.kitchen.lab.kernel.bits import how_many, nth_seat
from cluck.games.kitchen.lab.kernel.chance import draw
from cluck.games.kitchen.lab.kernel.effects import worth
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined, pasted
from cluck.games.kitchen.lab.kernel.layout import DECLINE, STYLE, Game, Player


@inlined
def add_options(game: Game, options: int, rule: int, seats: int, them_if_declined: int) -> int:
    """Write one for each seat, after so many of `game.options`. Gives how many there are then."""
    for at in range(how_many(seats)):
        option = game.options[options + at]
        option.rule = rule
        option.them = nth_seat(seats, at)
        option.them_if_declined = them_if_declined
    return options + how_many(seats)


@inlined
def weighs_options(me: Player) -> bool:
    """Whether `choose` will read `game.options`."""
    return bool(me.style != STYLE.RANDOM)


@pasted
def choose(game: Game, me: Player, options: int, may: bool, with_the_roll: bool) -> int:
    """The number of an option, of which there is at least one, or `DECLINE`."""
    answers = options + may
    game.inputs += answers > 1
    if weighs_options(me):
        return 0 if answers == 1 else _best(game, me, options, may)
    # As the rules list them: a roll, which declines, comes first, and a pass last.
    drawn = draw(me.stream, answers) - (may & with_the_roll)
    return drawn if drawn < options else DECLINE


@compiled
def _best(game: Game, me: Player, options: int, may: bool) -> int:
    """Ties go by lot, and what gains nothing is declined."""
    most = 0
    tied = 0
    for at in range(options):
        option = game.options[at]
        rule = game.rules[option.rule]
        option.gain = worth(game, rule.effects, me, game.players[option.them])
        if rule.otherwise.size:
            option.gain -= worth(game, rule.otherwise, me, game.players[option.them_if_declined])
        if at == 0 or option.gain > most:
            most = option.gain
            tied = 0
        tied += option.gain == most

    to_skip = draw(me.stream, tied)
    if may and most <= 0:
        return DECLINE
    for at in range(options):
        if game.options[at].gain == most:
            if to_skip == 0:
                return at
            to_skip -= 1
    return DECLINE
