from cluck.lab.report.timing import MOST_RULES, RealTiming, pooled, with_timing


def test_turns_by_any_rules_count_towards_one_pace_once_there_are_enough():
    timings = {"five eggs": RealTiming(4, 45, 10)}
    assert pooled(timings) is None
    assert pooled(timings | {"four eggs": RealTiming(8, 15, 10)}) == RealTiming(5, 60, 10)


def test_only_the_latest_rules_are_kept():
    timings = {}
    for rules in [*range(MOST_RULES), 0, MOST_RULES]:
        timings = with_timing(timings, rules, RealTiming(4, 1, 10))
    assert list(timings) == [*range(2, MOST_RULES), 0, MOST_RULES]
    assert 0 not in with_timing(timings, 0, None)
