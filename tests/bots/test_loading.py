import sys

import pytest

from cluck.bots.loading import load_bot
from cluck.engine.errors import BadInput

HEAD = "from cluck.engine.bot import Bot\n"
FIRST = "class First(Bot):\n    def choose(self, view):\n        return view.legal[0]\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def load(source, name="my bot.v2.py"):
        (tmp_path / name).write_text(source, encoding="utf-8-sig")
        return load_bot(tmp_path / name)

    return load


def test_the_bot_is_found_among_what_it_imports_and_builds_on(load):
    source = (
        HEAD
        + "from cluck.games.kitchen.bots.reference import Wary\n"
        + FIRST
        + "class Mine(First): pass\nSame = Mine"
    )
    assert load(source).__name__ == "Mine"


def test_a_file_may_have_dataclasses_neighbours_and_a_main_part(load, tmp_path):
    (tmp_path / "my_tactics.py").write_text("GREED = 3")
    source = (
        f"from __future__ import annotations\nimport dataclasses, my_tactics\n{HEAD}{FIRST}"
        "@dataclasses.dataclass\nclass Memory:\n    eggs: int\n"
        "First.greed = my_tactics.GREED\nif __name__ == '__main__':\n    1 / 0\n"
    )
    assert load(source, "random.py").greed == 3


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (HEAD, "has no bot in it"),
        (HEAD + FIRST + FIRST.replace("First", "Second"), "several bots in it: First, Second"),
        (HEAD + FIRST.replace("choose", "chose"), "no method choose.* in its class First"),
        (HEAD + "class Mine(Bot)\n", r"syntax error: expected ':' .*v2\.py, line 2"),
        (HEAD + "\nimport nowhere_at_all\n" + FIRST, r"raised ModuleNotFoundError.*v2\.py, line 3"),
        (HEAD + FIRST + "raise SystemExit", "raised SystemExit"),
        (HEAD + FIRST + "raise SystemExit(None)", r"raised SystemExit \("),
        ("\0".join(HEAD + FIRST), "Save it as UTF-8"),
        ("raise SystemExit", "has no bot in it"),
    ],
)
def test_a_file_that_is_no_bot_says_why(load, source, told):
    with pytest.raises(BadInput, match=told):
        load(source)
