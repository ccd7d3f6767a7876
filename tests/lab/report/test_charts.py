from xml.etree import ElementTree

import pytest

from cluck.lab.report.charts import histogram, ticks


@pytest.mark.parametrize(
    ("values", "marks"),
    [
        ([43.6], [0, 10, 20, 30, 40, 50]),
        ([-0.07, 0.22], [-0.1, 0, 0.1, 0.2, 0.3]),
        ([1], [0, 0.2, 0.4, 0.6, 0.8, 1]),
    ],
)
def test_a_charts_scale_has_round_marks_and_holds_every_value(values, marks):
    assert ticks(values) == pytest.approx(marks)


def test_a_histogram_keeps_what_is_off_its_scale_in_the_last_bin():
    bins = ElementTree.fromstring(histogram({1: 4, 10: 1, 500: 1}, 3, [0, 5, 10], str)).findall("rect")
    assert [(it.get("x"), it.get("height")) for it in bins] == [("0.00%", "40.0"), ("90.00%", "20.0")]
