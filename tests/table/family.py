"""People at a table on a virtual clock, each with a phone that keeps what it is sent."""

from random import Random

import msgspec

from cluck import protocol
from cluck.engine.record import dump_record, parse_record
from cluck.migrations.saved_table import parse_table
from cluck.table.table import Table
from cluck.table.virtual import HOST_TOKEN, VirtualTable


class Rigged(Random):
    """Gives the scripted outcomes first, whenever the next of them is possible."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.script = []

    def choice(self, options):
        drawn = super().choice(options)
        return self.script.pop(0) if self.script and self.script[0] in options else drawn


class Phone:
    def __init__(self, family, token, kind, round_trip):
        self.family, self.token, self.kind, self.round_trip = family, token, kind, round_trip
        self.heard = []
        self.last_id = 0

    def connect(self, **options):
        family = self.family
        device, output = family.table.connect(self.token, self.kind, family.now, **options)
        self.id = device.id
        family.phones[device.id] = self
        family.carry_out(output)
        family.carry_out(family.table.record_round_trip(self.id, self.round_trip, family.now))
        return self

    def drop(self):
        self.family.carry_out(self.family.table.disconnect(self.id, self.family.now))

    def send(self, command, **fields):
        """Returns "done", the code of a refusal, or None while there is no answer."""
        self.last_id += 1
        self.sent = command(id=self.last_id, **fields)
        return self.send_again()

    def send_again(self):
        self.family.carry_out(self.family.table.command(self.id, self.sent, self.family.now))
        return self.answer

    def act(self, action, seat=None, moment=None, ms=None):
        seat = self.view.seat if seat is None else seat
        return self.send(protocol.Act, seat=seat, action=action, moment=moment or self.play.moment, ms=ms)

    def all(self, kind):
        return [message for _, message in self.heard if isinstance(message, kind)]

    @property
    def answer(self):
        answers = [m for m in self.all(protocol.Done | protocol.Refused) if m.id == self.last_id]
        return getattr(answers[-1], "code", "done") if answers else None

    @property
    def info(self):
        return self.all(protocol.TableInfo)[-1]

    @property
    def play(self):
        return self.all(protocol.Play)[-1]

    @property
    def view(self):
        return self.play.views[0]

    @property
    def stage(self):
        return self.play.pace.stage

    @property
    def events(self):
        return [event for play in self.all(protocol.Play) for event in play.events]

    @property
    def transcript(self):
        return [(at, msgspec.json.encode(message)) for at, message in self.heard]


class Family(VirtualTable):
    def __init__(self, game, seed=0, **settings):
        self.rng = Rigged(seed)
        super().__init__(game, settings, rng=self.rng)
        self.phones = {}
        self.stored_row = msgspec.json.encode(self.table.saved)

    def watch(self, kind="person", round_trip=20, **options):
        token = f"token {len(self.phones)}" if self.phones else HOST_TOKEN
        return Phone(self, token, kind, round_trip).connect(**options)

    def join(self, name="", round_trip=20):
        phone = self.watch(round_trip=round_trip)
        assert phone.send(protocol.Sit, name=name) == "done"
        return phone

    @property
    def host(self):
        return self.phones[self.table.saved.host]

    @property
    def state(self):
        return self.table.game.match.state

    def start(self, *outcomes):
        self.rng.script += outcomes
        assert self.host.send(protocol.Start) == "done"

    def deal(self, cards, upto=None):
        """Start a round of Chicken Chicken, and stop the clock as its last card, or card `upto`, is sent."""
        if self.table.saved.phase == "lobby":
            self.start()
        self.rng.script += cards.split()
        farmer = self.phones[self.table.saved.seats[self.state.farmer].device]
        assert farmer.act("start", seat=self.state.farmer) == "done"
        self.until(lambda: len(self.state.pile) == (upto or len(cards.split())))

    def until(self, reached):
        for _ in range(5000):
            if reached():
                return
            assert self.skip(), "the table is waiting for somebody"
        raise AssertionError("it never happened")

    def restart(self):
        """Lose all but what was stored."""
        record = self.record and parse_record(dump_record(self.record))
        self.table = Table.restore(parse_table(self.stored_row), record, rng=self.rng)
        self.wake_at = None

    def carry_out(self, output):
        if output.saved:
            self.stored_row = msgspec.json.encode(output.saved)
        super().carry_out(output)

    def deliver(self, device, message):
        self.phones[device].heard.append((self.now, message))


def seated(game, people=2, **settings):
    family = Family(game, **settings)
    return family, *(family.join() for _ in range(people))
