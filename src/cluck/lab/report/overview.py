"""What a report leads with: four plain answers, each with a bar for this variant and one for the other."""

from collections.abc import Sequence

from markupsafe import Markup

from cluck.lab.report import charts
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.tags import NOTHING, tag
from cluck.lab.report.verdicts import Topic, Verdict
from cluck.lab.statistics import Estimate

ROOM_AFTER_THE_LONGEST = 1.25
"""A length has no natural end, and a full bar would suggest one."""


def overview(comparison: Comparison, heading: str) -> list[Markup]:
    """A sheet for each topic. `heading` is the tag of its title."""
    by_topic = zip(*comparison.verdicts, strict=True)
    return [_sheet(comparison, verdicts, heading) for verdicts in by_topic]


def _sheet(comparison: Comparison, verdicts: Sequence[Verdict], heading: str) -> Markup:
    own = verdicts[0]
    question = comparison.say(f"verdict.question.{own.topic}")
    title = tag(heading, question, " ", tag("b", own.word), class_="question")
    has_minutes = own.topic == "length" and own.amount is not None
    return tag(
        "section",
        title,
        tag("p", own.sentence) if own.sentence else NOTHING,
        _bars(comparison, verdicts),
        _change(comparison, own.topic),
        tag("p", comparison.prose.pace(), class_="caption") if has_minutes else NOTHING,
        class_="sheet verdict",
        data_topic=own.topic,
    )


def _bars(comparison: Comparison, verdicts: Sequence[Verdict]) -> Markup:
    if verdicts[0].amount is None:
        return NOTHING
    longest = max(verdict.amount or 0 for verdict in verdicts)
    full = ROOM_AFTER_THE_LONGEST * longest if verdicts[0].topic == "length" else 1
    rows = []
    for index, verdict in enumerate(verdicts):
        if verdict.amount is None:
            continue
        bar = charts.bar(Estimate(verdict.amount, verdict.amount, verdict.amount), None, [0, full or 1])
        name = tag("bdi", comparison.sides[index].name)
        rows.append(tag("li", name, bar, tag("span", verdict.word), class_=f"side-{index}"))
    return tag("ul", *rows, class_="bars")


def _change(comparison: Comparison, topic: Topic) -> Markup:
    if topic not in comparison.changes:
        return NOTHING
    other = comparison.sides[1]
    against = "original" if other.is_original else "named"
    if change := comparison.changes[topic]:
        sentence = comparison.say(f"verdict.than.{against}", change=change, name=other.name)
        return tag("p", tag("b", sentence))
    return tag("p", comparison.say(f"verdict.like.{against}", name=other.name))
