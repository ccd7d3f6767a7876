from pathlib import Path

from cluck.catalog import replay
from cluck.engine.record import parse_record
from cluck.games.chicken.counting import beats
from cluck.games.chicken.trainer.rules import SLOWEST_MS
from tests.games.chicken.learning import Classroom

GRACE = 170  # The allowance of a phone with a round trip of 20 ms.


def train(cards="", start="start", seed=0):
    room = Classroom("trainer", seed)
    room.rng.script += cards.split()
    assert room.learner.act(start) == "done"
    return room, room.learner


def count_aloud(room, *counts):
    for count in counts:
        room.until(lambda: room.learner.stage == "asking")
        assert room.learner.act(f"say:{count}") == "done"


def count_well(room, cards):
    for _ in range(cards):
        room.until(lambda: room.learner.stage == "asking")
        count_aloud(room, beats(room.state.pile)[-1].count)


def test_a_wrong_answer_shows_the_card_on_which_the_count_was_lost():
    room, learner = train("egg egg hen fox")
    count_aloud(room, 1, 2, 1, 1)
    miss = learner.view.miss
    assert (learner.view.number, miss.beat.card, miss.said, miss.beat.count) == (4, "fox", 1, 2)
    assert (miss.count_before, dict(miss.counters_before)) == (1, {"egg": 1, "hen": 1})
    assert dict(miss.beat.counters) == {"egg": 2}
    assert (learner.view.score, learner.view.lives, room.wake_at) == (3, 2, None)


def test_no_answer_in_time_is_a_miss_but_one_on_its_way_is_not():
    room, learner = train("egg egg")
    room.advance(SLOWEST_MS + GRACE - 1)
    count_aloud(room, 1)
    room.until(lambda: learner.stage == "missed")
    assert (learner.view.number, learner.view.miss.said) == (2, None)


def test_the_pace_quickens_with_each_right_answer_and_eases_after_a_miss():
    room, learner = train()
    limits = []
    for _ in range(10):
        count_well(room, 1)
        limits.append(learner.view.limit_ms)
    assert limits == sorted(set(limits), reverse=True)
    room.until(lambda: learner.stage == "missed")
    assert limits[-1] < learner.view.limit_ms < SLOWEST_MS


def test_the_pace_never_passes_that_of_the_quickest_real_game():
    room, learner = train()
    count_well(room, 60)
    assert (learner.view.limit_ms, learner.view.score) == (600, 60)


def test_a_pile_ends_at_five_and_the_next_starts_from_nothing():
    room, learner = train("egg egg egg egg egg hen")
    count_aloud(room, 1, 2, 3, 4, 5)
    assert learner.stage == "pile_done"
    count_aloud(room, 0)
    assert (learner.view.number, learner.view.score) == (1, 6)


def test_a_double_tap_does_not_answer_the_next_card():
    room, learner = train("egg egg")
    moment = learner.play.moment
    count_aloud(room, 1)
    room.until(lambda: learner.stage == "asking")
    assert (learner.act("say:1", moment=moment), learner.view.lives) == ("late", 3)


def test_the_true_count_is_always_on_offer_with_the_bonus_cards():
    room, learner = train("egg egg egg egg ostrich_egg", start="start_bonus")
    count_well(room, 400)
    assert (learner.view.score, learner.view.lives) == (400, 3)
    assert len({event.card for event in learner.events if hasattr(event, "card")}) == 9


def test_the_view_holds_no_count_while_it_is_being_asked():
    views = []
    for cards in ("egg egg hen", "fox hen hen"):
        room, learner = train(cards)
        count_well(room, 2)
        room.until(lambda learner=learner: learner.stage == "asking")
        views.append(learner.view)
    assert views[0] == views[1]


def test_the_third_miss_is_shown_before_the_run_ends():
    room, learner = train("egg")
    count_aloud(room, 1)
    for _ in range(3):
        room.until(lambda: learner.stage == "missed")
        assert learner.info.ending is None
        learner.act("carry_on")
    assert (learner.info.ending.outcome.scores, learner.info.ending.outcome.reason) == ((1,), "out_of_lives")


def test_the_clock_starts_afresh_for_a_learner_whose_phone_locked():
    room, learner = train("egg")
    learner.drop()
    room.advance(60_000)
    learner.connect()
    assert (learner.stage, learner.play.pace.clock.left_ms) == ("asking", SLOWEST_MS)


def test_a_run_saved_by_the_first_version_still_plays_out():
    record = parse_record(
        (Path(__file__).parents[3] / "release" / "fixtures" / "trainer-1.json").read_bytes()
    )
    assert replay(record).outcome.scores == (12,)
