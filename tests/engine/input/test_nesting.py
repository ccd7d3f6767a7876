"""Deep nesting never reaches a parser, since in a browser it would end Python."""

import base64
import json
import zlib
from random import Random

import msgspec
import pytest
import tomli

from cluck.engine.errors import BadInput
from cluck.engine.input.nesting import DEEPEST, json_too_deep, toml_too_deep
from cluck.engine.record import parse_record
from cluck.engine.variant.file import parse_variant
from cluck.engine.variant.link import read_link
from cluck.hosting.errors import RequestError
from cluck.routes.route import read_json

BRACKETS = "[" * 5000 + "]" * 5000
JSON = f'{{"format": 1, "unknown": {BRACKETS}}}'
LINK = "#variant=1&z=" + base64.b32encode(zlib.compress(JSON.encode())).decode().rstrip("=")
LONG_KEY = "a." * (DEEPEST - 2) + "a"


@pytest.mark.parametrize(
    ("read", "given", "cause"),
    [
        (read_link, LINK, "damaged"),
        (parse_record, JSON.encode(), "nested too deeply"),
        (parse_record, JSON.encode("utf-16"), "nested too deeply"),
        (parse_variant, f"a = {BRACKETS}".encode(), "nested too deeply"),
        (parse_variant, f"a = {BRACKETS}".encode("utf-16"), "nested too deeply"),
        (parse_variant, b"a = " + b"{ a = " * 5000, "nested too deeply"),
        (parse_variant, b"[" + b"a." * 5000 + b"a]", "nested too deeply"),
        (parse_variant, f"{LONG_KEY} = {{\n".encode() * 20, "nested too deeply"),
    ],
    ids=range(8),
)
def test_it_is_refused_before_it_is_parsed(monkeypatch, read, given, cause):
    monkeypatch.delattr(msgspec.json, "decode")
    monkeypatch.delattr(tomli, "loads")
    with pytest.raises(BadInput, match=cause):
        read(given)


def test_a_requests_body_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.delattr(msgspec.json, "decode")
    with pytest.raises(RequestError, match="nested too deeply"):
        read_json(JSON.encode(), dict)


def test_only_the_brackets_outside_a_json_string_count():
    rng = Random(1)
    for _ in range(1000):
        string, depth = json.dumps("".join(rng.choices('[]{}"\\a', k=20))), rng.randint(1, 12)
        assert json_too_deep(f"[{string}," * depth + "1" + "]" * depth, 8) == (depth > 8)


def test_only_the_brackets_outside_a_toml_string_or_comment_count():
    rng = Random(1)
    tried = 0
    for _ in range(5000):
        quote = rng.choice(['"', "'", '"""', "'''"])
        string = quote + "".join(rng.choices("[]{}\"'\\#.\n", k=rng.randint(0, 6))) + quote
        depth = rng.randint(1, 12)
        typed = "a = " + f"[{string}, # ]] {quote}\n" * depth + "]" * depth
        try:
            first = tomli.loads(f"a = [{string}]")["a"]
            tomli.loads(typed)
        except tomli.TOMLDecodeError:
            continue
        if len(first) == 1:
            tried += 1
            assert toml_too_deep(typed, 8) == (depth > 8), typed
    assert tried > 1000


def test_keys_side_by_side_are_not_nested():
    assert not toml_too_deep("a.b.c = 1\n" * 100 + "d = { " + "e.f = [1], " * 100 + "}", 3)
