"""Whole evenings of seeded chaos: any command from anyone, dropped phones and restarts."""

import weakref
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest

from cluck import catalog, protocol
from cluck.engine.errors import Refusal
from tests.table.family import seated


def any_command(rng):
    seat, device, on = rng.randrange(6), rng.randrange(1, 8), rng.random() < 0.4
    game = rng.choice(["chicken", "kitchen", "chess"])
    settings = rng.choice(
        [{}, {"house_rules": ["calm"]}, {"pace_ms": None}, {"bonus": ["duck"]}, {"first": seat}]
    )
    return rng.choice(
        [
            (
                protocol.Act,
                {"seat": seat, "action": rng.choice(["slap", "roll", "say:x"]), "moment": "1:1.turning.²"},
            ),
            (protocol.Sit, {}),
            (protocol.Sit, {"name": "Al", "pawn": "owl"}),
            (protocol.Rename, {"seat": seat, "name": "Al", "pawn": "cat"}),
            (protocol.Stand, {"seat": seat}),
            (protocol.Claim, {"seat": seat}),
            (protocol.Decline, {"device": device}),
            (protocol.StandIn, {"seat": seat, "on": on}),
            (protocol.AskHint, {"seat": seat}),
            (protocol.AskLog, {"start": seat}),
            (protocol.Choose, {"game": game, "settings": settings}),
            (protocol.AddBot, {"bot": rng.choice([None, "hard", "program"])}),
            (protocol.ChangeBot, {"seat": seat, "bot": "hard" if on else "bold"}),
            (protocol.Start, {"game": game}),
            (protocol.Start, {}),
            (protocol.Pause, {"on": on and rng.random() < 0.3}),
            (protocol.Redeal, {}),
            (protocol.Lock, {"on": on}),
            (protocol.Help, {"seat": seat, "head_start_ms": 300, "aid": on}),
            (protocol.HandOver, {"device": device}),
            (protocol.GiveSeat, {"seat": seat, "device": device}),
            *(
                [(protocol.Stop, {}), (protocol.Leave, {}), (protocol.Dismiss, {"device": device})]
                if rng.random() < 0.2
                else []
            ),
        ]
    )


def snapshot(family):
    row = msgspec.to_builtins(family.table.saved)
    for device in row["devices"]:
        device.pop("last_id", None)
    return row, family.record and len(family.record.inputs), family.wake_at


def try_a_command(family, phone, rng):
    command, fields = any_command(rng)
    others = [other for other in family.phones.values() if other is not phone]
    before = snapshot(family), [len(other.heard) for other in others]
    if phone.send(command, **fields) not in ("done", None):
        after = snapshot(family), [len(other.heard) for other in others]
        assert (after[0][:2], after[1]) == (before[0][:2], before[1]), "a refusal changed something"
        assert after[0][2] == pytest.approx(before[0][2])


def make_a_move(phone, rng):
    if (
        phone.info.phase == "playing"
        and phone.id in phone.family.table.devices.connected
        and (view := rng.choice(phone.play.views)).legal
    ):
        assert phone.act(rng.choice(view.legal), seat=view.seat) in ("done", None, "repeated", "late")


@pytest.mark.parametrize("seed", range(12))
def test_an_evening_of_chaos(seed):
    rng = Random(seed)
    family, *_ = seated(["chicken", "kitchen"][seed % 2], people=3, seed=seed)
    family.start()
    for _ in range(900):
        phone, luck = rng.choice(list(family.phones.values())), rng.random()
        if all(device.id != phone.id for device in family.table.devices.present()):
            with suppress(Refusal):
                phone.connect(wait_if_locked=luck < 0.5)
        elif luck < 0.55:
            make_a_move(phone, rng)
        elif luck < 0.75:
            try_a_command(family, phone, rng)
        elif luck < 0.77:
            phone.drop()
        elif luck < 0.775:
            family.restart()
        else:
            family.advance(rng.expovariate(1 / 3000))
        assert family.wake_at is None or family.wake_at >= family.now
    if family.table.game:
        assert catalog.replay(family.record).state == family.state
    for phone in family.phones.values():
        answered = Counter(message.id for message in phone.all(protocol.Done | protocol.Refused))
        assert set(answered.values()) == {1}


@pytest.mark.parametrize("game", ["chicken", "kitchen"])
def test_a_game_that_is_cleared_away_is_freed_at_once(game):
    family, ann, _ = seated(game)
    family.start()
    match = weakref.ref(family.table.game.match)
    ann.send(protocol.Stop)
    assert match() is None
