import pytest

from cluck.bots.finding import BotFinder

NEIGHBOURS = {
    "base.py": "from cluck import Bot as B\nclass Base(B): pass\nclass Tool: pass\n1 / 0",
    "kit/__init__.py": "from .inner import *",
    "kit/inner.py": "from base import Base as Deep",
    "ping.py": "from pong import *\nimport ping as again",
    "pong.py": "from ping import *\nfrom ping.again import Loop",
}


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("import cluck as c\nclass A(c.Bot): pass", "A"),
        ("from cluck import *\nParent = Bot\nclass A(Parent): pass", "A"),
        ("class A(Bot): pass", "A"),
        ("import cluck\nclass Bot(cluck.Bot): pass", "Bot"),
        ("from cluck.games.chicken.bots import Hard\nclass A(Hard): pass", "A"),
        ("from base import Base\nclass A(Base): pass\nclass B(A): pass\nclass C(A): pass", "B C"),
        ("from . import base\nclass A(base.Base): pass", "A"),
        ("import kit\nif True:\n    class A(kit.Deep): pass", "A"),
        ("try: from base import Base\nexcept ImportError: Base = object\nclass A(Base): pass", "A"),
        ("from base import Base, Tool\nclass A(Tool):\n    def choose(self): pass", ""),
        ("from base import Base\ndef train():\n    class A(Base): pass", ""),
        ("from base import Base\nif __name__ == '__main__':\n    class A(Base): pass", ""),
        ("from ping import Loop\nclass A(Loop): pass", ""),
        ("from discord.ext import commands\nclass A(commands.Bot): pass", ""),
    ],
)
def test_a_bot_is_a_class_whose_bases_lead_to_bot(tmp_path, source, names):
    (tmp_path / "kit").mkdir()
    for name, text in (NEIGHBOURS | {"mine.py": source}).items():
        (tmp_path / name).write_text(text)
    assert [bot.written.name for bot in BotFinder().bots_in(tmp_path / "mine.py")] == names.split()
