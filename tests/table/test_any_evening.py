"""What holds after any run of joins, drops, claims and returns."""

from random import Random

from cluck import protocol
from cluck.table.saved import OPENER
from tests.table.family import Family, Phone

STEPS = 150
DEVICES = 7


class Evening:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.family = Family("kitchen", seed)
        self.phones = [self.family.watch(self.rng.choice(["person", "screen"]))]
        self.phones += [self.family.join(f"Child {number}") for number in range(2)]
        self.family.host.send(protocol.AddBot)
        self.knowers = {}
        """For each seat, the deal that it holds, and the devices that may know that card."""
        self.seats_taken = 0

    @property
    def saved(self):
        return self.family.table.saved

    def present(self):
        here = [device.id for device in self.family.table.devices.present()]
        return [phone for phone in self.phones if phone.id in here]

    def step(self):
        rng, present = self.rng, self.present()
        away = [phone for phone in self.phones if phone not in present]
        happening = rng.choices(
            ["command", "drop", "return", "arrive", "wait", "restart"], [60, 12, 12, 6, 8, 1]
        )
        match happening[0]:
            case "command" if present:
                self.command(rng.choice(present))
            case "drop" if present:
                rng.choice(present).drop()
            case "return" if away:
                self.come_back(rng.choice(away))
            case "arrive" if len(self.phones) < DEVICES:
                token = f"newcomer {rng.random()}"
                self.phones.append(Phone(self.family, token, "person", 20).connect(wait_if_locked=True))
            case "wait":
                self.family.advance(rng.choice([1000, 31_000]))
            case "restart":
                self.family.restart()

    def come_back(self, phone):
        known = self.family.table.devices.with_token(phone.token)
        last_told = phone.all(protocol.TableInfo)[-1]
        had_a_seat = any(seat.device == phone.id for seat in last_told.seats)
        heard = len(phone.heard)
        phone.connect(wait_if_locked=True)
        news = [message for _, message in phone.heard[heard:]]
        if known and known.removed:
            assert news == [protocol.bye("removed")]
            self.phones.remove(phone)
        elif had_a_seat and not self.family.table.devices.seats_of(phone.id):
            assert any(isinstance(message, protocol.Notice) for message in news)

    def command(self, phone):
        rng, devices = self.rng, self.family.table.devices
        seat, other = rng.randrange(len(self.saved.seats) + 1), rng.choice(self.phones).id
        if devices.claims and rng.random() < 0.5:
            other = rng.choice(list(devices.claims))
            seat = devices.claim_of(other) or 0
        options = [
            (protocol.Claim, {"seat": seat}, 8),
            (protocol.GiveSeat, {"seat": seat, "device": other}, 16),
            (protocol.TakeBack, {"seat": rng.choice(devices.seats_lost_by(phone.id) or [seat])}, 6),
            (protocol.LetGo, {"seat": seat}, 1),
            (protocol.Decline, {"device": other}, 1),
            (protocol.Sit, {}, 3),
            (protocol.Start, {}, 10),
            (protocol.HandOver, {"device": other}, 2),
            (protocol.Lock, {"on": rng.random() < 0.7}, 2),
            (protocol.Stand, {"seat": seat}, 0.5),
            (protocol.Leave, {}, 0.3),
        ]
        command, fields, _ = rng.choices(options, [weight for _, _, weight in options])[0]
        self.send(phone, command, fields)

    def send(self, phone, command, fields):
        devices, host = self.family.table.devices, self.saved.host
        seat = fields.get("seat")
        own_seats, lost_seats = devices.seats_of(phone.id), devices.seats_lost_by(phone.id)
        own_request = devices.claim_of(phone.id) == seat and fields.get("device") == phone.id
        never_taken = seat in own_seats and not self.saved.seats[seat].taken_from
        owed = [*self.saved.lenders, *(device for each in self.saved.seats for device in each.taken_from)]
        done = phone.send(command, **fields) == "done"
        if command is protocol.Claim:
            assert self.saved.host == host
        if command is protocol.TakeBack:
            assert done == (seat in lost_seats)
        if command is protocol.GiveSeat and done:
            assert not own_request
            self.seats_taken += seat not in own_seats and self.saved.phase == "playing"
            if never_taken and seat in self.knowers:
                self.knowers[seat][1].add(fields["device"])
            if seat not in own_seats and fields["device"] not in (host, *owed):
                assert self.saved.host != fields["device"]
        if command is protocol.Leave:
            self.phones.remove(phone)

    def check_secrets(self):
        game = self.family.table.game
        if self.saved.phase != "playing":
            self.knowers = {}
            return
        for number, seat in enumerate(game.seats):
            deals = [event for event in game.match.events if event.type == "dealt" and event.seat == number]
            deal = (self.saved.number, len(deals))
            if number not in self.knowers or self.knowers[number][0] != deal:
                self.knowers[number] = (deal, {seat.device})
            if not game.match.state.players[number].shown:
                assert seat.device in {None, *self.knowers[number][1]}
        for phone in self.present():
            for view in phone.play.views if phone.id in game.connected else []:
                seen = [
                    number for number, player in enumerate(view.players) if player.card and not player.shown
                ]
                assert all(phone.id in self.knowers[number][1] for number in seen)

    def check_crown_and_door(self):
        devices = self.family.table.devices
        if players := devices.players():
            assert self.saved.host in (OPENER, *players)
        for asker in devices.claims:
            assert devices.judge_of(asker) != asker
        for phone in self.present():
            if phone.id in devices.waiting:
                assert not any(b"Child" in message for _, message in phone.transcript)


def test_no_card_is_stolen_and_no_crown_is_lost():
    seats_taken = 0
    for seed in range(100):
        evening = Evening(seed)
        for _ in range(STEPS):
            evening.step()
            evening.check_secrets()
            evening.check_crown_and_door()
        seats_taken += evening.seats_taken
    assert seats_taken > 50
