"""From a moment to its rules, their questions and all that they set off, as in the Kitchen's `turn.py`.

A bot answers at once, so nothing waits: a question is the tasks on top of the stack while it is asked.
"""

from cluck.games.kitchen.lab.kernel import scene
from cluck.games.kitchen.lab.kernel.bits import has, index, only
from cluck.games.kitchen.lab.kernel.bots import choose
from cluck.games.kitchen.lab.kernel.chance import refill, take
from cluck.games.kitchen.lab.kernel.conditions import may_hold, seat_after
from cluck.games.kitchen.lab.kernel.effects import carry_out
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined
from cluck.games.kitchen.lab.kernel.layout import (
    BOT_DECIDES,
    DECLINE,
    NOBODY,
    NONE,
    TASK,
    WHEN,
    WHO,
    Game,
    Moment,
    Option,
    Player,
    Rule,
    Task,
)
from cluck.games.kitchen.progress import MOST_EXTRAS


@inlined
def play_moment(game: Game, when: int, me: Player) -> None:
    """For the player whose turn it is. Most moments come to nothing, and most others to one simple rule."""
    moment = game.spaces[index(me.space)].moments[when]
    if not has(moment.cards, me.card) & (moment.spaces & game.others != 0):
        return
    game.stage = when
    if moment.is_simple:
        _meet_simple_rule(game, moment, me, when == WHEN.START)
    else:
        _list_rules(game, when, me, game.players[NOBODY], me, False)
    if game.depth:
        do_tasks(game)


@inlined
def _meet_simple_rule(game: Game, moment: Moment, me: Player, with_the_roll: bool) -> None:
    """What `_meet` would come to, with no task and no test."""
    number = moment.rules[0]
    rule = game.rules[number]
    options = 0
    if rule.picks:
        for seat in range(game.seats):
            _write_option(game.options[index(options)], number, seat, NOBODY)
            options += has(moment.spaces, game.players[seat].space) & (seat != me.seat)
    else:
        _write_option(game.options[0], number, NOBODY, NOBODY)
        options = 1
    chosen = choose(game, me, options, rule.may, with_the_roll)
    if chosen != DECLINE:
        if rule.gives_card_away:
            scene.give_away(me)
        carry_out(game, rule.effects, me, game.players[game.options[index(chosen)].them], 0)


@inlined
def _write_option(option: Option, rule: int, them: int, them_if_declined: int) -> None:
    option.rule = rule
    option.them = them
    option.them_if_declined = them_if_declined


# The tasks


@inlined
def _list_rules(game: Game, when: int, me: Player, them: Player, visitor: Player, only_rooms: bool) -> None:
    moment = game.spaces[index(visitor.space)].moments[when]
    if moment.size:
        _push_meets(game, moment, me.seat, them.seat, visitor.seat, only_rooms)


@compiled
def _push_meets(game: Game, moment: Moment, me: int, them: int, visitor: int, only_rooms: bool) -> None:
    """From the last to the first, so that the first is next."""
    for at in range(moment.size - 1, -1, -1):
        number = moment.rules[index(at)]
        rule = game.rules[number]
        is_face_down = rule.surprise != NONE and rule.surprise != game.surprise
        if is_face_down or (only_rooms and not rule.is_of_a_room):
            continue
        if rule.who == WHO.OTHERS or rule.who == WHO.EVERYONE:
            for places in range(game.seats - 1, 0, -1):
                scene.push(game, TASK.MEET, number, seat_after(game, me, places), me, visitor)
        if rule.who == WHO.ME or rule.who == WHO.EVERYONE:
            scene.push(game, TASK.MEET, number, me, them, visitor)
        if rule.who == WHO.THEM and them != NOBODY:
            scene.push(game, TASK.MEET, number, them, me, visitor)


@compiled
def do_tasks(game: Game) -> None:
    """All of them, beginning with the question in hand, unless the game is won first."""
    while game.depth and game.winner == NOBODY:
        if game.question:
            _ask(game)
            continue
        game.depth -= 1
        task = game.tasks[game.depth]
        kind = task.kind
        me = game.players[task.me]
        them = game.players[task.them]
        if kind == TASK.MEET:
            _meet(game, task)
        elif kind == TASK.USE or kind == TASK.OTHERWISE:
            rule = game.rules[task.rule]
            carry_out(game, rule.effects if kind == TASK.USE else rule.otherwise, me, them, index(task.done))
        elif kind == TASK.ACCUSE:
            scene.push(game, TASK.SETTLE, 0, me.seat, them.seat, them.seat)
            _list_rules(game, WHEN.ACCUSE, me, them, them, False)
        elif kind == TASK.SETTLE:
            _settle(game, me, them)
        elif spend_extra(game):
            if kind == TASK.ACT:
                _list_rules(game, WHEN.LAND, me, them, me, True)
            else:
                _turn_over(game, me)


@inlined
def spend_extra(game: Game) -> bool:
    if game.extras == MOST_EXTRAS:
        return False
    game.extras += 1
    return True


@inlined
def _turn_over(game: Game, me: Player) -> None:
    if game.surprises.size == 0:
        refill(game.surprises, game.all_surprises)
    game.surprise = take(game, game.surprises)
    _list_rules(game, WHEN.DRAWN, me, game.players[NOBODY], me, False)


@inlined
def _settle(game: Game, by: Player, accused: Player) -> None:
    verdict = game.spaces[index(accused.space)].verdict
    charge = game.rules[verdict].their_condition
    right = may_hold(game, charge, accused, by) and has(charge.cards, accused.card)
    scene.push(game, TASK.USE, game.replace_card, by.seat, accused.seat, accused.seat)
    _list_rules(game, WHEN.RIGHT if right else WHEN.WRONG, by, accused, accused, False)
    scene.push(game, TASK.USE if right else TASK.OTHERWISE, verdict, by.seat, accused.seat, accused.seat)


