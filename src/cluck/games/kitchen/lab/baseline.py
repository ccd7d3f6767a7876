"""The player that skill is measured against, so that a house with nothing to decide shows none."""

from collections import Counter

from cluck.engine.rules import Action, split_action
from cluck.games.kitchen.bots.reference import Bold
from cluck.games.kitchen.rulebook import Effect, Effects, Rulebook
from cluck.games.kitchen.view import KitchenView, PlayerView


class Baseline(Bold):
    """Takes what is plainly free, leaves what is plainly a loss, and draws lots for all that needs thought.

    A move is free if it wins, or if it gains eggs, spaces or turns and loses none, whatever the hidden cards.
    """

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        decline = "roll" if view.phase == "roll" else "pass"
        gains = {action: self._gains(view, action) for action in view.legal if action != decline}
        if free := {action: sum(each) for action, each in gains.items() if min(each) >= 0 and any(each)}:
            return self._best(free, None)
        losses = {action: sum(each) for action, each in gains.items() if max(each) <= 0 and any(each)}
        open_to_choice = [action for action in view.legal if action not in losses]
        return self.rng.choice(open_to_choice) if open_to_choice else self._best(losses, None)

    def _gains(self, view: KitchenView, action: Action) -> list[int]:
        """One for each kind of thing at stake, and each card that an accused player may hold."""
        book, me = view.rulebook, view.players[view.turn]
        them = view.players[seat] if (seat := split_action(action)[1]) >= 0 else me
        if view.phase != "accuse":
            rule = book.spaces[me.space].rule("start" if view.phase == "roll" else "land")
            return self._by_kind(book, rule.effects, me, them)
        right, wrong = book.accusation.right, book.accusation.wrong
        cards = ((True, book.red_cards, right), (False, book.black_cards, wrong))
        possible = (effects for red, copies, effects in cards if copies and them.chicken in (None, red))
        return [gain for effects in possible for gain in self._by_kind(book, effects, me, them)]

    def _by_kind(self, book: Rulebook, effects: Effects, me: PlayerView, them: PlayerView) -> list[int]:
        kinds, eggs = Counter({"eggs": 0}), me.eggs
        for effect in effects:
            if effect.do == "steal" or (effect.do == "eggs" and effect.who == "me"):
                eggs = max(0, eggs + (min(effect.n, them.eggs) if effect.do == "steal" else effect.n))
            if eggs >= book.eggs_to_win:
                return [100 * len(book.board)]
            kinds[_KINDS.get(effect.do, effect.do)] += self._gain(book, effect, me, them)
        if kinds["eggs"] > 0:  # Eggs are all that a card is kept for.
            del kinds["redraw"]
        return list(kinds.values())

    def _gain(self, book: Rulebook, effect: Effect, me: PlayerView, them: PlayerView) -> int:
        """A card is plainly the better one only where nobody can be accused, and no room is for the other."""
        if effect.do != "redraw":
            return super()._gain(book, effect, me, them)
        if effect.who == "them" or any(room.exposed for room in book.spaces):
            return 0
        better = {
            (rule.only == "chicken") == (gain > 0)
            for room in book.spaces
            for rule in (room.start, room.land)
            if rule.only
            for each in rule.effects
            if each.do != "redraw" and (gain := Bold._gain(self, book, each, _ANYONE, _ANYONE_ELSE))
            if gain > 0 or not rule.may
        }
        return 0 if len(better) != 1 else -1 if me.chicken in better else 1


_KINDS = {"steal": "eggs", "swap": "move", "roll": "miss_turn"}
_ANYONE, _ANYONE_ELSE = PlayerView(0, 1, False, None, None), PlayerView(1, 1, False, None, None)
