import pytest

from cluck import wire
from tests.table.family import seated


def test_hints_are_the_hosts_to_allow_and_go_only_to_who_asked():
    family, ann, ben = seated("kitchen")
    family.start("AH", "AS", 1)
    ann.act("roll")
    assert ann.send(wire.AskHint, seat=0) == "no_hints"
    ann.send(wire.AllowHints, on=True)
    assert (ann.send(wire.AskHint, seat=0), ben.send(wire.AskHint, seat=0)) == ("done", "not_your_seat")
    assert ann.all(wire.Hint)[0].action in ann.view.legal
    assert not ben.all(wire.Hint)


@pytest.fixture
def studying(monkeypatch):
    """Ann is in the bathroom with hints allowed, and the adviser studies until `finish()` is called."""
    family, ann, _ = seated("kitchen")
    family.start("AH", "AS", 1)
    ann.act("roll")
    table, held_back = family.table, []
    studied = table.studied

    def hold_back(study, notes, now):
        held_back.append((study, notes))
        return table.wake(now)

    monkeypatch.setattr(table, "studied", hold_back)
    ann.send(wire.AllowHints, on=True)
    return ann, lambda: family.carry_out(studied(*held_back.pop(), family.now))


def test_a_hint_asked_for_while_the_adviser_studies_comes_once_when_it_has_done(studying):
    ann, finish = studying
    assert [ann.send(wire.AskHint, seat=0) for _ in range(2)] == ["done", "done"]
    assert not ann.all(wire.Hint)
    finish()
    (hint,) = ann.all(wire.Hint)
    assert (hint.seat, hint.moment) == (0, ann.play.moment)
    assert hint.action in ann.view.legal


@pytest.mark.parametrize(
    "meanwhile",
    [lambda ann: ann.act("pass"), lambda ann: ann.send(wire.AllowHints, on=False), lambda ann: ann.drop()],
    ids=["decided", "forbidden", "gone"],
)
def test_a_hint_that_is_no_longer_wanted_does_not_come(studying, meanwhile):
    ann, finish = studying
    ann.send(wire.AskHint, seat=0)
    meanwhile(ann)
    finish()
    assert not ann.all(wire.Hint)


def test_there_is_no_hint_for_a_seat_with_nothing_to_decide():
    family, ann, ben = seated("kitchen")
    family.start()
    ann.send(wire.AllowHints, on=True)
    assert ben.send(wire.AskHint, seat=1) == "illegal"
