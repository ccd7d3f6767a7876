"""From a moment to its rules, their questions and all that they set off, as in the Kitchen's `turn/`.

A bot answers at once, so nothing waits: a question is the tasks on top of the stack while it is asked.
"""

from cluck.games.kitchen.lab.kernel import scene
from cluck.games.kitchen.lab.kernel.bits import has, how_many, index, nth_seat, only
from cluck.games.kitchen.lab.kernel.bots import add_options, choose, weighs_options
from cluck.games.kitchen.lab.kernel.chance import refill, take
from cluck.games.kitchen.lab.kernel.conditions import may_hold, seat_after
from cluck.games.kitchen.lab.kernel.effects import carry_out
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined, pasted
from cluck.games.kitchen.lab.kernel.layout import (
    BOT_DECIDES,
    DECLINE,
    NOBODY,
    NONE,
    STAGE,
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
def may_matter(game: Game, moment: Moment, me: Player) -> bool:
    """Whether anything can come of a moment, for the player whose turn it is. Of most, nothing can."""
    return bool(moment.cards & only(me.card) | moment.spaces & game.others)


@pasted
def begin_moment(game: Game, moment: Moment, me: Player) -> None:
    """One that may matter. A simple rule needs no task and no test: this is what `_meet` would come to."""
    if not moment.is_simple:
        _list_rules(game, moment, me, game.players[NOBODY], me, False)
        return
    seats = only(index(me.next) if moment.picks else NOBODY)
    options = 1
    if game.seats > 2 and moment.picks:  # With one rival, `may_matter` has said who can be picked.
        seats = _others_on(game, me, moment.spaces)
        options = how_many(seats)
    if weighs_options(me):
        add_options(game, 0, moment.rules[0], seats, NOBODY)
    chosen = choose(game, me, options, moment.may, game.stage == STAGE.START)
    if chosen != DECLINE:
        if moment.gives_card_away:
            scene.give_away(me)
        carry_out(game, game.rules[moment.rules[0]].effects, me, game.players[nth_seat(seats, chosen)], 0)


@inlined
def _others_on(game: Game, me: Player, spaces: int) -> int:
    seats = 0
    player = game.players[me.next]
    while player.seat != me.seat:
        seats |= has(spaces, player.space) << player.seat
        player = game.players[player.next]
    return seats


# The tasks


@pasted
def moment_at(game: Game, when: int, space: int) -> Moment:
    moment: Moment = game.moments[index(when)].on[index(space)]
    return moment


@inlined
def _list_rules(
    game: Game, moment: Moment, me: Player, them: Player, visitor: Player, only_rooms: bool
) -> None:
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
        if game.set_off > 1:
            scene.reverse_tasks(game, game.set_off)
        game.set_off = 0
        if game.question:
            _ask(game)
            continue
        game.depth -= 1
        task = game.tasks[game.depth]
        me = game.players[task.me]
        them = game.players[task.them]
        if task.kind == TASK.SETTLE or (task.kind == TASK.ACCUSE and not game.has_rules[WHEN.ACCUSE]):
            verdict = game.rules[game.verdicts[index(them.space)]]
            right = _settle(game, verdict, me, them)
            carry_out(game, verdict.effects if right else verdict.otherwise, me, them, 0)
        elif task.kind == TASK.USE or task.kind == TASK.OTHERWISE:
            rule = game.rules[task.rule]
            effects = rule.effects if task.kind == TASK.USE else rule.otherwise
            carry_out(game, effects, me, them, index(task.done))
        elif task.kind == TASK.MEET:
            _meet(game, task)
        elif task.kind == TASK.ACCUSE:
            scene.push(game, TASK.SETTLE, 0, me.seat, them.seat, them.seat)
            _list_rules(game, moment_at(game, WHEN.ACCUSE, them.space), me, them, them, False)
        elif spend_extra(game):
            if task.kind == TASK.ACT:
                _list_rules(game, moment_at(game, WHEN.LAND, me.space), me, them, me, True)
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
    _list_rules(game, moment_at(game, WHEN.DRAWN, me.space), me, game.players[NOBODY], me, False)


@inlined
def _settle(game: Game, verdict: Rule, by: Player, accused: Player) -> bool:
    """Whether the accusation is right. It lists what comes after the verdict."""
    charge = verdict.their_condition
    right = may_hold(game, charge, accused, by) and has(charge.cards, accused.card)
    scene.push(game, TASK.USE, game.replace_card, by.seat, accused.seat, accused.seat)
    if game.has_rules[WHEN.RIGHT] or game.has_rules[WHEN.WRONG]:
        afterwards = moment_at(game, WHEN.RIGHT if right else WHEN.WRONG, accused.space)
        _list_rules(game, afterwards, by, accused, accused, False)
    return right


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


@inlined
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


@compiled
def _ask(game: Game) -> None:
    bottom = game.depth - game.question
    first = game.tasks[game.depth - 1]
    me = game.players[first.me]
    with_the_roll = game.stage == STAGE.START and bottom == 0 and me.seat == game.turn
    options = 0
    for at in range(game.depth - 1, bottom - 1, -1):
        meet = game.tasks[at]
        rule = game.rules[meet.rule]
        with_the_roll &= rule.when == WHEN.START and rule.otherwise.size == 0
        if has(rule.condition.cards, me.card) and not _has_lapsed(game, meet):
            options = add_options(game, options, meet.rule, _ways_to_use(game, meet), meet.them)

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
