import pytest

from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.variant.bounds import Bounds
from cluck.locales.wording import Wording


@pytest.mark.parametrize(
    ("written", "allowed", "words"),
    [
        ({"at_least": 3}, [3, 4], "at least 3"),
        ({"at_most": 1}, [-1, 0, 1], "at most 1"),
        ({"exactly": 0}, [0], "exactly 0"),
        ({"at_least": 2, "at_most": 3}, [2, 3], "from 2 to 3"),
        ({"at_least": 2, "at_most": 2}, [2], "exactly 2"),
    ],
)
def test_bounds_allow_what_they_say(written, allowed, words):
    bounds = convert(written, Bounds)
    bounds.check("if.eggs")
    assert [number for number in range(-1, 5) if bounds.allows(number)] == allowed
    assert bounds.words(Wording("en")) == words


@pytest.mark.parametrize(("least", "most"), [(0, 2), (1, 3), (2, 4), (2, 13)])
def test_both_ends_of_a_range_are_written_alike(least, most):
    say = Wording("en")
    words = Bounds(at_least=least, at_most=most).words(say, lambda n: f"{say.number(n)} eggs")
    assert words == f"from {least} to {most} eggs"


@pytest.mark.parametrize("written", [{}, {"exactly": 2, "at_most": 3}, {"at_least": 3, "at_most": 2}])
def test_bounds_that_say_nothing_or_two_things_are_refused(written):
    with pytest.raises(BadKey, match=r"^if\.eggs: "):
        convert(written, Bounds).check("if.eggs")


def test_a_bare_number_is_refused_with_the_ways_to_write_it():
    with pytest.raises(BadKey, match=r"^eggs: 3 will not do. Give a test such as \{ at_least = 3 \}, "):
        convert({"eggs": 3}, str | tuple[str, ...] | dict[str, Bounds])
