"""What effects do and are worth, as in `effects/`. A new kind of effect is one more case in `_case`."""

from cluck.games.kitchen.board import MAX_SPACES
from cluck.games.kitchen.effects.turns import WIN_IN_EGGS
from cluck.games.kitchen.lab.kernel import scene
from cluck.games.kitchen.lab.kernel.bits import has, index, only
from cluck.games.kitchen.lab.kernel.chance import deal_what_is_owed, refill
from cluck.games.kitchen.lab.kernel.conditions import count, may_hold, pile_of, seat_after, winner
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined, pasted
from cluck.games.kitchen.lab.kernel.layout import (
    COUNT,
    DO,
    NOBODY,
    NONE,
    ON,
    STAGE,
    STYLE,
    TASK,
    TO,
    WAY,
    Effect,
    Effects,
    Game,
    Player,
)


@inlined
def _case(game: Game, effect: Effect, n: int, me: Player, them: Player, target: Player, weigh: bool) -> int:
    """Each case gives the effect's `worth` if it is only weighed, and otherwise does as its `apply` does."""
    verb = effect.verb

    if verb == DO.EGGS:
        gained: int = max(n, -target.eggs)
        if weigh:
            return int(gained * game.lap)
        scene.gain_eggs(game, target, gained)

    elif verb == DO.STEAL or verb == DO.GIVE:
        gained = min(n, target.eggs) if verb == DO.STEAL else -min(n, me.eggs)
        if weigh:
            return int(2 * gained * game.lap)
        scene.gain_eggs(game, target, -gained)
        scene.gain_eggs(game, me, gained)

    elif verb == DO.SHOW:
        if weigh:
            return 0
        target.shown = True
        target.given_away = False

    elif verb == DO.REDRAW:
        if weigh:
            return _worth_of_a_new_card(game, me) if target.seat == me.seat else 0
        scene.discard(game, target)
        game.paused = True

    elif verb == DO.PEEK:
        if weigh:
            return 1
        target.known_to |= only(me.seat)
        game.paused = True

    elif verb == DO.TRADE:
        if weigh:
            return _worth_of_a_new_card(game, me)
        # To exchange with each of a group in turn is to pass the cards round. I see only the last.
        scene.exchange_cards(me, target)
        target.known_to |= only(target.seat)
        game.paused = True

    elif verb == DO.SWAP:
        if weigh:
            return int(target.space - me.space)
        me.space, target.space = target.space, me.space
        scene.note_the_others(game, game.players[index(game.turn)])

    elif verb == DO.MOVE or verb == DO.GO:
        is_move = verb == DO.MOVE
        end = (target.space + n) % game.lap if is_move else _find_space(game, effect, me, them, target)
        if end == NONE:
            return 0
        if weigh:
            return int(end - target.space)
        target.space = end
        scene.note_the_others(game, game.players[index(game.turn)])

    elif verb == DO.STOP and scene.pending_accusation(game) != NONE:
        at = scene.pending_accusation(game)
        if weigh:
            return int(game.lap) if game.tasks[at].them == me.seat else 0
        scene.remove_task(game, at)

    elif verb == DO.STEPS or verb == DO.TURN_BACK or verb == DO.STOP:
        steps = _changed_steps(verb, game.steps, n)
        if weigh:
            return _for_the_roller(game, me, steps - game.steps)
        game.steps = steps

    elif verb == DO.MISS_TURN:
        if weigh:
            return int(-game.average_roll)
        target.misses_turn = True

    elif verb == DO.EXTRA_TURN:
        if weigh:
            return int(game.average_roll)
        target.plays_again = True

    elif verb == DO.ROLL:
        if weigh:
            given_up = game.steps if game.stage == STAGE.ROLL else 0
            return _for_the_roller(game, me, game.average_roll - given_up)
        game.rolls_again = True

    elif verb == DO.ACT:
        if weigh:
            return 0
        _set_off(game, TASK.ACT, target.seat, NOBODY)

    elif verb == DO.SURPRISE:
        if weigh:
            return 1
        _set_off(game, TASK.TURN_OVER, target.seat, NOBODY)

    elif verb == DO.SHUFFLE:
        if weigh:
            return 0
        refill(game.surprises, game.all_surprises)
        game.surprise = NONE

    elif verb == DO.ACCUSE:
        if weigh:
            return _suspicion(game, me, target)
        _set_off(game, TASK.ACCUSE, me.seat, target.seat)

    elif verb == DO.ADD or verb == DO.REMOVE:
        if weigh:
            return _worth_of_tokens(game, effect, n, target)
        _add_tokens(game, effect, n if verb == DO.ADD else -n, me, them, target)

    elif verb == DO.RESET:
        if weigh:
            return 0
        _reset_tokens(game, effect.token)

    elif verb == DO.WIN:
        if weigh:
            return int(WIN_IN_EGGS * game.lap)
        game.winner = target.seat
        game.near_goal = True

    return 0


# A rule's effects together


@pasted
def carry_out(game: Game, effects: Effects, me: Player, them: Player, done: int) -> None:
    for at in range(done, effects.size):
        effect = effects.each[index(at)]
        if effect.is_plain:
            _case(game, effect, effect.n, me, them, them if effect.is_for_them else me, False)
        else:
            _for_each_target(game, effect, me, them, False)
        if game.paused:
            game.paused = False
            me.known_to |= only(me.seat)
            deal_what_is_owed(game)  # In the rules, nothing that depends on the new card comes first either.
        elif game.near_goal and _is_cut_short(game, effects, at + 1):
            break
    if game.near_goal:
        game.winner = winner(game)


