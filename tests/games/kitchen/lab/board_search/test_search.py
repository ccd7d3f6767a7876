from itertools import combinations, pairwise

import pytest

from cluck.games.kitchen.board import HOUSE
from cluck.games.kitchen.lab.board_search.boards import Design
from cluck.games.kitchen.lab.board_search.search import Search
from cluck.games.kitchen.lab.board_search.trials import Sample, Trial, play
from cluck.games.kitchen.lab.board_search.wish import Wish, skill_of
from cluck.lab.run import has_kernel
from tests.games.kitchen.lab.board_search.small import finish


def by_formula(trial):
    """In place of games: fair seats, much skill, and a length that the search's rule of thumb misjudges."""
    board, eggs = trial.design
    turns = round(len(board) * eggs * (0.3 + board.count("kitchen") / len(board)))
    if trial.kind == "skill":
        return Sample(200, 100)
    each = 1 + trial.effort // turns // 4
    return Sample(4 * each, 4 * each * turns, 4 * each * (turns**2 + 100), 0, (each, each, each, each, 0, 0))


@pytest.mark.parametrize("turns", [(24, 28), (48, 72), (200, 240)])
def test_three_different_answers_meet_the_wish(turns):
    search = Search(Wish(4, turns), {}, 1, kernel=False)
    finish(search, by_formula)
    answers = search.answers()
    assert [answer.met and turns[0] <= answer.mean_turns <= turns[1] for answer in answers] == [True] * 3
    designs = [Design(answer.board, answer.eggs_to_win) for answer in answers]
    assert all(first.differs_from(second) for first, second in combinations(designs, 2))


@pytest.mark.parametrize(("variant", "is_in_doubt"), [({}, False), ({"tokens": {"pebble": {}}}, True)])
def test_an_answer_says_whether_the_expert_could_weigh_its_rules(variant, is_in_doubt):
    search = Search(Wish(4, (48, 72)), variant, 1, kernel=False)
    finish(search, by_formula)
    assert {answer.profile().beyond_bots for answer in search.answers()} == {is_in_doubt}


def test_a_board_that_was_only_lucky_is_found_out_by_games_on_fresh_seeds():
    search, seen = Search(Wish(4, (48, 72)), {}, 1, kernel=False), []

    def unlucky_at_last(trial):
        seen.append(search.progress)
        last = len({each.design for each in search.waiting}) == 1 and trial.effort >= 4500
        if last and trial.kind != "skill":
            return Sample(40, 40 * 90, 40 * 8200, 0, (10, 10, 10, 10, 0, 0))
        return by_formula(trial)

    trials = finish(search, unlucky_at_last)
    assert len({trial.seed for trial in trials}) == len(trials)
    assert [(answer.met, answer.misses, answer.mean_turns) for answer in search.answers()] == [
        (False, ("long",), 90)
    ]
    assert all(before <= after < 1 for before, after in pairwise(seen))


def test_an_impossible_wish_takes_less_play_than_a_possible_one():
    def effort(turns):
        search = Search(Wish(4, turns), {}, 1, kernel=False)
        return sum(trial.effort for trial in finish(search, by_formula)), search.answers()

    (usual, _), (hopeless, nearest) = effort((48, 72)), effort((1, 2))
    assert hopeless < usual
    assert [answer.misses for answer in nearest] == [("long",)]


def test_a_stop_at_any_moment_keeps_what_was_found_or_measures_the_best_so_far():
    def stopped_after(trials):
        search = Search(Wish(4, (48, 72)), {}, 1, kernel=False)
        for _ in range(trials):
            search.add_sample(by_formula(search.waiting[0]))
        before = search.answers()
        search.stop()
        return before, len(finish(search, by_formula)), search.answers()

    assert stopped_after(3) == ([], 0, [])
    before, played, after = stopped_after(90)
    assert (before, played, len(after)) == ([], 5, 1)
    before, played, after = stopped_after(200)
    assert before == after != []
    assert played == 0


def test_a_trial_of_games_that_hardly_end_stops_with_its_effort():
    miser = {"rooms": {"hallway": {"land": {"effects": [{"do": "eggs", "n": -5}]}}}}
    design = Design(("front_hall", *["hallway"] * 20), 10)
    assert play(miser, 2, False, Trial(design, "wary", 300, 1)) == Sample(1, 1000, 1000**2, 1)


def test_with_nothing_to_decide_there_is_no_skill():
    design = Design(("front_hall", *["hallway", "roll_again"] * 4), 3)
    assert skill_of(play({}, 4, False, Trial(design, "skill", 300, 1))).value == 0.25


@pytest.mark.skipif(not has_kernel(), reason="needs the lab extra")
def test_the_kernel_plays_far_more_games_to_the_same_effect():
    plain, compiled = (
        play({}, 3, kernel, Trial(Design(HOUSE, 3), "wary", 3000, 1)) for kernel in (False, True)
    )
    assert compiled.count > 30 * plain.count
    assert sum(compiled.wins[:3]) == compiled.count
    assert compiled.total / compiled.count == pytest.approx(plain.total / plain.count, rel=0.1)
