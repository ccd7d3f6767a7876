"""The limits on a device's messages, whatever carries them."""

import json
from random import Random

import msgspec
import pytest

from cluck import protocol
from cluck.hosting.limits import BURST_SECONDS, BackendLimits, TokenBucket
from cluck.hosting.session import HELLO_MS, Connection, Session, read_message
from tests.games.variants import largest
from tests.hosting.server.live import VirtualClock

LIMITS = BackendLimits()
BURST = LIMITS.messages_per_second * BURST_SECONDS
HELLO = {"type": "hello", "protocol": 1}
LEAVE = {"type": "leave", "id": 1}


class Phone(Connection):
    """Both ends of a session: the device's connection, and a table that only notes what reaches it."""

    def __init__(self, shared_rate=None):
        super().__init__()
        self.heard = []
        self.at_the_table = []
        self.clock = VirtualClock()
        self.session = Session(self, LIMITS, self.clock, shared_rate)

    def say(self, message, times=1):
        for _ in range(times):
            hello = self.session.receive(json.dumps(message).encode())
        return hello

    def joined(self):
        self.session.join(self, self.say(HELLO))
        return self

    @property
    def bye(self):
        return None if self.open else self.heard[-1].code

    def send(self, *messages):
        self.heard += messages

    def close(self):
        self.open = False

    def join(self, session, hello, address):
        pass

    def command(self, session, command):
        self.at_the_table.append(command)

    def leave(self, session):
        self.at_the_table.append("left")


def choose(**settings):
    return {"type": "choose", "id": 1, "game": "chicken", "settings": settings}


@pytest.mark.parametrize("first", [{"type": "hello", "protocol": 2}, LEAVE, []])
def test_a_device_must_begin_with_a_hello_that_is_understood(first):
    phone = Phone()
    assert phone.say(first) is None
    assert (phone.heard, phone.open) == ([protocol.Bye("protocol", final=True)], False)


def test_one_that_never_says_hello_is_dropped():
    phone = Phone()
    phone.clock.advance(HELLO_MS - 1)
    assert phone.open
    phone.clock.advance(1)
    assert not phone.open


def test_one_that_has_said_hello_may_wait_for_a_slow_store():
    phone = Phone()
    phone.say(HELLO)
    phone.clock.advance(10 * HELLO_MS)
    assert phone.open


def test_a_session_that_ends_before_its_hello_leaves_no_timer():
    phone = Phone()
    phone.session.end()
    assert phone.clock.next_due() is None


def test_commands_that_do_not_wait_for_the_welcome_reach_the_table_in_order():
    phone = Phone()
    hello = phone.say(HELLO)
    phone.say({"type": "sit", "id": 1})
    phone.say({"type": "start", "id": 2})
    assert phone.at_the_table == []
    phone.session.join(phone, hello)
    phone.session.end()
    assert phone.at_the_table == [protocol.Sit(1), protocol.Start(2), "left"]


def test_only_so_many_commands_are_kept_for_a_table_that_is_slow_to_be_found():
    phone = Phone()
    hello = phone.say(HELLO)
    for _ in range(BURST + 1):
        phone.clock.advance(1000)
        phone.say(LEAVE)
    assert phone.bye == "too_fast"
    phone.session.join(phone, hello)
    assert phone.at_the_table == []


def test_a_second_hello_is_refused():
    phone = Phone().joined()
    assert phone.say(HELLO) is None
    assert phone.heard == [protocol.Refused(None, "malformed")]


def test_an_unreadable_command_is_answered_by_its_number():
    phone = Phone().joined()
    phone.say({"type": "dance", "id": 7})
    phone.say({"type": "act", "id": 8, "seat": "first"})
    assert phone.heard == [protocol.Refused(7, "malformed"), protocol.Refused(8, "malformed")]
    assert phone.open


def test_a_message_may_be_nested_only_so_deep():
    phone = Phone().joined()
    for depth in (LIMITS.nesting - 1, LIMITS.nesting):
        phone.say(LEAVE | {"extra": json.loads("[" * depth + "]" * depth)})
    assert phone.at_the_table == [protocol.Leave(1)]
    assert phone.heard == [protocol.Refused(None, "malformed")]


def test_a_message_may_be_only_so_long():
    phone = Phone().joined()
    message = json.dumps(LEAVE).encode()
    phone.session.receive(message.ljust(LIMITS.message_bytes))
    assert phone.open
    phone.session.receive(message.ljust(LIMITS.message_bytes + 1))
    assert (phone.bye, len(phone.at_the_table)) == ("too_big", 1)


def test_the_largest_variant_fits_in_a_message():
    phone = Phone().joined()
    phone.say(choose(variant=largest()))
    assert phone.at_the_table[0].settings == {"variant": largest()}


@pytest.mark.parametrize(
    "settings",
    [{"bonus": ["dog"] * 2000}, {"variant": {"title": "a" * LIMITS.largest_message_bytes}}],
    ids=["no variant", "too big for one"],
)
def test_no_other_message_may_be_as_long(settings):
    phone = Phone().joined()
    phone.say(choose(**settings))
    assert (phone.bye, phone.at_the_table) == ("too_big", [])


def test_large_variants_cannot_come_as_fast_as_small_messages():
    phone = Phone().joined()
    phone.say(choose(variant=largest()), times=8)
    assert phone.bye == "too_fast"


def test_a_steady_stream_is_never_cut_off():
    phone = Phone().joined()
    for _ in range(10):
        phone.clock.advance(1000)
        phone.say(LEAVE, times=LIMITS.messages_per_second)
    assert phone.open


def test_a_flood_is_cut_off_and_nothing_after_it_is_read():
    phone = Phone().joined()
    phone.say(LEAVE, times=BURST)
    phone.clock.advance(1000)
    phone.say(LEAVE)
    assert phone.heard == [protocol.Bye("too_fast")]
    assert len(phone.at_the_table) == BURST - 1, "the hello counts too"


def test_a_flood_of_something_other_than_messages_is_cut_off_too():
    phone = Phone().joined()
    for _ in range(BURST):
        phone.session.count_other_traffic()
    assert phone.bye == "too_fast"


def test_sessions_that_share_an_allowance_use_it_up_together():
    shared = TokenBucket(10, seconds=1, now=0)
    first = Phone(shared).joined()
    second = Phone(shared).joined()
    first.say(LEAVE, times=8)
    second.say(LEAVE)
    assert (first.bye, second.bye) == (None, "too_fast")


def test_any_bytes_are_a_message_or_a_refusal():
    rng = Random(1)
    for _ in range(2000):
        text = "".join(chr(rng.randrange(rng.choice([0x80, 0x10000, 0x110000]))) for _ in range(8))
        data = rng.choice(
            [rng.randbytes(8), text.encode(errors="surrogatepass"), json.dumps(text)[1:-1].encode()]
        )
        for sent in (data, b'{"type":"sit","id":1,"name":"%s"}' % data):
            message = read_message(sent, nesting=8)
            assert isinstance(message, protocol.Sit) or message.code == "malformed"
            msgspec.json.encode(message)


def test_nesting_beyond_the_stack_is_refused_even_if_the_operator_allows_it():
    data = b'{"type":"leave","id":1,"x":' + b"[" * 100_000 + b"]" * 100_000 + b"}"
    assert read_message(data, nesting=10**6) == protocol.Refused(None, "malformed")
