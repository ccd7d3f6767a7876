"""The expert tries each legal action on the real rules, and takes the one that leaves it best placed."""

from cluck.core.bot import StudyingBot
from cluck.core.rules import Action, Event, Seat, split_action
from cluck.games.kitchen import rules
from cluck.games.kitchen.bots import KitchenBot
from cluck.games.kitchen.expert.habits import ATTENTIVE, UNKNOWN
from cluck.games.kitchen.expert.study import Notes, study
from cluck.games.kitchen.expert.tells import Tells
from cluck.games.kitchen.expert.trials import BLACK, RED, engine_phase, look_after, standing
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State
from cluck.games.kitchen.view import KitchenView

NEVER = 1e-5
"""The least chance that a duel is given, so that odds stay finite."""


class Expert(KitchenBot, StudyingBot):
    """Plays to win, from what its own seat has seen. It draws no lots: one history gives one choice."""

    notes: Notes
    tells: Tells

    @staticmethod
    def study(settings: Settings, players: int) -> Notes:
        return study(settings, players)

    def learn(self, notes: Notes) -> None:
        self.notes = notes
        self.tells = Tells(notes.settings.board, notes.players)

    def observe(self, event: Event) -> None:
        self.tells.observe(event)

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        weighing = _Weighing(self.notes, self.tells, view)
        return max(view.legal, key=weighing.chance_after)


def _odds(chance: float) -> float:
    return (chance + NEVER) / (1 - chance + NEVER)


class _Weighing:
    """One decision. Cards that the seat cannot see are black here, until an accusation turns one over."""

    def __init__(self, notes: Notes, tells: Tells, view: KitchenView) -> None:
        self.notes, self.suspects, self.view = notes, tells.suspects, view
        self.next_red = tells.next_red
        self.red = [
            suspect.chicken if player.chicken is None else float(player.chicken)
            for player, suspect in zip(view.players, tells.suspects, strict=True)
        ]
        players = tuple(Player(p.space, p.eggs, p.card or BLACK, p.shown) for p in view.players)
        self.state = State(notes.settings, players, (), (), engine_phase(view.phase), view.turn)

    def chance_after(self, action: Action) -> float:
        word, other = split_action(action)
        if word != "accuse":
            return self._chance(rules.act(self.state, self.view.turn, action).state)
        return sum(
            likely
            * self._chance(rules.act(self.state.change(other, card=card), self.view.turn, action).state)
            for card, likely in ((RED, self.red[other]), (BLACK, 1 - self.red[other]))
            if likely
        )

    def _chance(self, state: State) -> float:
        """My chance of winning the game, from the odds of losing each duel."""
        if state.phase == "over":
            return 1.0
        rivals = (seat for seat in range(len(state.players)) if seat != self.view.turn)
        return 1 / (1 + sum(self._their_edge(state, seat) / self._my_odds(state, seat) for seat in rivals))

    def _my_odds(self, state: State, rival: Seat) -> float:
        seat, phase = self.view.turn, self.view.phase
        me = state.players[seat]
        hands = self._hands(
            me, state.players[rival], self.red[seat], look_after(self.suspects[seat].look, phase, me)
        )
        chance = 0.0
        for likely, outlook in zip(self.suspects[rival].habits, self.notes.outlooks, strict=True):
            chances = (outlook.rolling if phase == "roll" else outlook.resting)[me.space]
            for share, number in hands:
                chance += likely * share * chances[number]
        return _odds(chance)

    def _their_edge(self, state: State, rival: Seat) -> float:
        """The study forgot the rival's place and card. This is how much better than average they are."""
        # An egg from the bathroom changes neither, and counting it here would make it look like a loss.
        me = (self.state if self.view.phase == "bathroom" else state).players[self.view.turn]
        them = state.players[rival]
        outlook = self.notes.outlooks[ATTENTIVE]
        look = look_after(self.suspects[rival].look, "roll", them)
        here = sum(
            share * outlook.rolling[them.space][n]
            for share, n in self._hands(them, me, self.red[rival], look)
        )
        usual = sum(share * outlook.anywhere[n] for share, n in self._hands(them, me, 0.5, UNKNOWN))
        return _odds(here) / _odds(usual)

    def _hands(self, player: Player, other: Player, red: float, look: int) -> list[tuple[float, int]]:
        """The standings that a player may be in against another, each with its chance."""
        if player.card is None:
            red, look = self.next_red, UNKNOWN
        goal = self.view.eggs_to_win
        return [
            (likely, standing(goal, player.eggs, other.eggs, colour, look))
            for colour, likely in ((True, red), (False, 1 - red))
            if likely
        ]
