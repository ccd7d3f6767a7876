from random import Random

import pytest

from cluck import protocol
from cluck.engine.bot import Bot
from cluck.engine.match import Match
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.table import virtual
from tests.games.variants import generated
from tests.table.family import seated


def test_hints_are_the_hosts_to_allow_and_go_only_to_who_asked():
    family, ann, ben = seated("kitchen")
    family.start("AH", "AS", 1)
    ann.act("roll")
    assert ann.send(protocol.AskHint, seat=0) == "no_hints"
    ann.send(protocol.AllowHints, on=True)
    assert (ann.send(protocol.AskHint, seat=0), ben.send(protocol.AskHint, seat=0)) == (
        "done",
        "not_your_seat",
    )
    assert ann.all(protocol.Hint)[0].action in ann.view.legal
    assert not ben.all(protocol.Hint)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_decision_of_a_variant_has_a_hint_even_for_a_player_who_ignores_them(seed):
    family, *phones = seated("kitchen", variant=generated("kitchen", seed))
    phones[0].send(protocol.AllowHints, on=True)
    family.start()
    rng = Random(seed)
    while family.state.turns < 20 and family.state.phase != "over":
        family.until(lambda: family.state.phase == "over" or any(phone.view.legal for phone in phones))
        phone = phones[seat := family.state.asked]
        if legal := phone.view.legal:
            phone.send(protocol.AskHint, seat=seat)
            hint = phone.all(protocol.Hint)[-1]
            assert (hint.moment, hint.action in legal, hint.weakened) == (phone.play.moment, True, False)
            assert phone.act(rng.choice(legal)) == "done"


@pytest.fixture
def studying(monkeypatch):
    """Ann is in the bathroom with hints allowed, and the adviser studies until `finish()` is called."""
    family, ann, _ = seated("kitchen")
    family.start("AH", "AS", 1)
    ann.act("roll")
    table, held_back = family.table, []
    receive_study = table.receive_study

    def hold_back(study, notes, now):
        held_back.append((study, notes))
        return table.wake(now)

    monkeypatch.setattr(table, "receive_study", hold_back)
    ann.send(protocol.AllowHints, on=True)
    return ann, lambda: family.carry_out(receive_study(*held_back.pop(), family.now))


def test_a_hint_asked_for_while_the_adviser_studies_comes_once_when_it_has_done(studying):
    ann, finish = studying
    assert [ann.send(protocol.AskHint, seat=0) for _ in range(2)] == ["done", "done"]
    assert not ann.all(protocol.Hint)
    finish()
    (hint,) = ann.all(protocol.Hint)
    assert (hint.seat, hint.moment) == (0, ann.play.moment)
    assert hint.action in ann.view.legal


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda ann: ann.act("pass"),
        lambda ann: ann.send(protocol.AllowHints, on=False),
        lambda ann: ann.drop(),
    ],
    ids=["decided", "forbidden", "gone"],
)
def test_a_hint_that_is_no_longer_wanted_does_not_come(studying, meanwhile):
    ann, finish = studying
    ann.send(protocol.AskHint, seat=0)
    meanwhile(ann)
    finish()
    assert not ann.all(protocol.Hint)


def test_there_is_no_hint_for_a_seat_with_nothing_to_decide():
    family, ann, ben = seated("kitchen")
    family.start()
    ann.send(protocol.AllowHints, on=True)
    assert ben.send(protocol.AskHint, seat=1) == "illegal"


def test_everyone_is_told_when_the_expert_could_not_study(monkeypatch):
    monkeypatch.setattr(virtual, "_notes", lambda study: None)
    family, ann = seated("kitchen", people=1)
    ann.send(protocol.AddBot, bot="expert")
    ann.send(protocol.AllowHints, on=True)
    family.start()
    ann.send(protocol.AskHint, seat=0)
    assert [seat.weakened for seat in ann.info.seats] == [False, True]
    assert ann.all(protocol.Hint)[0].weakened


@pytest.mark.parametrize(
    "then",
    [
        lambda ann: ann.send(protocol.Stop),
        lambda ann: ann.send(protocol.AllowHints, on=False),
        lambda ann: ann.drop(),
    ],
    ids=["stopped", "forbidden", "gone"],
)
def test_a_table_says_when_it_no_longer_waits_for_a_study(monkeypatch, then):
    family, ann = seated("kitchen", people=1)
    ann.send(protocol.AddBot)
    family.start()
    wanted = []
    monkeypatch.setattr(family, "carry_out", lambda effects: wanted.append(len(effects.studies)))
    ann.send(protocol.AllowHints, on=True)
    then(ann)
    assert wanted == [1, 0]


def test_no_event_is_told_to_an_adviser_twice_and_no_join_or_stand_in_replays_the_game(monkeypatch):
    family, ann, ben = seated("kitchen", eggs_to_win=10)
    family.start()
    ann.send(protocol.AllowHints, on=True)
    told = []
    monkeypatch.setattr(Expert, "observe", lambda bot, event: told.append(event))
    monkeypatch.setattr(Expert, "choose", lambda bot, view: view.legal[0])
    monkeypatch.setattr(Match, "history", None)
    for _ in range(30):
        mover = ann if ann.view.legal else ben
        mover.act(mover.view.legal[0])
        ann.connect().send(protocol.AskHint, seat=0)
        for on in (True, False):
            ann.send(protocol.StandIn, seat=1, on=on)
    assert len(told) == len(set(map(id, told))) > 30


def test_the_adviser_hears_no_secret_that_a_seats_last_holder_saw():
    family, ann, ben = seated("kitchen")
    ann.send(protocol.AllowHints, on=True)
    family.start("AS", "QH")
    ben.drop()
    family.rng.script += ["2C"]
    assert ann.send(protocol.GiveSeat, seat=1, device=family.watch().id) == "done"

    class Listener(Bot):
        cards = ()

        def observe(self, event):
            self.cards += (event.card,) if event.type == "dealt" else ()

        def choose(self, view):
            return None

    assert family.table.game.bots.bot(Listener, 1).cards == ("2C",)


def test_a_seat_that_has_changed_hands_still_gets_hints():
    family, ann, ben = seated("kitchen")
    ann.send(protocol.AllowHints, on=True)
    family.start()
    for _ in range(6):
        phone = (ann, ben)[family.state.turn]
        family.until(lambda phone=phone: phone.view.legal)
        phone.act(phone.view.legal[0])
    ben.drop()
    tablet = family.watch()
    ann.send(protocol.GiveSeat, seat=1, device=tablet.id)
    while not tablet.view.legal:
        ann.act(ann.view.legal[0]) if ann.view.legal else family.advance(1000)
    tablet.send(protocol.AskHint, seat=1)
    assert tablet.all(protocol.Hint)[-1].action in tablet.view.legal
