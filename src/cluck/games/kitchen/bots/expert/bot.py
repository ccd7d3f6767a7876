"""The expert tries each legal action on the real rules, and takes the one that leaves it best placed."""

from collections.abc import Sequence

from cluck.engine.bot import StudyingBot
from cluck.engine.rules import Action, Event, Seat, split_action
from cluck.games.kitchen.bots.expert.habits import ATTENTIVE, UNKNOWN, look_after
from cluck.games.kitchen.bots.expert.study import Notes, study
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.bots.expert.trials import HELD, accusable, accusation, look_of, play, standing
from cluck.games.kitchen.bots.reference import KitchenBot, declining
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
        decision = _Decision(self.notes, self.tells, view)
        return max(view.legal, key=decision.chance_after)


def _odds(chance: float) -> float:
    return (chance + NEVER) / (max(1 - chance, 0) + NEVER)


def _mean(chances: Sequence[float], hands: Hands) -> float:
    return sum(share * chances[number] for share, number in hands)


def _colours(red: float) -> list[tuple[bool, float]]:
    """The colours that a card may have, as whether it is red, each with its chance."""
    both = ((True, red), (False, 1 - red))
    return [(colour, likely) for colour, likely in both if likely]


class _Decision:
    """Weighs the actions on offer. Every card in its positions is a stand-in."""

    def __init__(self, notes: Notes, tells: Tells, view: KitchenView) -> None:
        self.notes = notes
        self.suspects = tells.suspects
        self.view = view
        self.seat = view.turn
        self.next_red = tells.next_red
        self.red = []
        """For each seat, the chance that the card it holds is red."""
        players = []
        for player, suspect in zip(view.players, tells.suspects, strict=True):
            self.red.append(suspect.chicken if player.chicken is None else float(player.chicken))
            players.append(Player(player.space, player.eggs, HELD, player.shown, player.misses_turn))
        self.looks = [suspect.look for suspect in tells.suspects]
        self.state = State(notes.settings, tuple(players), deck=(), phase="using", turn=view.turn)

    def chance_after(self, action: Action) -> float:
        """My chance of winning the game, if I take this action."""
        word, other = split_action(action)
        if self.view.phase == "accuse":
            return self._accusing(self.state, other) if word == "accuse" else self._chance(self.state)

        starting = self.view.phase == "roll"
        rule = self.state.room(self.seat).rule("start" if starting else "land")
        used = action != declining(self.view)
        self.looks[self.seat] = look_after(self.suspects[self.seat].look, rule, used=used)
        state = self.state
        if used:
            state = play(state, rule, None if other < 0 else other)
        if starting or state.phase == "rolling" or state.winner is not None:
            return self._chance(state, rolling=True)
        best = self._chance(state)
        for accused in accusable(state):
            best = max(best, self._accusing(state, accused))
        return best

    def _accusing(self, state: State, accused: Seat) -> float:
        book = state.settings.rulebook
        return sum(
            likely * self._chance(play(state, accusation(book, red), accused))
            for red, likely in _colours(self._chance_of_red(state, accused))
        )

    def _chance(self, state: State, *, rolling: bool = False) -> float:
        """My chance of winning the game, from the odds of losing each duel."""
        winner = state.winner
        if winner is not None:
            return float(winner == self.seat)
        odds_of_losing = []
        for rival in range(len(state.players)):
            if rival != self.seat:
                odds_of_losing.append(self._their_edge(state, rival) / self._my_odds(state, rival, rolling))
        return 1 / (1 + sum(odds_of_losing))

    def _my_odds(self, state: State, rival: Seat, rolling: bool) -> float:
        me = state.players[self.seat]
        them = state.players[rival]
        hands = self._hands(state, self.seat, them.eggs)
        by_habit = []
        for likely, outlook in zip(self.suspects[rival].habits, self.notes.outlooks, strict=True):
            chances = outlook.rolling if rolling else outlook.resting
            by_habit.append(likely * _mean(chances[me.space], hands))
        odds = _odds(sum(by_habit))
        turns_lost = me.misses_turn - them.misses_turn
        if turns_lost:
            outlook = self.notes.outlooks[ATTENTIVE]
            cost_of_a_turn = _odds(_mean(outlook.waiting, hands)) / _odds(_mean(outlook.anywhere, hands))
            odds *= cost_of_a_turn**turns_lost
        return odds

    def _their_edge(self, state: State, rival: Seat) -> float:
        """The study forgot the rival's place and card. This is how much better than average they are."""
        # An egg from a room changes neither, and counting it here would make it look like a loss.
        counted = state if self.view.phase == "accuse" else self.state
        my_eggs = counted.players[self.seat].eggs
        them = state.players[rival]
        book = state.settings.rulebook
        outlook = self.notes.outlooks[ATTENTIVE]
        usual_hands = [
            (likely, standing(book.eggs_to_win, them.eggs, my_eggs, red, UNKNOWN))
            for red, likely in _colours(book.red_cards / len(book.deck))
        ]
        here = _mean(outlook.starting[them.space], self._hands(state, rival, my_eggs))
        return _odds(here) / _odds(_mean(outlook.anywhere, usual_hands))

    def _hands(self, state: State, seat: Seat, rivals_eggs: int) -> Hands:
        player = state.players[seat]
        hands = []
        for red, likely in _colours(self._chance_of_red(state, seat)):
            look = look_of(player, red, self.looks[seat])
            hands.append((likely, standing(self.view.eggs_to_win, player.eggs, rivals_eggs, red, look)))
        return hands

    def _chance_of_red(self, state: State, seat: Seat) -> float:
        has_the_same_card = state.players[seat].card == HELD
        return self.red[seat] if has_the_same_card else self.next_red
