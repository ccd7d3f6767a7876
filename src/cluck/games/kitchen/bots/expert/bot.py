"""The expert tries each legal action on the real rules, and takes the one that leaves it best placed."""

from collections.abc import Sequence

from cluck.engine.bot import StudyingBot
from cluck.engine.rules import Action, Event, Seat, split_action
from cluck.games.kitchen import rules
from cluck.games.kitchen.bots.expert.habits import ATTENTIVE, UNKNOWN, look_after
from cluck.games.kitchen.bots.expert.study import Notes, study
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.bots.expert.trials import HELD, accusation, look_of, play, standing
from cluck.games.kitchen.bots.reference import KitchenBot
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State
from cluck.games.kitchen.view import KitchenView

NEVER = 1e-5
"""The least chance that a duel is given, so that odds stay finite."""

Hands = list[tuple[float, int]]
"""The standings that a player may be in, each with its chance."""


class Expert(KitchenBot, StudyingBot):
    """Plays to win, from what its own seat has seen. It draws no lots: one history gives one choice."""

    notes: Notes
    tells: Tells

    @staticmethod
    def study(settings: Settings, players: int) -> Notes:
        return study(settings, players)

    def learn(self, notes: Notes) -> None:
        self.notes = notes
        self.tells = Tells(notes)

    def observe(self, event: Event) -> None:
        self.tells.observe(event)

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        return max(view.legal, key=_Weighing(self.notes, self.tells, view).chance_after)


def _odds(chance: float) -> float:
    return (chance + NEVER) / (max(1 - chance, 0) + NEVER)


def _mean(chances: Sequence[float], hands: Hands) -> float:
    return sum(share * chances[number] for share, number in hands)


class _Weighing:
    """One decision. Every card in its positions is a stand-in: `red` has the chance of each colour."""

    def __init__(self, notes: Notes, tells: Tells, view: KitchenView) -> None:
        self.notes, self.suspects, self.view, self.seat = notes, tells.suspects, view, view.turn
        self.next_red = tells.next_red
        self.red = [
            suspect.chicken if player.chicken is None else float(player.chicken)
            for player, suspect in zip(view.players, tells.suspects, strict=True)
        ]
        self.looks = [suspect.look for suspect in tells.suspects]
        players = tuple(Player(p.space, p.eggs, HELD, p.shown, p.misses_turn) for p in view.players)
        self.state = State(notes.settings, players, (), (), "using", view.turn)

    def chance_after(self, action: Action) -> float:
        word, other = split_action(action)
        if self.view.phase == "accuse":
            return self._accusing(self.state, other) if word == "accuse" else self._chance(self.state)
        starting = self.view.phase == "roll"
        rule = self.state.room(self.seat).rule("start" if starting else "land")
        used = action != ("roll" if starting else "pass")
        self.looks[self.seat] = look_after(self.suspects[self.seat].look, rule, used=used)
        state = play(self.state, rule, None if other < 0 else other) if used else self.state
        if starting or state.phase == "rolling" or state.winner is not None:
            return self._chance(state, rolling=True)
        return max([self._chance(state), *(self._accusing(state, seat) for seat in rules.accusable(state))])

    def _accusing(self, state: State, accused: Seat) -> float:
        red = self.red[accused] if state.players[accused].card == HELD else self.next_red
        return sum(
            likely * self._chance(play(state, accusation(state.settings.rulebook, colour), accused))
            for colour, likely in ((True, red), (False, 1 - red))
            if likely
        )

    def _chance(self, state: State, *, rolling: bool = False) -> float:
        """My chance of winning the game, from the odds of losing each duel."""
        if (winner := state.winner) is not None:
            return float(winner == self.seat)
        rivals = (seat for seat in range(len(state.players)) if seat != self.seat)
        return 1 / (1 + sum(self._their_edge(state, r) / self._my_odds(state, r, rolling) for r in rivals))

    def _my_odds(self, state: State, rival: Seat, rolling: bool) -> float:
        me, them = state.players[self.seat], state.players[rival]
        hands = self._hands(state, self.seat, them.eggs)
        odds = _odds(
            sum(
                likely * _mean((outlook.rolling if rolling else outlook.resting)[me.space], hands)
                for likely, outlook in zip(self.suspects[rival].habits, self.notes.outlooks, strict=True)
            )
        )
        if lost := me.misses_turn - them.misses_turn:
            outlook = self.notes.outlooks[ATTENTIVE]
            odds *= (_odds(_mean(outlook.waiting, hands)) / _odds(_mean(outlook.anywhere, hands))) ** lost
        return odds

    def _their_edge(self, state: State, rival: Seat) -> float:
        """The study forgot the rival's place and card. This is how much better than average they are."""
        # An egg from a room changes neither, and counting it here would make it look like a loss.
        mine = (state if self.view.phase == "accuse" else self.state).players[self.seat].eggs
        them, book, outlook = state.players[rival], state.settings.rulebook, self.notes.outlooks[ATTENTIVE]
        red = book.red_cards / len(book.deck)
        usual = [
            (likely, standing(book.eggs_to_win, them.eggs, mine, colour, UNKNOWN))
            for colour, likely in ((True, red), (False, 1 - red))
        ]
        here = _mean(outlook.starting[them.space], self._hands(state, rival, mine))
        return _odds(here) / _odds(_mean(outlook.anywhere, usual))

    def _hands(self, state: State, seat: Seat, against: int) -> Hands:
        player, goal = state.players[seat], self.view.eggs_to_win
        red = self.red[seat] if player.card == HELD else self.next_red
        return [
            (likely, standing(goal, player.eggs, against, colour, look_of(player, colour, self.looks[seat])))
            for colour, likely in ((True, red), (False, 1 - red))
            if likely
        ]
