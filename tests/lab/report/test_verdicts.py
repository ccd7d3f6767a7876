import pytest

from cluck.lab.report.figure import exactly, mean_of, share_of
from cluck.lab.report.profile import Profile
from cluck.lab.report.verdicts import Verdicts

WORDS = Verdicts("chicken", (0.15, 0.4), "en")


def profile(minutes=10, miscounts=0.3, first=0.5, skill=0.75, games=10_000):
    def share(value):
        return share_of(round(value * games), games)

    lengths = mean_of({minutes - 1: games // 2, minutes + 1: games // 2})
    return Profile(2, lengths, share(miscounts), [share(first), share(1 - first)], share(skill))


def words(profile):
    return [verdict.word for verdict in WORDS.on(profile)]


def test_each_answer_is_a_word_which_has_a_question_mark_while_games_are_few():
    assert words(profile()) == ["10 min", "Medium", "Fair", "Some"]
    assert words(profile(2.4, 0.1, 0.7, 0.95)) == ["2.5 min", "Easy", "Unfair", "A little"]
    assert words(profile(4, 0.5, 0.53, 0.45)) == ["4 min", "Hard", "Nearly", "Nearly all"]
    assert words(profile(games=20)) == ["10 min (maybe)", "Medium (maybe)", "Fair (maybe)", "Some (maybe)"]
    assert words(Profile(2)) == ["…"] * 4


def test_a_game_that_hardly_ends_has_no_other_answer():
    assert words(Profile(2, exactly(160), endless=True)) == ["Endless", "–", "–", "–"]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"minutes": 7}, ["Shorter"]),
        ({"minutes": 12, "miscounts": 0.5}, ["Longer", "Harder"]),
        ({"first": 0.6}, ["Less fair"]),
        ({"skill": 0.6}, ["More luck"]),
        ({"minutes": 10.2}, []),
        ({"skill": 0.65, "games": 40}, []),
    ],
)
def test_a_change_is_told_only_if_it_is_clear_and_can_be_noticed(change, told):
    changes = WORDS.changes(profile(**change), profile())
    assert len(changes) == 4
    assert [word for word in changes.values() if word] == told


def test_a_length_that_reads_the_same_is_not_called_shorter():
    assert WORDS.changes(profile(minutes=5.6), profile(minutes=6.4))["length"] == ""


def test_a_few_games_are_compared_with_nothing():
    assert WORDS.changes(profile(minutes=2, games=20), profile()) == {}