# One rule


@inlined
def _meet(game: Game, meet: Task) -> None:
    """It has just been taken off the stack, and what comes of it takes its place."""
    rule = game.rules[meet.rule]
    me = game.players[meet.me]
    if _has_lapsed(game, meet):
        return
    if _ways_to_use(game, meet):
        if not rule.may:
            allowed = has(rule.condition.cards, me.card)
            if allowed and not rule.picks:
                _use(game, meet.rule, me, game.players[meet.them])
                return
            if rule.condition.asks_card:
                scene.give_away(me)
        # With a card that it does not allow, the question has no option, and so is declined.
        game.depth += 1
        game.question = _size_of_question(game)
    elif rule.otherwise.size:
        game.depth += 1
        meet.kind = TASK.OTHERWISE


@inlined
def _has_lapsed(game: Game, meet: Task) -> bool:
    return not has(game.rules[meet.rule].spaces, game.players[meet.visitor].space)


@compiled
def _ways_to_use(game: Game, meet: Task) -> int:
    """The set of seats that can be the rule's `them`. It may be the seat of nobody."""
    rule = game.rules[meet.rule]
    me = game.players[meet.me]
    them = game.players[meet.them]
    if not may_hold(game, rule.condition, me, me if them.seat == NOBODY else them):
        return 0
    if not rule.picks:
        if them.seat == NOBODY:
            return 0 if rule.their_condition.size else only(NOBODY)
        return only(them.seat) if may_hold(game, rule.their_condition, them, me) else 0
    seats = 0
    for seat in range(game.seats):
        if seat != me.seat and may_hold(game, rule.pick, game.players[seat], me):
            seats |= only(seat)
    return seats


@inlined
def _use(game: Game, number: int, me: Player, them: Player) -> None:
    rule = game.rules[number]
    if rule.gives_card_away:
        scene.give_away(me)
    theirs = rule.their_condition
    works = theirs.size == 0 and not theirs.asks_card
    if not works and them.seat != NOBODY and may_hold(game, theirs, them, me):
        if theirs.asks_card:
            scene.give_away(them)
        works = has(theirs.cards, them.card)
    scene.push(game, TASK.USE if works else TASK.OTHERWISE, number, me.seat, them.seat, me.seat)


# A question


@inlined
def _size_of_question(game: Game) -> int:
    """Rules that one player may use, one after another at the same moment, make one question."""
    first = game.tasks[game.depth - 1]
    one = game.rules[first.rule]
    size = 1
    while one.may and size < game.depth:
        later = game.tasks[game.depth - 1 - size]
        other = game.rules[later.rule]
        if later.kind != TASK.MEET or later.me != first.me or other.when != one.when:
            break
        if not other.may or other.is_offer_to_accuse:
            break
        for at in range(game.depth - size, game.depth):
            if game.tasks[at].rule == later.rule:
                return size
        size += 1
    return size


@inlined
def _ask(game: Game) -> None:
    bottom = game.depth - game.question
    first = game.tasks[game.depth - 1]
    me = game.players[first.me]
    with_the_roll = game.stage == WHEN.START and bottom == 0 and me.seat == game.turn
    options = 0
    for at in range(game.depth - 1, bottom - 1, -1):
        meet = game.tasks[at]
        rule = game.rules[meet.rule]
        with_the_roll &= rule.when == WHEN.START and rule.otherwise.size == 0
        if has(rule.condition.cards, me.card) and not _has_lapsed(game, meet):
            options = _add_options(game, meet, options)

    chosen = game.answer
    if options == 0:
        chosen = DECLINE
    elif chosen == BOT_DECIDES:
        chosen = choose(game, me, options, game.rules[first.rule].may, with_the_roll)
    game.question = 0
    game.answer = BOT_DECIDES
    if chosen == DECLINE:
        _decline(game, bottom)
    else:
        option = game.options[chosen]
        _keep_the_rest(game, bottom, option)
        _use(game, option.rule, me, game.players[option.them])


@inlined
def _add_options(game: Game, meet: Task, options: int) -> int:
    """Gives how many there are now."""
    seats = _ways_to_use(game, meet)
    for seat in range(NOBODY + 1):
        _write_option(game.options[options], meet.rule, seat, meet.them)
        options += has(seats, seat)
    return options


@inlined
def _decline(game: Game, bottom: int) -> None:
    """Each rule of the question gives way to its `otherwise`, if it has one."""
    kept = bottom
    for at in range(bottom, game.depth):
        meet = game.tasks[at]
        rule: Rule = game.rules[meet.rule]
        if not rule.may and rule.condition.asks_card:
            scene.give_away(game.players[meet.me])
        if rule.otherwise.size and not _has_lapsed(game, meet):
            meet.kind = TASK.OTHERWISE
            scene.copy_task(game, at, kept)
            kept += 1
    game.depth = kept


@inlined
def _keep_the_rest(game: Game, bottom: int, chosen: Option) -> None:
    """The other rules of the question come up again, but a player uses only one of the cards' rules."""
    kept = bottom
    for at in range(bottom, game.depth):
        number = game.tasks[at].rule
        is_second_card = game.rules[chosen.rule].is_of_a_card and game.rules[number].is_of_a_card
        if number != chosen.rule and not is_second_card:
            scene.copy_task(game, at, kept)
            kept += 1
    game.depth = kept
