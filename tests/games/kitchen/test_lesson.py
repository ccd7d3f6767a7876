from itertools import groupby

from cluck.engine.match import Match
from cluck.engine.record import Input, Player
from cluck.games.kitchen.events import Accused, Moved
from cluck.games.kitchen.lesson import LEARNER, LESSON
from cluck.games.kitchen.spec import RULES


def play(choices):
    """The lesson once the learner has made these choices, and all that the coach has said."""
    match = Match(RULES, LESSON.settings, [Player(), Player()])
    choices, said = list(choices), []
    while True:
        match.settle(lambda chance: LESSON.chance(match.state))
        said.append(LESSON.coach(match.state).removeprefix("kitchen.coach."))
        seat = match.state.turn
        if match.outcome or (seat == LEARNER and not choices):
            return match, [words for words, _ in groupby(said)]
        action = choices.pop(0) if seat == LEARNER else LESSON.opponent().choose(RULES.view(match.state, 1))
        match.apply(Input(seat, action))


def every_ending(choices=()):
    match, _ = play(choices)
    if match.outcome:
        yield match
    for action in RULES.legal(match.state, LEARNER):
        yield from every_ending((*choices, action))


def test_a_learner_who_follows_the_coach_meets_every_room_and_wins_at_the_front_hall():
    match, said = play(["roll", "show", "roll", "swap:1", "roll", "accuse:1", "redraw", "roll"])
    assert said == [
        *("peek", "bathroom", "watch"),
        *("roll", "swap", "watch"),
        *("roll", "accuse", "watch"),
        *("redraw", "front_hall", "done"),
    ]
    rooms = [event.room for event in match.events if isinstance(event, Moved) and event.seat == LEARNER]
    assert rooms == ["bathroom", "living_room", "roll_again", "kitchen", "front_hall"]
    assert match.outcome.scores == (3, 0)


def test_whatever_the_learner_does_they_soon_win_and_never_accuse_wrongly():
    endings = list(every_ending())
    assert len(endings) > 8
    for match in endings:
        assert match.outcome.winners == (LEARNER,)
        assert match.state.turns <= 17
        assert all(event.chicken for event in match.events if isinstance(event, Accused))
