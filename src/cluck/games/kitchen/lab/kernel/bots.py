"""The three reference bots, as in `bots/reference.py`. They choose among the first of `game.options`."""

from cluck.games.kitchen.lab.kernel.chance import draw
from cluck.games.kitchen.lab.kernel.effects import worth
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined
from cluck.games.kitchen.lab.kernel.layout import DECLINE, STYLE, Game, Player


@inlined
def choose(game: Game, me: Player, options: int, may: bool, with_the_roll: bool) -> int:
    """The number of an option, or `DECLINE`. There is at least one option."""
    answers = options + may
    if answers == 1:
        return 0
    game.inputs += 1
    if me.style != STYLE.RANDOM:
        return _best(game, me, options, may)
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
