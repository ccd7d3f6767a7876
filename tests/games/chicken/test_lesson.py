from random import Random

import pytest

from cluck.locales import catalogue
from tests.games.chicken.learning import Classroom

OBEYED = {"slap": "slap", "challenge": "challenge"}


def advice(learner):
    return learner.play.coach.removeprefix("chicken.coach.")


def obey(learner):
    count = learner.view.help.count if learner.view.help else 0
    wanted = "slap" if count >= 5 else OBEYED.get(advice(learner))
    return next((action for action in (wanted, "start", "turn") if action in learner.view.legal), None)


def learn(choose, until=lambda learner: learner.stage == "over", think_ms=1000):
    """Play the lesson, and return the classroom with all that the coach said."""
    room = Classroom("chicken")
    learner = room.learner
    while not until(learner):
        assert room.now < 3_600_000, "the lesson never ends"
        room.advance(think_ms)
        if not until(learner) and (action := choose(learner)):
            learner.act(action)
    told = [play.coach for play in learner.all(type(learner.play))]
    said = [key for key, before in zip(told, [None, *told], strict=False) if key != before]
    assert set(said) <= set(catalogue("en"))
    return room, [key.removeprefix("chicken.coach.") for key in said]


def test_a_learner_who_does_as_told_meets_every_idea_and_wins_in_about_a_minute():
    room, said = learn(obey)
    assert " ".join(said) == (
        "start goal egg hen hen_leaves fox fox_leaves more slap slapped right "
        "watch challenge caught alone slapped done"
    )
    assert room.state.scores == (3, 0)
    assert 45_000 < room.now < 75_000


def test_the_first_slap_is_challenged_so_that_the_learner_sees_a_replay():
    room, _ = learn(obey, until=lambda learner: learner.stage == "replay")
    result = room.learner.view.result
    assert [beat.count for beat in result.beats] == [1, 0, 0, 1, 1, 2, 3, 4, 5]
    assert (result.right, result.challengers) == (True, (1,))


def test_a_slap_that_comes_too_soon_is_caught_and_the_chapter_comes_round_again():
    def hasty(learner):
        return "slap" if learner.view.round == 1 and learner.view.number == 2 else obey(learner)

    room, said = learn(hasty)
    assert said[:8] == ["start", "goal", "egg", "hen", "slapped", "early", "goal", "egg"]
    assert room.learner.info.ending.outcome.winners == (0,)


@pytest.mark.parametrize("waits", ["early", "hen", "hen_leaves", "fox", "fox_leaves", "right", "challenge"])
def test_what_the_coach_explains_waits_for_the_learner_even_after_a_slip(waits):
    def hasty(learner):
        return "slap" if learner.view.round == 1 and learner.view.number == 1 else obey(learner)

    room, _ = learn(hasty, until=lambda learner: advice(learner) == waits, think_ms=400)
    room.advance(600_000)
    assert advice(room.learner) == waits


@pytest.mark.parametrize(
    ("hasty_in", "round_number", "farmer", "count"), [(0, 1, 0, 5), (1, 2, 1, 5), (0, 3, 0, 6)]
)
def test_the_cards_wait_for_a_learner_who_has_been_told_to_slap(hasty_in, round_number, farmer, count):
    def dreamy(learner):
        view = learner.view
        if view.round == round_number:
            return next((duty for duty in ("start", "turn") if duty in view.legal), None)
        return "slap" if view.round == hasty_in and "slap" in view.legal else obey(learner)

    room, _ = learn(dreamy, until=lambda one: (one.view.round, advice(one)) == (round_number, "slap"))
    learner = room.learner
    assert learner.act("turn") == "illegal"
    room.advance(600_000)
    assert (learner.view.farmer, learner.view.help.count, learner.view.legal) == (farmer, count, ("slap",))
    learner.act("slap")
    room.advance(5000)
    assert learner.view.result.right


def test_a_learner_who_never_challenges_is_told_why_and_still_wins():
    def trusting(learner):
        return "pass" if "pass" in learner.view.legal else obey(learner)

    room, said = learn(trusting)
    assert said.count("let_off") == 2
    assert room.state.scores == (3, 2)


def test_a_learner_who_slaps_every_first_card_ends_by_bluffing():
    room, said = learn(lambda learner: "slap" if "slap" in learner.view.legal else obey(learner))
    assert (said.count("early"), said.count("bluffed"), room.state.scores) == (2, 2, (3, 2))


@pytest.mark.parametrize(
    ("round_number", "stage", "afterwards"),
    [(1, "countdown", "again"), (1, "turning", "egg"), (2, "countdown", "my_deal"), (2, "turning", "watch")],
)
def test_after_a_reload_the_coach_speaks_of_what_is_on_show(round_number, stage, afterwards):
    room, _ = learn(
        obey, until=lambda learner: (learner.view.round, learner.stage) == (round_number, stage), think_ms=500
    )
    room.learner.drop()
    learner = room.learner.connect()
    assert (advice(learner), learner.info.seats[0].missed) == (afterwards, False)
    assert ("start" in learner.view.legal) == (stage == "countdown")


@pytest.mark.parametrize("seed", range(10))
def test_a_learner_who_presses_anything_ends_with_the_whole_egg(seed):
    rng = Random(seed)
    room, said = learn(lambda learner: rng.choice([*learner.view.legal, None]), think_ms=700)
    assert (room.learner.info.ending.outcome.winners, said[-1]) == ((0,), "done")