@compiled
def _is_cut_short(game: Game, effects: Effects, done: int) -> bool:
    """Once the game is won, nobody draws or rolls for nothing."""
    if done < effects.size and effects.each[done].only_chance_is_left:
        return winner(game) != NOBODY
    return bool(game.winner != NOBODY)


@compiled
def worth(game: Game, effects: Effects, me: Player, them: Player) -> int:
    total = 0
    for at in range(effects.size):
        effect = effects.each[index(at)]
        if not effect.is_plain:
            total += _for_each_target(game, effect, me, them, True)
            continue
        gain = _case(game, effect, effect.n, me, them, them if effect.is_for_them else me, True)
        total += -gain if effect.is_for_them and not effect.affects_both else gain
    return total


@compiled
def _for_each_target(game: Game, effect: Effect, me: Player, them: Player, weigh: bool) -> int:
    """Weigh an effect or carry it out, clockwise from me. What helps another player counts against me."""
    if them.seat == NOBODY and effect.needs_them:
        return 0
    targets = only(them.seat if effect.is_for_them else me.seat)
    if effect.is_for_group:
        targets = _group(game, effect, me, weigh)
    n = effect.n if effect.per == NONE else effect.n * count(game, effect.per, me)

    total = 0
    for places in range(game.seats):
        target = game.players[seat_after(game, me.seat, places)]
        if not has(targets, target.seat):
            continue
        gain = _case(game, effect, n, me, them, target, weigh)
        is_theirs = places > 0 and not effect.affects_both
        total += -gain if is_theirs else gain
        if effect.first_only:
            break
    return total


@inlined
def _group(game: Game, effect: Effect, me: Player, weigh: bool) -> int:
    """Its seats. A bot goes by the public tests alone."""
    seats = 0
    for seat in range(game.seats):
        is_left_out = seat == me.seat and effect.affects_both
        if not is_left_out and may_hold(game, effect.group, game.players[seat], me):
            seats |= only(seat)
    if weigh or not effect.group.asks_card:
        return seats
    for seat in range(game.seats):
        if has(seats, seat):
            scene.give_away(game.players[seat])
            if not has(effect.group.cards, game.players[seat].card):
                seats &= ~only(seat)
    return seats


# What the cases need


@inlined
def _set_off(game: Game, kind: int, me: int, them: int) -> None:
    scene.push(game, kind, 0, me, them, me)
    game.set_off += 1


@inlined
def _worth_of_a_new_card(game: Game, me: Player) -> int:
    wants_chicken = me.style == STYLE.BOLD
    return -1 if has(game.chickens, me.card) == wants_chicken else 1


@inlined
def _for_the_roller(game: Game, me: Player, gain: int) -> int:
    return gain if me.seat == game.turn else -gain


@inlined
def _changed_steps(verb: int, steps: int, n: int) -> int:
    if verb == DO.STOP or steps == 0:
        return 0
    if verb == DO.TURN_BACK:
        return -steps
    length = max(0, abs(steps) + n)
    return -length if steps < 0 else length


@compiled
def _suspicion(game: Game, me: Player, suspect: Player) -> int:
    charge = game.rules[game.verdicts[suspect.space]].their_condition
    if not may_hold(game, charge, suspect, me):
        return 0
    is_known = suspect.shown or has(suspect.known_to, me.seat)
    if not is_known or suspect.given_away:
        return int(1 + suspect.eggs)
    return int(101 + suspect.eggs) if has(charge.cards, suspect.card) else 0


@compiled
def _find_space(game: Game, effect: Effect, me: Player, them: Player, target: Player) -> int:
    """The one that the effect's `to` names. The target's own is tried last."""
    if effect.to != TO.PLACE:
        return int(them.space if effect.to == TO.THEM else me.space)
    start = ahead = behind = target.space
    for _ in range(game.lap):
        ahead = 0 if ahead == game.lap - 1 else ahead + 1
        behind = game.lap - 1 if behind == 0 else behind - 1
        for way, space in ((WAY.FORWARD, ahead), (WAY.BACK, behind)):
            if effect.way != way and effect.way != WAY.NEAREST:
                continue
            target.space = space
            fits = may_hold(game, effect.place, target, target)
            target.space = start
            if fits:
                return int(space)
    return NONE


@inlined
def _worth_of_tokens(game: Game, effect: Effect, n: int, target: Player) -> int:
    if game.tokens[effect.token].on != ON.PLAYERS:
        return 0
    if effect.verb == DO.ADD:
        return 2 * n
    return -min(n, count(game, COUNT.FIRST_TOKEN + effect.token, target))


@compiled
def _add_tokens(game: Game, effect: Effect, n: int, me: Player, them: Player, target: Player) -> None:
    pile = pile_of(game, effect.token, target)
    if effect.to != TO.NOWHERE:
        pile = _find_space(game, effect, me, them, target)
    if pile != NONE:
        piles = game.piles[effect.token].each
        piles[pile] = min(max(piles[pile] + n, 0), game.tokens[effect.token].most)


@compiled
def _reset_tokens(game: Game, token: int) -> None:
    for pile in range(MAX_SPACES):
        game.piles[token].each[pile] = game.tokens[token].first_piles.each[pile]
